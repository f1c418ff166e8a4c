#include "woof/stealth/own_routes.h"

#include "mind/conduct/modes.h"
#include "woof/object/placed.h"
#include "woof/stealth/world.h"

static bool IsSame(const patrol_point_t *one, const patrol_point_t *other)
{
    return Vec2_Equal(one->place, other->place) && one->facing == other->facing
           && one->pauses == other->pauses && one->own == other->own;
}

static bool LiesAt(const patrol_map_t *map, int first,
                   const patrol_map_t *route)
{
    for (int i = 0; i < route->count; i++)
    {
        const patrol_point_t *point = &map->items[first + i];
        if (!IsSame(point, &route->items[i])
            || point->next != first + (i + 1) % route->count)
        {
            return false;
        }
    }
    return true;
}

// Gives its first point. The map has it already if the game was loaded.
static int32_t FindOrAdd(patrol_map_t *map, const patrol_map_t *route)
{
    for (int first = 0; first + route->count <= map->count; first++)
    {
        if (LiesAt(map, first, route))
        {
            return first;
        }
    }
    const int first = map->count;
    for (int i = 0; i < route->count; i++)
    {
        patrol_point_t point = route->items[i];
        point.next = first + (i + 1) % route->count;
        LIST_PUSH(map, point);
    }
    return first;
}

bool OwnRoutes_Assign(monster_t *monster)
{
    mind_t *mind = &monster->mind;
    const thing_change_t *change =
        Mind_Value(mind, PATROLS) ? Placed_Change(monster->mobj) : NULL;
    patrol_map_t route = {0};
    for (int i = 0; change && i < change->route.count; i++)
    {
        const placement_t *thing = Placed_Thing(change->route.items[i]);
        if (thing)
        {
            LIST_PUSH(&route, (patrol_point_t){.place = thing->place,
                                               .facing = thing->facing,
                                               .pauses = thing->ambush,
                                               .own = true,
                                               .walled_off = NO_POINT});
        }
    }
    patrol_map_t *map = World_Patrols();
    const int32_t first = route.count ? FindOrAdd(map, &route) : NO_POINT;
    LIST_FREE(&route);
    if (first == (Patrol_IsOwn(map, &mind->beat) ? mind->beat.first : NO_POINT))
    {
        return false;
    }
    mind->beat = (beat_t){.first = first, .point = first};
    mind->pause_until = NEVER;
    mind->new_goal |= Mode_IsCalm(mind->mode);
    return true;
}
