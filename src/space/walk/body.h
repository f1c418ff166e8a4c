// Where a body can stand and walk, by Doom's rules of collision. Other
// monsters are not counted; solid decorations, the props, are.

#ifndef SPACE_WALK_BODY_H
#define SPACE_WALK_BODY_H

#include "space/map/space.h"

// More flags of a map_line_t, above those of lines and of obstacles.
typedef enum
{
    LINE_CALLS_DOOR = 1 << 16,      // a monster that crosses it opens a door...
    LINE_OF_CALLED_DOOR = 1 << 17,  // ...in time to pass this side of that
    LINE_SWITCH_TELEPORTS = 1 << 18 // a monster that bumps into it
} walk_line_flag_t;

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

static inline bool Body_Equal(const body_t *a, const body_t *b)
{
    return a->radius == b->radius && a->height == b->height
           && a->step == b->step && a->flies == b->flies
           && a->opens_doors == b->opens_doors && a->teleports == b->teleports
           && a->stopped_by == b->stopped_by;
}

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

// Looks for a straight walk that ends just over a line, and is shorter than
// `nearest`. If there is one, this gives its length and its end.
bool Body_FindCrossing(space_t *space, const body_t *body, vec2_t from,
                       const map_line_t *line, fix_t *nearest, vec2_t *end);

// Returns the prop's number.
int Space_AddProp(space_t *space, vec2_t place, fix_t radius);
void Space_RemoveProp(space_t *space, int prop);

// From west to east, and then from south to north.
static inline int Vec2_Compare(vec2_t a, vec2_t b)
{
    return a.x != b.x ? (a.x > b.x) - (a.x < b.x) : (a.y > b.y) - (a.y < b.y);
}

#endif
