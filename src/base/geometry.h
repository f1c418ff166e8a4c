// Points and vectors in fixed-point map units. A length stops at FIX_MAX, just
// under 32768 units.

#ifndef BASE_GEOMETRY_H
#define BASE_GEOMETRY_H

#include <stdbool.h>

#include "base/angle.h"
#include "base/fixed.h"

typedef struct
{
    fix_t x, y;
} vec2_t;

typedef struct
{
    fix_t x, y, z;
} vec3_t;

static inline vec2_t Vec3_Flat(vec3_t place)
{
    const vec2_t flat = {place.x, place.y};
    return flat;
}

static inline bool Vec2_Equal(vec2_t a, vec2_t b)
{
    return a.x == b.x && a.y == b.y;
}

// The larger of the gaps along the axes: cheap, and never over the distance.
static inline int64_t Vec2_BoxDistance(vec2_t a, vec2_t b)
{
    return Int_Max(Int_Abs((int64_t)a.x - b.x), Int_Abs((int64_t)a.y - b.y));
}

static inline vec2_t Vec2_Sum(vec2_t a, vec2_t b)
{
    const vec2_t sum = {Fix_Saturate((int64_t)a.x + b.x),
                        Fix_Saturate((int64_t)a.y + b.y)};
    return sum;
}

// The point `part` / `whole` of the way from one place to another.
vec2_t Vec2_Between(vec2_t from, vec2_t to, int32_t part, int32_t whole);

fix_t Vec2_Distance(vec2_t a, vec2_t b);
fix_t Vec3_Distance(vec3_t a, vec3_t b);
bam_t Vec2_Bearing(vec2_t from, vec2_t to);
vec2_t Vec2_Moved(vec2_t from, bam_t direction, fix_t length);

#endif
