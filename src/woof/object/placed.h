// The level's Mission block, and what its Thing blocks say of single things.

#ifndef WOOF_OBJECT_PLACED_H
#define WOOF_OBJECT_PLACED_H

#include "decorate/mission.h"

struct mobj_s;

// A row of the map's THINGS, whether or not it spawns at this skill.
typedef struct
{
    vec2_t place;
    bam_t facing;
    bool ambush;
} placement_t;

// Call before the map's things spawn.
void Placed_LevelStarting(void);

// NULL if that map has none.
const mission_t *Placed_FindMission(const char *map);

// NULL if the level has none, as in deathmatch.
const mission_t *Placed_Mission(void);

// NULL if the map has no such thing, or no mission.
const placement_t *Placed_Thing(int number);

// NULL if no Thing block is about it.
const thing_change_t *Placed_Change(const struct mobj_s *mobj);

// As Class_Senses, with its Thing block on top. Good until the level ends.
const senses_t *Placed_Senses(const struct mobj_s *mobj);

int Placed_LootValue(const struct mobj_s *mobj);

#endif
