// What a space is made from: a level's lines, sectors and BSP tree.

#ifndef SPACE_MAP_MAP_H
#define SPACE_MAP_MAP_H

#include <stdbool.h>

#include "base/geometry.h"

#define MAP_NONE (-1)

// A node's child is a node's index, or a leaf's in this form.
#define MAP_LEAF(index) (~(index))

typedef struct
{
    const fix_t *floor, *ceiling; // live; tell Space_SectorMoved of a change
    int32_t tag;

    bool door;      // monsters can open it...
    fix_t door_top; // ...to this height

    bool lift;                 // monsters can ride it...
    bool called_from_below;    // ...and get on it at the bottom
    fix_t lift_low, lift_high; // floor heights
} map_sector_t;

typedef enum
{
    LINE_BLOCKS_ALL = 1,
    LINE_BLOCKS_MONSTERS = 2,
    LINE_BLOCKS_LAND_MONSTERS = 4,
    LINE_BLOCKS_SOUND = 8,
    LINE_OPENS_DOOR = 16,    // for a monster that pushes it
    LINE_CALLS_LIFT = 32,    // for a monster that crosses it
    LINE_TELEPORTS = 64,     // a monster that crosses it from the front...
    LINE_MONSTERS_ONLY = 128 // ...and never a player
} line_flag_t;

typedef struct
{
    vec2_t from, to;     // the front is on the right
    int32_t front, back; // sectors; a wall's back is MAP_NONE
    uint32_t flags;
} map_line_t;

typedef struct
{
    vec2_t origin, direction;
    int32_t child[2]; // right, left
} map_node_t;

typedef struct
{
    int32_t sector;
    int32_t first_edge, edge_count;
} map_leaf_t;

// A line from which a monster arrives somewhere else.
typedef struct
{
    int32_t line;
    vec2_t destination;
} map_teleport_t;

// The arrays come from Memory_Allocate. The root is the last node; a map with
// no node has one leaf.
typedef struct
{
    map_sector_t *sectors;
    map_line_t *lines;
    map_node_t *nodes;
    map_leaf_t *leaves;
    int32_t *edges; // the lines that bound each leaf
    map_teleport_t *teleports;
    int sector_count, line_count, node_count, leaf_count, teleport_count;
} map_t;

#endif
