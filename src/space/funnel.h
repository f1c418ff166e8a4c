// The taut string from a source through a run of portals. Its corners form one
// tree, shared by all runs from that source, so a funnel is three numbers.

#ifndef SPACE_FUNNEL_H
#define SPACE_FUNNEL_H

#include "base/list.h"
#include "space/plane.h"

typedef struct
{
    vec2_t place;
    span_t length;  // from the source
    int32_t parent; // an earlier corner; the source, corner 0, is its own
} corner_t;

typedef LIST(corner_t) corner_list_t;

// The strings to the two ends of the last portal, and where they part.
typedef struct
{
    int32_t left, right, apex;
} funnel_t;

// Whether the string to a point bends round a corner. `turn` is 1 for the left
// string and -1 for the right. Doubling straight back is not a bend.
static inline bool Funnel_Wraps(const corner_t *corners, int corner, int turn,
                                vec2_t point)
{
    const vec2_t place = corners[corner].place;
    const vec2_t before = corners[corners[corner].parent].place;
    const int64_t aside = -turn * Plane_Cross(place, before, point);
    return aside > 0 && aside > Plane_Dot(place, before, point) / 256;
}

// The last corner on the way to a point in the cell beyond the last portal.
static inline int Funnel_LastCorner(const corner_t *corners, funnel_t funnel,
                                    vec2_t point)
{
    for (int at = funnel.left; at != funnel.apex; at = corners[at].parent)
    {
        if (Funnel_Wraps(corners, at, 1, point))
        {
            return at;
        }
    }
    for (int at = funnel.right; at != funnel.apex; at = corners[at].parent)
    {
        if (Funnel_Wraps(corners, at, -1, point))
        {
            return at;
        }
    }
    return funnel.apex;
}

// The string to a point, as a corner not yet in the tree.
static inline corner_t Funnel_From(const corner_t *corners, int last,
                                   vec2_t point)
{
    const corner_t end = {
        point, corners[last].length + Plane_Length(corners[last].place, point),
        last};
    return end;
}

// Neighbouring portals often share an end.
static inline corner_t Funnel_Reach(const corner_t *corners, funnel_t funnel,
                                    vec2_t point)
{
    const int tip = Vec2_Equal(corners[funnel.left].place, point)
                        ? funnel.left
                        : funnel.right;
    if (Vec2_Equal(corners[tip].place, point))
    {
        const corner_t same = {point, corners[tip].length, tip};
        return same;
    }
    return Funnel_From(corners, Funnel_LastCorner(corners, funnel, point),
                       point);
}

// The funnel of the next portal, from the strings to its ends.
funnel_t Funnel_Through(corner_list_t *corners, corner_t left, corner_t right);

#endif
