#include "tools/solve/gap.h"

#include "base/heap.h"
#include "tools/solve/lattice.h"

// In map units. Loot counts as that much farther off, and a trifle as twice
// that.
#define LOOT_DETOUR 2048
#define DIAGONAL 45

#define WALL_FACTOR 16

static int32_t *gaps; // by node: 1 + map units, or 0

static nodes_t *FindDoorways(const errand_list_t *errands)
{
    nodes_t *doorways = Memory_Allocate(Lattice_TileCount(), sizeof(nodes_t));
    for (int i = 0; i < errands->count; i++)
    {
        const trigger_t *trigger = &errands->items[i].trigger;
        const int middle =
            trigger->manual ? Lattice_SquareAt(Vec3_Flat(trigger->sector_place))
                            : NO_NODE;
        for (int way = 0; middle != NO_NODE && way <= DIRECTIONS; way++)
        {
            const int node =
                way < DIRECTIONS ? Lattice_Next(middle, way) : middle;
            doorways[Node_Tile(node)] |= Node_Bit(node);
        }
    }
    return doorways;
}

static void Reach(heap_t *heap, int node, int32_t gap)
{
    if (node != NO_NODE && (!gaps[node] || gap < gaps[node]))
    {
        Heap_Push(heap, gaps[node] = gap, node);
    }
}

static void Aim(heap_t *heap, const errand_list_t *errands, bool final)
{
    for (const errand_t *errand = errands->items;
         errand < errands->items + errands->count; errand++)
    {
        if (final ? errand->final : errand->wanted && !errand->final)
        {
            Reach(heap, Lattice_SquareAt(Vec3_Flat(errand->place)),
                  1 + (errand->loot + errand->trifle) * LOOT_DETOUR);
        }
    }
}

// Dijkstra's algorithm, backwards, over every square, with a node or not.
void Gaps_Measure(const errand_list_t *errands, bool to_goal)
{
    const int tiles = Lattice_TileCount();
    free(gaps);
    gaps = Memory_Allocate(tiles, TILE_NODES * sizeof(*gaps));
    nodes_t *doorways = FindDoorways(errands);
    tile_ground_t *grounds = Memory_Allocate(tiles, sizeof(*grounds));
    Lattice_Refresh();
    for (int tile = 0; tile < tiles; tile++)
    {
        grounds[tile] =
            Lattice_Nodes(tile) ? Lattice_Ground(tile) : grounds[tile];
    }
    heap_t heap = {0};
    Aim(&heap, errands, to_goal);
    if (heap.count == 0)
    {
        Aim(&heap, errands, true);
    }
    while (heap.count)
    {
        const int gap = Heap_LeastKey(&heap);
        const int node = Heap_Pop(&heap);
        const int tile = Node_Tile(node);
        for (int way = 0; gap == gaps[node] && way < DIRECTIONS; way++)
        {
            const int from = Lattice_Next(node, way);
            if (Lattice_IsInside(from))
            {
                const bool open = (grounds[tile].enters[way] | doorways[tile])
                                  & Node_Bit(node);
                Reach(&heap, from,
                      gap
                          + (way % 2 ? DIAGONAL : NODE_SPACING)
                                * (open ? 1 : WALL_FACTOR));
            }
        }
    }
    LIST_FREE(&heap);
    free(grounds);
    free(doorways);
}

fix_t Gap_At(vec2_t place)
{
    const int node = Lattice_SquareAt(place);
    return node == NO_NODE || !gaps[node]
               ? FIX_MAX
               : Fix_Saturate((gaps[node] - 1LL) * FIX_ONE);
}
