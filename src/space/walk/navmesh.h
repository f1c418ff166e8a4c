// The places between which a body's routes run. A cell's are on its portals,
// where the body fits, and beside the corners that it must go round inside it.
// Since a cell is convex, any walk within it can be made from one to the next.

#ifndef SPACE_WALK_NAVMESH_H
#define SPACE_WALK_NAVMESH_H

#include "space/walk/corners.h"
#include "space/walk/waypoints.h"

typedef struct
{
    vec2_t place;
    int32_t portal; // MAP_NONE beside a corner
    int32_t waypoint;
    int32_t beyond; // the cell past the portal, or MAP_NONE
    bool side;      // of the waypoint, on which this room is
    bool guarded;   // by a door, a lift or a teleport line
} spot_t;

// The straight walk from one spot to another: its length times LEG_STATES, plus
// its state. All zeros is yet to be measured.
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
    int snag_count;
    box_t *snags; // round the places at which something may stop the body
    box_t box;    // what it depends on
    leg_t *legs;  // for each pair of spots; NULL if there are too many
    spot_t spots[];
} room_t;

typedef struct mesh_s
{
    struct mesh_s *next;
    space_t *space;
    body_t body;
    room_t **rooms; // by cell
    box_t *extents; // by cell, and shared by all meshes; empty until needed
    waypoints_t waypoints;
    struct islands_s *islands;

    // Working memory.
    LIST(spot_t) spots;
    corners_t corners;
    struct pathfinder_s *spare_search;
} mesh_t;

mesh_t *Mesh_For(space_t *space, const body_t *body);

// A box round the cell.
box_t Mesh_Extent(const mesh_t *mesh, int cell);

// Made at first use and again after a change near by, which ends the old one.
room_t *Mesh_Room(mesh_t *mesh, int cell);

// Whether the body can walk straight between two places in a room.
bool Room_Joins(mesh_t *mesh, const room_t *room, vec2_t from, vec2_t to);

// Measures all the legs from a spot. Only this measures the one to itself.
void Room_MeasureLegs(room_t *room, int from);

// Finds out whether the body can walk a leg that is measured.
void Room_TryLeg(mesh_t *mesh, room_t *room, int from, int to);

#endif
