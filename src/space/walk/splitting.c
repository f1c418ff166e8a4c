#include "space/walk/splitting.h"

#include "base/list.h"
#include "base/sort.h"
#include "space/map/plane.h"

#define MOST_PROPS 10
#define NARROWEST FIX(48) // props closer together than this are left so

// A leaf that may have to be cut.
typedef struct
{
    int32_t leaf;
    int32_t first, count; // its props
    int32_t link; // a new node * 2 + side; MAP_NONE for one of the map's own
} leaf_part_t;

typedef struct
{
    leaf_prop_t *props;
    LIST(leaf_part_t) parts;
    LIST(map_node_t) nodes; // the new ones, each before its children
    LIST(int32_t) origins;  // by new leaf: the one that it was cut from
    int32_t *root_of;       // by old leaf: its first new node + 1, or 0
    int leaf_count;
} splitter_t;

static int CompareLeaves(const void *a, const void *b)
{
    return ((const leaf_prop_t *)a)->leaf - ((const leaf_prop_t *)b)->leaf;
}

// Puts those on the node's right first, and returns how many they are.
static int Partition(leaf_prop_t *props, int count, const map_node_t *node)
{
    int right = 0;
    for (int i = 0; i < count; i++)
    {
        const leaf_prop_t prop = props[i];
        if (node->direction.y ? prop.place.x >= node->origin.x
                              : prop.place.y >= node->origin.y)
        {
            props[i] = props[right];
            props[right++] = prop;
        }
    }
    return right;
}

// Across the middle of the longer side of the box round its props.
static void Split(splitter_t *splitter, leaf_part_t part)
{
    leaf_prop_t *props = splitter->props + part.first;
    box_t box = {props->place, props->place};
    for (int i = 1; i < part.count; i++)
    {
        box = Box_With(box, props[i].place);
    }
    const int64_t width = (int64_t)box.high.x - box.low.x;
    const int64_t height = (int64_t)box.high.y - box.low.y;
    if (Int_Max(width, height) < NARROWEST)
    {
        return;
    }

    // Off the whole units, on which lines and things mostly are.
    const vec2_t middle = Plane_Along(box.low, box.high, WHOLE / 2);
    const int other = splitter->leaf_count + splitter->origins.count;
    const map_node_t node = {{(middle.x & -FIX_ONE) + FIX_ONE / 2,
                              (middle.y & -FIX_ONE) + FIX_ONE / 2},
                             width >= height ? (vec2_t){0, FIX(64)}
                                             : (vec2_t){-FIX(64), 0},
                             {MAP_LEAF(part.leaf), MAP_LEAF(other)}};
    const int index = splitter->nodes.count;
    LIST_PUSH(&splitter->nodes, node);
    LIST_PUSH(&splitter->origins, part.leaf);
    if (part.link == MAP_NONE)
    {
        splitter->root_of[part.leaf] = index + 1;
    }
    else
    {
        splitter->nodes.items[part.link / 2].child[part.link % 2] = index;
    }
    const int right = Partition(props, part.count, &node);
    LIST_PUSH(&splitter->parts,
              (leaf_part_t){part.leaf, part.first, right, index * 2});
    LIST_PUSH(&splitter->parts,
              (leaf_part_t){other, part.first + right, part.count - right,
                            index * 2 + 1});
}

// Children come before their parents, so the new nodes go first, and backwards.
static void Graft(const splitter_t *splitter, map_t *map)
{
    const int added = splitter->nodes.count;
    map_node_t *nodes =
        Memory_Resize(NULL, added + map->node_count, sizeof(*nodes));
    for (int i = 0; i < added + map->node_count; i++)
    {
        nodes[i] = i < added ? splitter->nodes.items[added - 1 - i]
                             : map->nodes[i - added];
        for (int32_t *child = nodes[i].child; child < nodes[i].child + 2;
             child++)
        {
            if (*child >= 0)
            {
                *child = i < added ? added - 1 - *child : added + *child;
            }
            else if (i >= added && splitter->root_of[MAP_LEAF(*child)])
            {
                *child = added - splitter->root_of[MAP_LEAF(*child)];
            }
        }
    }
    free(map->nodes);
    map->nodes = nodes;
    map->node_count += added;
    map->leaves =
        Memory_Resize(map->leaves, map->leaf_count + added, sizeof(map_leaf_t));
    for (int i = 0; i < added; i++)
    {
        map->leaves[map->leaf_count++] =
            map->leaves[splitter->origins.items[i]];
    }
}

void Map_SplitCrowdedLeaves(map_t *map, leaf_prop_t *props, int count)
{
    if (count <= MOST_PROPS)
    {
        return;
    }
    Sort_Stable(props, count, sizeof(*props), CompareLeaves);
    splitter_t splitter = {
        .props = props,
        .root_of = Memory_Allocate(map->leaf_count, sizeof(int32_t)),
        .leaf_count = map->leaf_count};
    for (int first = 0, end = 1; end <= count; end++)
    {
        if (end == count || props[end].leaf != props[first].leaf)
        {
            LIST_PUSH(&splitter.parts, (leaf_part_t){props[first].leaf, first,
                                                     end - first, MAP_NONE});
            first = end;
        }
    }
    for (int i = 0; i < splitter.parts.count; i++)
    {
        if (splitter.parts.items[i].count > MOST_PROPS)
        {
            Split(&splitter, splitter.parts.items[i]);
        }
    }
    if (splitter.nodes.count)
    {
        Graft(&splitter, map);
    }
    free(splitter.root_of);
    LIST_FREE(&splitter.parts);
    LIST_FREE(&splitter.nodes);
    LIST_FREE(&splitter.origins);
}
