// Where a body can stand and walk, by Doom's rules of collision. Other
// monsters are not counted; solid decorations, the props, are.

#ifndef SPACE_WALK_BODY_H
#define SPACE_WALK_BODY_H

#include "space/map/space.h"

typedef struct
{
    fix_t radius; // half the side of its square
    fix_t height;
    fix_t step; // the most that the floors under it may differ
    bool flies;
    bool opens_doors;    // and rides lifts
    bool teleports;      // its routes may use teleporters
    uint32_t stopped_by; // the LINE_BLOCKS_ flags that apply to it
} body_t;

// A door that the body can open counts as open.
bool Body_Fits(space_t *space, const body_t *body, vec2_t point);

// Whether it can walk the straight line, and is not teleported on the way.
bool Body_CanWalk(space_t *space, const body_t *body, vec2_t from, vec2_t to);

// The same, with every door and lift as it stands now.
bool Body_CanWalkNow(space_t *space, const body_t *body, vec2_t from,
                     vec2_t to);

// The place nearest to a point, up to `within` away and on its side of any
// wall, where the body fits. False if it finds none.
bool Body_NearestFit(space_t *space, const body_t *body, vec2_t point,
                     fix_t within, vec2_t *place);

// The line that would teleport it for one step, or MAP_NONE. Doom asks only
// that a body touch a line as it changes sides, so it may be past the end.
int Body_TeleportOn(space_t *space, const body_t *body, vec2_t from, vec2_t to);

// Writes the door and lift sectors whose edges it would touch at a point,
// lowest number first, and returns how many.
int Body_Movers(space_t *space, const body_t *body, vec2_t point,
                int32_t *sectors, int capacity);

// Returns the prop's number.
int Space_AddProp(space_t *space, vec2_t place, fix_t radius);
void Space_RemoveProp(space_t *space, int prop);

#endif
