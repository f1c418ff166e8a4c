#include "woof/level/bystanders.h"

#include "p_maputl.h"
#include "p_mobj.h"
#include "p_setup.h"

#define RANGE FIX(128) // beyond its own body

typedef struct
{
    box_t box;
    span_t distance;
} bystander_t;

// Ties go by place, as the engine's lists are in another order after a load.
static bool ComesBefore(const bystander_t *a, const bystander_t *b)
{
    if (a->distance != b->distance)
    {
        return a->distance < b->distance;
    }
    return a->box.low.x != b->box.low.x ? a->box.low.x < b->box.low.x
                                        : a->box.low.y < b->box.low.y;
}

// Returns the new count. The list has room for one more than it keeps.
static int Consider(bystander_t *nearest, int count, const mobj_t *walker,
                    const mobj_t *other)
{
    const vec2_t place = {other->x, other->y};
    const bystander_t found = {
        Box_Grown((box_t){place, place}, other->radius),
        Plane_Length((vec2_t){walker->x, walker->y}, place)};
    int at = count;
    for (; at > 0 && ComesBefore(&found, &nearest[at - 1]); at--)
    {
        nearest[at] = nearest[at - 1];
    }
    nearest[at] = found;
    return (int)Int_Min(count + 1, DETOUR_BYSTANDERS);
}

static int Block(fixed_t coordinate, fixed_t origin, int count)
{
    return (int)Int_Clamp(((int64_t)coordinate - origin) >> MAPBLOCKSHIFT, 0,
                          count - 1);
}

int Bystanders_Find(const mobj_t *walker, box_t boxes[DETOUR_BYSTANDERS])
{
    const vec2_t place = {walker->x, walker->y};
    const box_t near =
        Box_Grown((box_t){place, place}, (int64_t)walker->radius + RANGE);
    bystander_t nearest[DETOUR_BYSTANDERS + 1];
    int count = 0;
    for (int y = Block(near.low.y, bmaporgy, bmapheight);
         y <= Block(near.high.y, bmaporgy, bmapheight); y++)
    {
        for (int x = Block(near.low.x, bmaporgx, bmapwidth);
             x <= Block(near.high.x, bmaporgx, bmapwidth); x++)
        {
            for (const mobj_t *other = blocklinks[y * bmapwidth + x]; other;
                 other = other->bnext)
            {
                if (other != walker && other->flags & MF_SOLID
                    && !other->player)
                {
                    count = Consider(nearest, count, walker, other);
                }
            }
        }
    }
    for (int i = 0; i < count; i++)
    {
        boxes[i] = nearest[i].box;
    }
    return count;
}
