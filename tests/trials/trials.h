// Trials run inside the engine, on every map of the IWAD, and print a JSON line
// for each case. TRIAL names one; TRIAL_MAP narrows it to one map, as in E1M3.

#ifndef TESTS_TRIALS_H
#define TESTS_TRIALS_H

#include "p_mobj.h"

#include "base/geometry.h"
#include "base/list.h"
#include "base/random.h"
#include "woof/object/body.h"

// Each is called on a fresh level, with a generator seeded by the map.
void Trial_Gamepad(const char *map, random_t *dice);
void Trial_Sound(const char *map, random_t *dice);
void Trial_Walking(const char *map, random_t *dice);
void Trial_Movers(const char *map, random_t *dice);
void Trial_Closets(const char *map, random_t *dice);
void Trial_Shortcuts(const char *map, random_t *dice);
void Trial_Lamps(const char *map, random_t *dice);

// The things that have any of these flags.
mobjs_t Trials_Things(int flags);

// Raises every shut sector that a door special works.
void Trials_OpenDoors(void);

// Crosses and pushes every line that moves a sector.
void Trials_WorkSpecials(mobj_t *player);

// A setting from the environment.
int Trials_Number(const char *name, int otherwise);

static inline double Units(fix_t value)
{
    return value / (double)FIX_ONE;
}

#endif
