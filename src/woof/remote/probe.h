// What the solver asks the engine about a level: what a player can work or pick
// up, what he would stand on, and who might notice him.

#ifndef WOOF_REMOTE_PROBE_H
#define WOOF_REMOTE_PROBE_H

#include "mind/mind.h"

typedef enum
{
    TRIGGER_USE,
    TRIGGER_CROSS,
    TRIGGER_SHOOT
} trigger_kind_t;

// A line with a special that the player could set off now.
typedef struct
{
    trigger_kind_t kind;
    int line;
    int special, tag;
    bool exits;
    bool teleports;
    bool manual; // it opens the door behind it

    // The first sector that it moves, or NO_SECTOR, and that sector's middle.
    int sector;
    vec3_t sector_place;
} trigger_t;

// One way of firing a weapon that the player has.
typedef struct
{
    const char *name; // its class's; NULL for no weapon
    bool alternate;
    bool melee;
    int loudness;
} implement_t;

// A lit lamp that the player could put out.
typedef struct
{
    vec3_t place;
    bool breaks; // a bullet does it, and not water or his hand
} lamp_facts_t;

typedef LIST(lamp_facts_t) lamp_facts_list_t;
typedef LIST(implement_t) implement_list_t;
typedef LIST(trigger_t) trigger_list_t;
typedef LIST(vec3_t) place_list_t;
typedef LIST(mind_t) guard_list_t;

// These lists are the caller's.
trigger_list_t Probe_Triggers(void);
lamp_facts_list_t Probe_Lamps(void);
place_list_t Probe_Keys(void); // those that he lacks

// Those with ammunition: a mod's first, and then the fist and the pistol.
implement_list_t Probe_Implements(void);

int Probe_KeysHeld(void);

// Whether the use key switches that guard off, as it does a camera.
bool Probe_CanUnplug(const struct mobj_s *guard);

// Refills the list with copies of the minds of the active, hostile monsters. A
// stock monster gets one with every sense off, which sees as it does.
void Probe_Guards(guard_list_t *guards);

typedef struct
{
    fix_t floor, ceiling;
} headroom_t;

// The highest floor and the lowest ceiling that a square touches there.
headroom_t Probe_Opening(vec2_t place, fix_t radius);

// The first line on the way that is special or shut, or MAP_NONE.
int Probe_FirstLine(vec2_t from, vec2_t to);

// Where a level shot from a player's gun would first meet a wall or a step.
vec2_t Probe_Impact(vec2_t from, vec2_t to);

// Whether a monster has a sight line to the player, were his feet there.
bool Probe_InSight(struct mobj_s *looker, vec3_t feet);

// The most that he can manage as he is now, in a ticcmd_t's units.
int Probe_Thrust(void);

// Whether standing in that sector hurts.
bool Probe_Hurts(int sector);

// Of a step of that kind on that sector's floor.
int Probe_StepLoudness(int sector, int kind);

// Takes the player out of the game for good: nothing senses or touches him.
void Probe_Vanish(void);

// The words of the command line that are the engine's. Returns how many.
int Probe_EngineOptions(const char *const **words);

#endif
