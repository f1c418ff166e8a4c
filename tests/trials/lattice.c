#include "lattice.h"

#include "p_map.h"

#include "base/heap.h"

#define STEP FIX(24)
#define STRAIGHT 100
#define DIAGONAL 141

typedef struct
{
    bool probed, fits, settled;
    fix_t floor, ceiling;
} node_state_t;

bool Lattice_Fits(mobj_t *thing, vec2_t place)
{
    thing->z = FIX(-30000);
    thing->flags |= MF_TELEPORT; // no limit on the step up, and no specials
    const bool fits = P_TryMove(thing, place.x, place.y, false);
    thing->flags &= ~MF_TELEPORT;
    thing->z = thing->floorz;
    return fits;
}

static bool CanStep(const mobj_t *thing, const node_state_t *from,
                    const node_state_t *to)
{
    const fix_t headroom = (fix_t)(Int_Min(from->ceiling, to->ceiling)
                                   - Int_Max(from->floor, to->floor));
    return to->fits && headroom >= thing->height
           && (thing->flags & MF_FLOAT || to->floor - from->floor <= STEP);
}

lattice_t Lattice_Flood(mobj_t *thing, vec2_t start, int limit)
{
    const int reach = limit / LATTICE_SPACING + 1;
    const int side = 2 * reach + 1;
    node_state_t *nodes = Memory_Allocate((size_t)side * side, sizeof(*nodes));
    lattice_t lattice = {0};
    heap_t heap = {0};
    if (Lattice_Fits(thing, start))
    {
        nodes[reach * side + reach] =
            (node_state_t){true, true, false, thing->floorz, thing->ceilingz};
        Heap_Push(&heap, 0, reach * side + reach);
    }
    while (heap.count
           && Heap_LeastKey(&heap) <= limit / LATTICE_SPACING * STRAIGHT)
    {
        const int walk = Heap_LeastKey(&heap);
        const int at = Heap_Pop(&heap);
        if (nodes[at].settled)
        {
            continue;
        }
        nodes[at].settled = true;
        const vec2_t place = {
            start.x + FIX((at % side - reach) * LATTICE_SPACING),
            start.y + FIX((at / side - reach) * LATTICE_SPACING)};
        LIST_PUSH(&lattice, (lattice_point_t){place, walk * LATTICE_SPACING
                                                         / (double)STRAIGHT});
        for (int i = 0; i < 9; i++)
        {
            const int dx = i % 3 - 1;
            const int dy = i / 3 - 1;
            node_state_t *next = &nodes[at + dy * side + dx];
            if (!next->probed)
            {
                const bool fits = Lattice_Fits(
                    thing, (vec2_t){place.x + FIX(dx * LATTICE_SPACING),
                                    place.y + FIX(dy * LATTICE_SPACING)});
                *next = (node_state_t){true, fits, false, thing->floorz,
                                       thing->ceilingz};
            }
            if (!next->settled && CanStep(thing, &nodes[at], next))
            {
                Heap_Push(&heap, walk + (dx && dy ? DIAGONAL : STRAIGHT),
                          (int)(next - nodes));
            }
        }
    }
    LIST_FREE(&heap);
    free(nodes);
    return lattice;
}
