// The places between which a body's routes run. A cell's are on its portals,
// where the body fits, and beside the corners that it must go round inside it.
// Since a cell is convex, any walk within it can be made from one to the next.

#ifndef SPACE_MESH_H
#define SPACE_MESH_H

#include "space/body.h"
#include "space/plane.h"

typedef struct
{
    vec2_t place;
    int32_t portal; // MAP_NONE beside a corner
} spot_t;

// A cell as one kind of body finds it.
typedef struct
{
    spot_t *spots;
    int count;
    bool bare;        // nothing in it can stop the body
    uint8_t *answers; // for each pair of spots; NULL if there are too many
    box_t box;        // what it depends on
    uint32_t version; // of the grid, when it was last found right
} room_t;

typedef struct mesh_s mesh_t;

mesh_t *Mesh_For(space_t *space, const body_t *body);
const body_t *Mesh_Body(const mesh_t *mesh);

// Made at first use and again after a change near by, which ends the old one.
room_t *Mesh_Room(mesh_t *mesh, int cell);

// The spot at a place, or MAP_NONE.
int Room_SpotAt(const room_t *room, vec2_t place);

// Whether the body can walk straight to a spot from a place in the same room.
// `from_spot` is what Room_SpotAt gives for that place.
bool Room_Joins(mesh_t *mesh, room_t *room, vec2_t from, int from_spot,
                int to_spot);

#endif
