// Directions for visibility tests, as pseudo-angles: numbers that are in the
// same order as angles and need no trigonometry. The same direction always has
// the same number, so lines that share a vertex leave no crack between them.

#ifndef SPACE_MAP_HEADING_H
#define SPACE_MAP_HEADING_H

#include "space/map/plane.h"

// A point in spans, which are 1/256 of a map unit.
typedef struct
{
    span_t x, y;
} spot_t;

// Anticlockwise from the east. A heading stands for the sliver of directions
// between itself and the next, so a ray passes just left of what it aims at.
typedef int32_t heading_t;

#define QUARTER_TURN (1 << 28)
#define HALF_TURN (2 * QUARTER_TURN)
#define FULL_TURN (4 * QUARTER_TURN)

static inline spot_t Spot_Of(vec2_t place)
{
    const spot_t spot = {Span_FromFix(place.x), Span_FromFix(place.y)};
    return spot;
}

static inline vec2_t Spot_Place(spot_t spot)
{
    const vec2_t place = {Span_ToFix(spot.x), Span_ToFix(spot.y)};
    return place;
}

static inline bool Spot_Equal(spot_t a, spot_t b)
{
    return a.x == b.x && a.y == b.y;
}

static inline span_t Spot_Length(spot_t a, spot_t b)
{
    return Span_Hypot(b.x - a.x, b.y - a.y);
}

// Positive if the point is left of the line from a to b.
static inline int64_t Spot_Cross(spot_t a, spot_t b, spot_t point)
{
    return (int64_t)(b.x - a.x) * (point.y - a.y)
           - (int64_t)(b.y - a.y) * (point.x - a.x);
}

// From 0 up to a full turn.
static inline heading_t Heading_Wrapped(int32_t heading)
{
    return heading & (FULL_TURN - 1);
}

// Opposite directions are exactly half a turn apart.
static inline heading_t Heading_Of(spot_t from, spot_t to)
{
    const int64_t x = to.x - from.x;
    const int64_t y = to.y - from.y;
    const int64_t size = Int_Abs(x) + Int_Abs(y);
    const heading_t east = size ? (heading_t)(x * QUARTER_TURN / size) : 0;
    return y >= 0 ? QUARTER_TURN - east : 3 * QUARTER_TURN + east;
}

// The headings from `start` on, anticlockwise.
typedef struct
{
    heading_t start;
    int32_t width;
} wedge_t;

#endif
