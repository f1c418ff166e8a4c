// From random places to every monster: Earshot's path beside the exact one.

#include <math.h>
#include <stdio.h>

#include "p_map.h"
#include "r_defs.h"
#include "r_main.h"

#include "reference.h"
#include "space/sound/sound.h"
#include "trials.h"
#include "woof/level/terrain.h"

#define LIMIT 2048
#define SHIFT 96

static point_t Point(vec3_t place)
{
    return (point_t){Units(place.x), Units(place.y)};
}

// Off the whole numbers, so that no path runs exactly through a vertex.
static vec3_t NearThing(const mobj_t *thing, random_t *dice, int shift)
{
    const vec2_t from = {thing->x, thing->y};
    const vec2_t to = {from.x + Random_Between(dice, -FIX(shift), FIX(shift)),
                       from.y + Random_Between(dice, -FIX(shift), FIX(shift))};
    const vec2_t place = Space_LastOpen(Terrain_Space(), from, to, FIX(16));
    return (vec3_t){place.x, place.y,
                    R_PointInSubsector(place.x, place.y)->sector->floorheight};
}

static bool IsInTheOpen(const mobj_t *thing)
{
    return Space_Contains(Terrain_Space(), (vec2_t){thing->x, thing->y});
}

static void PrintLength(const char *name, double length)
{
    printf(isfinite(length) ? ", \"%s\": %.2f" : ", \"%s\": null", name,
           length);
}

static double Found(const sound_listener_t *listener)
{
    return listener->path.reached ? Units(listener->path.length) : INFINITY;
}

static void TrySource(const char *map, vec3_t place, const mobjs_t *monsters,
                      random_t *dice)
{
    sound_source_t source = {
        .place = place,
        .losses = {FIX(REFERENCE_DOOR), FIX(REFERENCE_BLOCK),
                   FIX(REFERENCE_WALL), FIX(REFERENCE_WALL_PER_UNIT)}};
    sound_listener_t *either =
        Memory_Allocate(monsters->count * 4, sizeof(*either));
    sound_listener_t *around = either + monsters->count;
    sound_listener_t *budgeted = around + monsters->count;
    sound_listener_t *estimated = budgeted + monsters->count;
    for (int i = 0; i < monsters->count; i++)
    {
        estimated[i] = budgeted[i] = around[i] = either[i] =
            (sound_listener_t){.place = NearThing(monsters->items[i], dice, 1),
                               .limit = FIX(LIMIT * 1.25)};
    }
    Sound_Spread(Terrain_Space(), &source, either, monsters->count);
    source.losses.wall = FIX(30000);
    Sound_Spread(Terrain_Space(), &source, around, monsters->count);
    int32_t budget = SOUND_BUDGET;
    source.budget = &budget;
    Sound_Spread(Terrain_Space(), &source, budgeted, monsters->count);
    budget = 0;
    Sound_Spread(Terrain_Space(), &source, estimated, monsters->count);

    Reference_Spread(Point(place));
    for (int i = 0; i < monsters->count; i++)
    {
        const point_t to = Point(either[i].place);
        const double rise = Units(either[i].place.z - place.z);
        if (Units(either[i].path.straight) > LIMIT
            || !IsInTheOpen(monsters->items[i]))
        {
            continue;
        }
        const double exact = Reference_Around(to, rise);
        const double through = Reference_Through(to, rise);
        if (fmin(fmin(exact, through), Found(&either[i])) <= LIMIT)
        {
            printf("{\"map\": \"%s\", \"from\": [%.2f, %.2f], \"to\": [%.2f, "
                   "%.2f]",
                   map, Units(place.x), Units(place.y), to.x, to.y);
            PrintLength("around", Found(&around[i]));
            PrintLength("budgeted", Found(&budgeted[i]));
            PrintLength("estimated", Found(&estimated[i]));
            PrintLength("either", Found(&either[i]));
            PrintLength("exact_around", exact);
            PrintLength("exact_through", through);
            puts("}");
        }
    }
    free(either);
}

void Trial_Sound(const char *map, random_t *dice)
{
    mobjs_t monsters = Trials_Things(MF_COUNTKILL);
    mobjs_t pickups = Trials_Things(MF_SPECIAL);
    if (Trials_Number("TRIAL_DOORS_OPEN", 0))
    {
        Terrain_Space();
        Trials_OpenDoors();
    }
    Reference_Build();
    for (int i = Trials_Number("TRIAL_COUNT", 10); i > 0 && pickups.count; i--)
    {
        const mobj_t *pickup =
            pickups.items[Random_Between(dice, 0, pickups.count - 1)];
        if (IsInTheOpen(pickup))
        {
            TrySource(map, NearThing(pickup, dice, SHIFT), &monsters, dice);
        }
    }
    LIST_FREE(&monsters);
    LIST_FREE(&pickups);
}
