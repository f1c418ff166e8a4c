// Classes by their ZDoom names. A type is an index into the engine's
// mobjinfo, and a state an index into its states. Names ignore case.
// The stock classes are known even when no mod is loaded.

#ifndef WOOF_OBJECT_CLASSES_H
#define WOOF_OBJECT_CLASSES_H

#include <stdbool.h>

#include "decorate/numbering.h"
#include "vocab/senses.h"

struct mobj_s;

// NO_TYPE for an unknown class, and for one that was left out.
int Class_Find(const char *name);

// The name that a typo most likely meant, or NULL.
const char *Class_Nearest(const char *typo);

const char *Class_Name(int type);

// NO_TYPE if it derives from Actor itself. The stock pickups derive from the
// built-in Health, Ammo, Weapon and so on, which have types of their own
// once definitions are loaded.
int Class_Parent(int type);

// Whether it is that class or a descendant.
bool Class_IsA(int type, int ancestor);

// Whether a mod defined it, or it is one of ZDoom's built-in bases.
bool Class_IsNew(int type);

// The nearest stock or DEHACKED class that it is or derives from, or NO_TYPE.
int Class_StockAncestor(int type);

// What spawns in its place: itself if nothing does, or if definitions are off.
// P_SpawnMobj applies this.
int Class_Replacement(int type);

// Makes the next P_SpawnMobj give exactly the type that it is asked for.
void Class_SpawnExactly(void);

// Takes "See", "Death.Fire" or "DoomImp::See". NO_STATE if there is no such
// label; 0, the null state, if `Stop` removed it. So `> 0` means usable.
int Class_State(int type, const char *label);

// The same, but "Death.Fire" falls back to "Death".
int Class_NearestState(int type, const char *label);

// The state written `count` after this one in the same class, or NO_STATE.
int Class_StateAfter(int state, int count);

typedef struct
{
    char text[128];
} state_name_t;

// Such as "See" or "See+2": the nearest label before the state, among those of
// the class and its ancestors. Empty if there is none.
state_name_t Class_NameState(int type, int state);

// Gives an object the sprite and frame of its state, but for what `####` keeps.
void Class_ShowState(struct mobj_s *mobj);

// Completed, and fast enough for every tic. NULL if no set is on, or if
// definitions are off. A reload changes the values in place, and may turn a
// NULL into senses or the reverse.
const senses_t *Class_Senses(int type);

// The engine's number for a sound's logical name; 0 if there is none.
int Sound_Find(const char *name);

// The stock class whose place a type takes, through what it replaces
// or derives from; or a new class on that way which `is_named`, if that is
// not NULL. Else the type itself.
int Kinds_Role(int type, bool (*is_named)(int type));

#endif
