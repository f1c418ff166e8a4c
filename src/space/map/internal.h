// The fields of a space, for the folders of src/space only.

#ifndef SPACE_MAP_INTERNAL_H
#define SPACE_MAP_INTERNAL_H

#include "space/map/grid.h"
#include "space/map/space.h"

// A node, made ready for finding points.
typedef struct
{
    divide_t divide;
    int32_t child[2];
} partition_t;

// What sound or walking keeps for a level. Each attaches its own at first use,
// so that the map need know neither. `sector_moved` may be NULL.
typedef struct
{
    void *state;
    void (*release)(void *state);
    void (*sector_moved)(space_t *space, int sector);
} attachment_t;

struct space_s
{
    map_t map;
    box_t bounds;
    grid_t *grid;
    partition_t *partitions;            // by node
    portal_t *portals;                  // sorted by the cell that they leave
    int32_t *first_portal;              // by cell, and one more
    int32_t *node_parent, *leaf_parent; // a node's index * 2 + side

    // By square of the map: the deepest node or leaf that holds all of it.
    // Zero, like node 0, means that it is yet to be found.
    int32_t *start_nodes;
    int square_columns, square_rows;

    attachment_t sound, walk;
};

// Fills portals and first_portal.
void Portals_Build(space_t *space);

// For a point that Space_CellAt puts in that cell: false in the void.
bool Cell_Contains(const space_t *space, int cell, vec2_t point);

static inline int Space_Root(const space_t *space)
{
    return space->map.node_count ? space->map.node_count - 1 : MAP_LEAF(0);
}

static inline int Portal_From(const space_t *space, const portal_t *portal)
{
    return space->portals[portal->twin].cell;
}

static inline const map_sector_t *Cell_Sector(const space_t *space, int cell)
{
    return &space->map.sectors[space->map.leaves[cell].sector];
}

// The height of the gap between two sectors.
static inline int64_t Sector_Opening(const map_sector_t *a,
                                     const map_sector_t *b)
{
    return Int_Min(*a->ceiling, *b->ceiling) - Int_Max(*a->floor, *b->floor);
}

// Whether a ray crosses a line, and where. Of lines that meet on the ray,
// those to one side count, so that it cannot slip between them.
static inline bool Line_Crossing(const map_line_t *line, vec2_t from, vec2_t to,
                                 share_t *where, bool *from_front)
{
    if ((Plane_Cross(from, to, line->from) > 0)
        == (Plane_Cross(from, to, line->to) > 0))
    {
        return false;
    }
    const int64_t start = Plane_Cross(line->from, line->to, from);
    const int64_t end = Plane_Cross(line->from, line->to, to);
    if ((start > 0) == (end > 0))
    {
        return false;
    }
    *where = Plane_Zero(start, end);
    *from_front = start <= 0;
    return true;
}

#endif
