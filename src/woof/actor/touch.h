// PIT_CheckThing for objects with extras, and wrappers of P_CheckPosition and
// P_TryMove that are safe to call from an action.

#ifndef WOOF_ACTOR_TOUCH_H
#define WOOF_ACTOR_TOUCH_H

#include "base/geometry.h"
#include "p_mobj.h"

typedef struct
{
    bool clear; // of walls and solid things
    mobj_t *blocker;
    fix_t floor, ceiling, lowest_floor;
} probe_t;

// P_CheckPosition, minding heights, with no effect on anything.
probe_t Touch_Probe(mobj_t *mobj, vec3_t place);

// Brings its floorz and ceilingz up to date.
void Touch_FindFloor(mobj_t *mobj);

// P_TryMove. The blocker is NULL unless a thing stopped it.
bool Touch_Move(mobj_t *mobj, vec2_t place, mobj_t **blocker);

// The engine keeps a move in globals, and damage can start an action in the
// middle of one. An action puts them back as it found them.
typedef struct
{
    mobj_t *mover, *aimed_at;
    struct line_s *blocking_line, *ceiling_line, *floor_line;
    int flags, specials_hit, valid_count;
    fix_t x, y, box[4], floor, ceiling, lowest_floor, attack_range;
} move_t;

move_t Touch_SaveMove(void);
void Touch_RestoreMove(const move_t *move);

// Moves it at once, whatever is in the way.
void Body_Relocate(mobj_t *mobj, vec3_t place);

// Whether it would fit there. Nothing is touched or hurt.
bool Body_HasRoom(mobj_t *mobj, vec3_t place);

// Telefrags what it overlaps.
void Body_Stomp(mobj_t *mobj);

#endif
