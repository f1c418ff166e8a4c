// The state of the running game, for tools. Nothing here changes play.

#ifndef WOOF_REMOTE_INSPECT_H
#define WOOF_REMOTE_INSPECT_H

#include <stdbool.h>

#include "base/geometry.h"
#include "mind/mind.h"
#include "woof/object/classes.h"

struct mobj_s;

typedef struct
{
    const char *class_name;
    char frame[6]; // sprite and letter, such as TROOA
    vec3_t place;
    vec3_t velocity; // units a tic
    bam_t angle;
    int health;
    int sector;
    bool active;
    struct mobj_s *target; // never a stand-in; may be NULL

    // Only a player has these.
    const char *weapon; // NULL for any other object
    int ammunition;
    int armor;
    bool crouching;
    struct mobj_s *carrying; // may be NULL
} body_facts_t;

typedef struct
{
    char name[9];
    int kills, items, secrets; // of all players together
} level_facts_t;

body_facts_t Inspect_Body(const struct mobj_s *mobj);

// A player's is that of his weapon.
state_name_t Inspect_State(const struct mobj_s *mobj);

// These need definitions. The last two take NO_TYPE.
int Inspect_Item(struct mobj_s *mobj, const char *class_name);
bool Inspect_IsItem(int type);
bool Inspect_IsModWeapon(int type);

level_facts_t Inspect_Level(void);

int Inspect_LevelTime(void);

// From the tic in which an exit is taken until the next level begins.
bool Inspect_LevelEnded(void);

// The first player: the source of a scenario's noises and damage.
struct mobj_s *Inspect_Player(void);

// The one whom the controls move.
struct mobj_s *Inspect_LocalPlayer(void);

// The live objects in spawn order: the first after NULL, NULL after the last.
struct mobj_s *Inspect_Next(const struct mobj_s *mobj);

bool Inspect_IsPlayer(const struct mobj_s *mobj);

// Dead ones too.
bool Inspect_IsMonster(const struct mobj_s *mobj);

// Objects of exactly that class; -1 if there is no such class.
int Inspect_Count(const char *class_name, bool only_living);

bool Inspect_Recording(void);
bool Inspect_Networked(void);

typedef struct
{
    int type;
    vec3_t place;
    bam_t facing;
    const mind_t *mind; // NULL if it acts as in stock
} monster_facts_t;

typedef LIST(monster_facts_t) monster_facts_list_t;

// The living monsters. The list is the caller's.
monster_facts_list_t Inspect_Monsters(void);

const world_t *Inspect_World(void);

// The light level at which a player in that sector is seen.
int Inspect_Light(int sector);

// Whether a monster of a man's height, standing there, sees that place.
bool Inspect_InSight(vec3_t feet, vec3_t place);

// The maker is NULL for a sound of a sector, or of no place.
typedef void (*sound_observer_t)(const struct mobj_s *maker, const char *name);

// Reports each sound that the game starts, audible or not. There is one
// observer at most. NULL is none.
void Inspect_ObserveSounds(sound_observer_t new_observer);

#endif
