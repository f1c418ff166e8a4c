// Places in map units. Lengths saturate at FIX_MAX, just under 32768.

#ifndef BASE_GEOMETRY_H
#define BASE_GEOMETRY_H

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

fix_t Vec2_Distance(vec2_t a, vec2_t b);
fix_t Vec3_Distance(vec3_t a, vec3_t b);
bam_t Vec2_Bearing(vec2_t from, vec2_t to);
vec2_t Vec2_Moved(vec2_t from, bam_t direction, fix_t length);

#endif
