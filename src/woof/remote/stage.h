// A scenario's cheats: spawning, moving and hurting things from outside the
// game. No time passes, and no demo can record them.

#ifndef WOOF_REMOTE_STAGE_H
#define WOOF_REMOTE_STAGE_H

#include <stdbool.h>

#include "base/geometry.h"

struct mobj_s;

// Before the first level this is recorded like any game's seed.
void Stage_Seed(uint32_t seed);

// As a map thing would be. False if there is no such class.
bool Stage_Spawn(const char *name, const char *class_name, vec2_t place,
                 bam_t angle, bool ambush);

void Stage_Place(struct mobj_s *mobj, vec2_t place, bam_t angle);
void Stage_Hurt(struct mobj_s *mobj, int amount);

// These treat all players alike, so that peers stay in step.
void Stage_God(void);
void Stage_ToggleNotarget(void);
void Stage_GiveWeapon(int weapon); // by the engine's number

// These need definitions. The first takes only a weapon, and fills it too.
void Stage_GiveModWeapon(int type);
void Stage_Give(int type, int amount);

#endif
