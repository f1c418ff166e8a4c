// A navigation mesh for one kind of body, built cell by cell as searches need
// it. A cell's points are on its portals, where the body fits, and beside the
// corners inside it. A cell is convex, so any walk within it can be made in
// straight legs from point to point.

#ifndef SPACE_WALK_NAVMESH_H
#define SPACE_WALK_NAVMESH_H

#include "space/walk/corners.h"
#include "space/walk/walking.h"

// A place from which a search can go on. Its number lasts as long as the level,
// so a search outlives the cells that it saw.
typedef struct
{
    vec2_t place;
    int32_t key;      // tells it from others at that place
    int32_t point[2]; // its index in the cell on each side, as last built
} waypoint_t;

typedef struct
{
    LIST(waypoint_t) list;
    int32_t *slots; // a hash table with linear probing: each a number plus 1
    int slot_count;
} waypoints_t;

int Waypoints_Number(waypoints_t *waypoints, vec2_t place, int key);

typedef struct
{
    vec2_t place;
    int32_t portal; // MAP_NONE beside a corner
    int32_t waypoint;
    int32_t beyond; // the cell past the portal, or MAP_NONE
    bool side;      // of the waypoint, on which this cell is
    bool guarded;   // by a door, a lift or a teleport line
    int32_t line;   // that it is on, or the switch that it is at; else MAP_NONE
} navpoint_t;

// The straight walk from one point to another: its length times LEG_STATES,
// plus its state. All zeros is yet to be measured.
typedef uint32_t leg_t;

enum
{
    LEG_UNMEASURED,
    LEG_UNTRIED,
    LEG_CLEAR,
    LEG_BLOCKED,
    LEG_STATES
};

// A cell as one kind of body finds it.
typedef struct
{
    uint32_t version; // of the grid, when it was last found right
    int count;
    int32_t build_work, leg_work; // estimates
    int32_t bytes;
    int blocker_count;
    box_t *blockers; // round the places at which something may stop the body
    box_t box;       // what it depends on
    leg_t *legs;     // for each pair of points; NULL if there are too many
    navpoint_t points[];
} navcell_t;

typedef struct navmesh_s
{
    struct navmesh_s *next;
    space_t *space;
    body_t body;
    navcell_t **cells; // by cell
    box_t *extents;    // by cell, and shared by all meshes; empty until needed
    uint32_t *charged_in; // by cell: the last tic that paid for building it
    waypoints_t waypoints;
    struct islands_s *islands;
    struct region_map_s *regions; // borrowed

    // Working memory.
    LIST(navpoint_t) points;
    corners_t corners;
    struct pathfinder_s *spare_search;
} navmesh_t;

navmesh_t *Navmesh_For(space_t *space, const body_t *body);

// Forgets all cells if they have come to hold too much memory.
void Navmesh_Trim(space_t *space);

// A box round the cell.
box_t Navmesh_Extent(const navmesh_t *navmesh, int cell);

// Made at first use and again after a change near by, which ends the old one.
navcell_t *Navmesh_Cell(navmesh_t *navmesh, int cell);

// Whether the body can walk straight between two places in a cell.
bool Navcell_Joins(navmesh_t *navmesh, const navcell_t *navcell, vec2_t from,
                   vec2_t to);

// Measures all the legs from a point. Only this measures the one to itself.
void Navcell_MeasureLegs(navcell_t *navcell, int from);

// Finds out whether the body can walk a leg that is measured.
void Navcell_TryLeg(navmesh_t *navmesh, navcell_t *navcell, int from, int to);

// Whether the portal's own line stops the body, with doors and lifts as
// planned.
bool Portal_Bars(const map_t *map, const body_t *body, const portal_t *portal);

#endif
