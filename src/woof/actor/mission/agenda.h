// What the level's mission still asks, for tools. Nothing here changes play.

#ifndef WOOF_ACTOR_MISSION_AGENDA_H
#define WOOF_ACTOR_MISSION_AGENDA_H

#include "base/geometry.h"
#include "base/list.h"
#include "vocab/missions.h"

struct mobj_s;

// A required objective that is not met.
typedef struct
{
    objective_kind_t kind;
    const char *text;
    bool failed;
    int wanted; // things yet to be dealt with; for Loot, the value yet to take

    // Those in the level now that would count; for Loot, all that is loot.
    LIST(struct mobj_s *) things;

    vec2_t place; // of Reach and Bring
    fix_t radius;
} agenda_item_t;

typedef LIST(agenda_item_t) agenda_t;

// In the order written; empty with no mission. A ban, such as NoKills, is
// listed while it is kept too, though it then bars no exit.
agenda_t Agenda_Now(void);
void Agenda_Free(agenda_t *agenda);

// Whether the exits work.
bool Agenda_IsDone(void);

// Whether a required objective has failed, so that they never will.
bool Agenda_IsLost(void);

// What taking the thing adds to the loot.
int Agenda_LootValue(const struct mobj_s *mobj);

// What a thing of the type may add to the objective by what it drops or spawns.
// That is taken on trust, once for each mention.
int64_t Agenda_Yield(const objective_t *objective, int type);

// Whether an objective that names the class `wanted` means that type too.
bool Agenda_IsA(int type, int wanted);

#endif
