#include "space/walk/waypoints.h"

#define FIRST_SLOT_COUNT 1024

static int32_t *SlotOf(const waypoints_t *waypoints, vec2_t place, int key)
{
    const uint32_t hash = (uint32_t)place.x * 0x9e3779b1u
                          ^ (uint32_t)place.y * 0x85ebca6bu
                          ^ (uint32_t)key * 0xc2b2ae35u;
    const uint32_t mask = waypoints->slot_count - 1;
    for (uint32_t at = (hash ^ hash >> 17) & mask;; at = (at + 1) & mask)
    {
        int32_t *slot = &waypoints->slots[at];
        if (*slot == 0)
        {
            return slot;
        }
        const waypoint_t *known = &waypoints->list.items[*slot - 1];
        if (known->key == key && Vec2_Equal(known->place, place))
        {
            return slot;
        }
    }
}

static void Grow(waypoints_t *waypoints)
{
    free(waypoints->slots);
    waypoints->slot_count =
        (int)Int_Max(FIRST_SLOT_COUNT, (int64_t)waypoints->slot_count * 4);
    waypoints->slots = Memory_Allocate(waypoints->slot_count, sizeof(int32_t));
    for (int i = 0; i < waypoints->list.count; i++)
    {
        const waypoint_t *known = &waypoints->list.items[i];
        *SlotOf(waypoints, known->place, known->key) = i + 1;
    }
}

int Waypoints_Number(waypoints_t *waypoints, vec2_t place, int key)
{
    if (waypoints->list.count * 2 >= waypoints->slot_count)
    {
        Grow(waypoints);
    }
    int32_t *slot = SlotOf(waypoints, place, key);
    if (*slot == 0)
    {
        LIST_PUSH(&waypoints->list, (waypoint_t){place, key, {0, 0}});
        *slot = waypoints->list.count;
    }
    return *slot - 1;
}

void Waypoints_Free(waypoints_t *waypoints)
{
    LIST_FREE(&waypoints->list);
    free(waypoints->slots);
}
