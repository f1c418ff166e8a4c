// Sends an imp to goals that Earshot takes to be reachable only by a door or a
// lift, with the level running and the other monsters gone.

#include <stdio.h>

#include "doomstat.h"
#include "info.h"
#include "p_map.h"
#include "p_tick.h"

#include "lattice.h"
#include "space/walk/reach.h"
#include "woof/level/terrain.h"
#include "woof/level/walker.h"

#define LONGEST_WALK FIX(1200)
#define TICS_PER_STEP 3
#define TICS_TO_SETTLE 300

typedef LIST(vec2_t) places_t;

static void RunTics(int count)
{
    for (; count > 0; count--)
    {
        P_MapEnd();
        P_Ticker();
        gametic++;
    }
    Route_RenewBudget(Terrain_Space());
}

static bool Reaches(const body_t *body, vec2_t from, vec2_t to, fix_t limit)
{
    reach_t *reach = Reach_Begin(Terrain_Space(), body, from, limit);
    fix_t walk;
    const bool reaches = Reach_Distance(reach, to, &walk);
    Reach_Free(reach);
    return reaches;
}

static bool NeedsMover(const mobj_t *imp, vec2_t from, vec2_t to)
{
    const body_t body = Terrain_Body(imp);
    body_t helpless = body;
    helpless.opens_doors = false;
    return Reaches(&body, from, to, LONGEST_WALK)
           && !Reaches(&helpless, from, to, 3 * LONGEST_WALK);
}

static void Walk(const char *map, mobj_t *imp, vec2_t goal)
{
    const vec2_t start = {imp->x, imp->y};
    walker_t walker = {0};
    Walker_SetGoal(&walker, goal);
    while (Walker_Step(&walker, imp, 100) == WALK_WALKING)
    {
        RunTics(TICS_PER_STEP);
    }
    printf("{\"map\": \"%s\", \"from\": [%.0f, %.0f], \"to\": [%.0f, %.0f], "
           "\"end\": [%.1f, %.1f]}\n",
           map, Units(start.x), Units(start.y), Units(goal.x), Units(goal.y),
           Units(imp->x), Units(imp->y));
}

// Returns where the monsters and pickups were.
static places_t ClearLevel(void)
{
    places_t places = {0};
    mobjs_t things = Trials_Things(MF_SHOOTABLE | MF_SPECIAL);
    for (int i = 0; i < things.count; i++)
    {
        mobj_t *thing = things.items[i];
        if (thing->player)
        {
            thing->flags &= ~(MF_SOLID | MF_SHOOTABLE);
            continue;
        }
        LIST_PUSH(&places, (vec2_t){thing->x, thing->y});
        P_RemoveMobj(thing);
    }
    LIST_FREE(&things);
    return places;
}

void Trial_Movers(const char *map, random_t *dice)
{
    places_t places = ClearLevel();
    int walks = Trials_Number("TRIAL_COUNT", 8);
    for (int tries = walks * 100; tries > 0 && walks > 0 && places.count;
         tries--)
    {
        const vec2_t from =
            places.items[Random_Between(dice, 0, places.count - 1)];
        const vec2_t to =
            places.items[Random_Between(dice, 0, places.count - 1)];
        mobj_t *imp = P_SpawnMobj(from.x, from.y, ONFLOORZ, MT_TROOP);
        imp->tics = -1;
        imp->health = INT32_MAX;
        const bool suits = Lattice_Fits(imp, to) && Lattice_Fits(imp, from)
                           && NeedsMover(imp, from, to);
        if (suits)
        {
            Walk(map, imp, to);
            walks--;
        }
        P_RemoveMobj(imp);
        RunTics(suits ? TICS_TO_SETTLE : 0);
    }
    LIST_FREE(&places);
}
