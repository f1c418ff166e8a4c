// Woof's calls for missions: pickups, kills and exits.

#ifndef WOOF_ACTOR_MISSION_HOOKS_H
#define WOOF_ACTOR_MISSION_HOOKS_H

#include <stdbool.h>

struct line_s;
struct mobj_s;

// In place of P_TouchSpecialThing, when a player walks into a pickup.
void ES_TouchPickup(struct mobj_s *item, struct mobj_s *toucher);

void ES_Killed(struct mobj_s *victim, struct mobj_s *source);

// Whether a dropped pickup must outlast a door or a crusher: a mission's keys,
// loot and what it asks for.
bool ES_IsNeeded(const struct mobj_s *item);

// Before an exit's line is worked. If true it stays as it is, for another try.
bool ES_RefusesExit(const struct line_s *line, const struct mobj_s *thing);

// For any exit that was not refused, such as a boss's death. If true the level
// goes on, and ends when the objectives are met.
bool ES_PutsOffExit(bool secret);

// Joins the lifecycle, before the engine starts.
void Mission_Start(void);

#endif
