// Sends monsters to goals that a lattice search has proved them able to reach.
// Doors are open, specials off, and other monsters not solid.

#include <stdio.h>

#include "info.h"
#include "r_defs.h"
#include "r_state.h"

#include "lattice.h"
#include "woof/level/terrain.h"
#include "woof/level/walker.h"

#define NEAREST_GOAL 256
#define FARTHEST_GOAL 1024
#define GOALS_PER_START 6

static const struct
{
    const char *name;
    mobjtype_t type;
    int radius;
    int share; // of the starts
} kinds[] = {
    {"imp", MT_TROOP, 20, 3},
    {"demon", MT_SERGEANT, 30, 1},
    {"cacodemon", MT_HEAD, 31, 1},
    {"mancubus", MT_BRUISER, 48, 1}, // Phase 1 lacks its sprites
};

static void ClearTheWay(void)
{
    Trials_OpenDoors();
    for (int i = 0; i < numlines; i++)
    {
        lines[i].special = 0;
    }
    mobjs_t things = Trials_Things(MF_SOLID);
    for (int i = 0; i < things.count; i++)
    {
        if (things.items[i]->info->seestate != S_NULL)
        {
            things.items[i]->flags &= ~MF_SOLID;
        }
    }
    LIST_FREE(&things);
}

static void Walk(const char *map, const char *kind, mobj_t *monster,
                 vec2_t start, lattice_point_t goal)
{
    const int ideal = (int)(goal.walk / monster->info->speed) + 1;
    walker_t walker = {0};
    walk_result_t result = WALK_WALKING;
    int steps = 0;
    Lattice_Fits(monster, start);
    Walker_SetGoal(&walker, goal.place);
    for (; result == WALK_WALKING && steps < 3 * ideal + 20; steps++)
    {
        Route_RenewBudget(Terrain_Space());
        result = Walker_Step(&walker, monster, 100);
    }
    printf("{\"map\": \"%s\", \"kind\": \"%s\", \"from\": [%.0f, %.0f], "
           "\"to\": [%.0f, %.0f], "
           "\"end\": [%.1f, %.1f], \"walk\": %.0f, \"ideal\": %d, \"steps\": "
           "%d, \"result\": %d}\n",
           map, kind, Units(start.x), Units(start.y), Units(goal.place.x),
           Units(goal.place.y), Units(monster->x), Units(monster->y), goal.walk,
           ideal, steps, result);
}

static void TryStart(const char *map, int kind, vec2_t start, random_t *dice)
{
    mobj_t *monster = P_SpawnMobj(start.x, start.y, ONFLOORZ, kinds[kind].type);
    monster->radius = FIX(kinds[kind].radius);
    lattice_t lattice = Lattice_Flood(monster, start, FARTHEST_GOAL);
    int first = 0;
    while (first < lattice.count && lattice.items[first].walk < NEAREST_GOAL)
    {
        first++;
    }
    for (int i = 0; i < GOALS_PER_START && first < lattice.count; i++)
    {
        Walk(map, kinds[kind].name, monster, start,
             lattice.items[Random_Between(dice, first, lattice.count - 1)]);
    }
    LIST_FREE(&lattice);
    P_RemoveMobj(monster);
}

void Trial_Walking(const char *map, random_t *dice)
{
    ClearTheWay();
    mobjs_t things = Trials_Things(MF_COUNTKILL | MF_SPECIAL);
    for (int kind = 0; kind < COUNT_OF(kinds); kind++)
    {
        for (int i = kinds[kind].share * Trials_Number("TRIAL_COUNT", 3);
             i > 0 && things.count; i--)
        {
            const mobj_t *thing =
                things.items[Random_Between(dice, 0, things.count - 1)];
            TryStart(map, kind, (vec2_t){thing->x, thing->y}, dice);
        }
    }
    LIST_FREE(&things);
}
