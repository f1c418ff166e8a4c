// What the files of this folder share, and what -check reads.

#ifndef WOOF_LOAD_LOADED_H
#define WOOF_LOAD_LOADED_H

#include "base/text.h"
#include "decorate/library.h"
#include "woof/load/mods.h"

typedef struct
{
    mods_t mods;
    library_t *library; // has the stock classes even with no mod
    bool any;           // whether the engine's tables have grown
    bool active;
    int first_new_type; // INT_MAX while there is none
} loaded_t;

extern loaded_t loaded;

// definitions.c: reads the mods over the stock classes as DEHACKED left them.
library_t *Loaded_Read(mods_t *mods, int stock_types, int stock_states);

// The class of any type that the engine has.
const class_t *Loaded_Class(int type);

// resources.c: gives the engine the sprites and sounds that it passed over.
void Resources_Add(const mods_t *mods);

// By a lump's name or a file's path; -1 if there is none.
int Resources_SoundLump(const char *name);

// sounds.c
void Sounds_Install(library_t *library);

// stock_sounds.c: the engine's number for one of ZDoom's names, or 0.
int StockSound_Find(const char *name);
void StockSound_Offer(nearest_t *nearest);

// tables.c
void Tables_NameStock(library_t *library);
void Tables_Install(const library_t *library);
void Tables_InheritLooks(void);

// sprites.c
int Sprites_Number(const char *name);
void Sprites_Complete(library_t *library);

// sense_table.c: takes the senses and Acoustics of a library, which may be a
// later reading of the same mods.
void SenseTable_Fill(const library_t *library);
uint64_t SenseTable_Hash(void);
bool SenseTable_HasAny(void);

// Whether EXTEND MONSTERS covers the type.
bool SenseTable_IsHostile(int type);

// fingerprint.c: before the tables grow.
uint64_t Fingerprint_Dehacked(void);

// kinds.c: the stock class whose place a type takes, through what it replaces
// or derives from; or a new class on that way which `is_named`, if that is
// not NULL. Else the type itself.
int Kinds_Role(int type, bool (*is_named)(int type));

// bosses.c
void Bosses_Install(void);

#endif
