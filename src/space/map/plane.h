// Arithmetic on points and segments that cannot overflow on any Doom map.

#ifndef SPACE_MAP_PLANE_H
#define SPACE_MAP_PLANE_H

#include <stdbool.h>

#include "base/geometry.h"

// A length in 1/256 map units: coarser than fix_t, but long enough for a maze.
typedef int32_t span_t;

#define SPAN_BITS 8
#define SPAN(units) ((span_t)((units) * (1 << SPAN_BITS)))
#define SPAN_FAR (INT32_MAX / 2)

// A share of a segment, from 0 to WHOLE.
typedef int32_t share_t;

#define SHARE_BITS 24
#define WHOLE (1 << SHARE_BITS)

static inline span_t Span_FromFix(int64_t value)
{
    return (span_t)(value >> (FIX_BITS - SPAN_BITS));
}

static inline fix_t Span_ToFix(int64_t span)
{
    return Fix_Saturate(span * (1 << (FIX_BITS - SPAN_BITS)));
}

static inline int64_t Span_Between(fix_t from, fix_t to)
{
    return (int64_t)Span_FromFix(to) - Span_FromFix(from);
}

// At most 0.02% long, and exact along the axes.
static inline span_t Span_Hypot(int64_t dx, int64_t dy)
{
    const uint64_t high = Int_Max(Int_Abs(dx), Int_Abs(dy));
    const uint64_t low = Int_Min(Int_Abs(dx), Int_Abs(dy));
    if (low == 0)
    {
        return (span_t)high;
    }
    const uint64_t guess = Int_Max(high, (high * 230 + low * 124) >> 8);
    return (span_t)((guess + (high * high + low * low) / guess) / 2);
}

static inline span_t Plane_Length(vec2_t a, vec2_t b)
{
    return Span_Hypot(Span_Between(a.x, b.x), Span_Between(a.y, b.y));
}

// Positive if the point is left of the line from a to b. In spans squared.
static inline int64_t Plane_Cross(vec2_t a, vec2_t b, vec2_t point)
{
    return Span_Between(a.x, b.x) * Span_Between(a.y, point.y)
           - Span_Between(a.y, b.y) * Span_Between(a.x, point.x);
}

static inline int64_t Plane_Dot(vec2_t a, vec2_t b, vec2_t point)
{
    return Span_Between(a.x, b.x) * Span_Between(a.x, point.x)
           + Span_Between(a.y, b.y) * Span_Between(a.y, point.y);
}

// An endless line, made ready for many tests of which side a point is on.
typedef struct
{
    span_t dx, dy;
    int64_t offset;
} divide_t;

static inline divide_t Divide_Through(vec2_t point, int64_t dx, int64_t dy)
{
    const divide_t divide = {(span_t)dx, (span_t)dy,
                             dx * Span_FromFix(point.y)
                                 - dy * Span_FromFix(point.x)};
    return divide;
}

// As Plane_Cross.
static inline int64_t Divide_Side(const divide_t *divide, int64_t x, int64_t y)
{
    return divide->dx * y - divide->dy * x - divide->offset;
}

// Where a value that runs evenly from `start` to `end` passes zero; the nearer
// end if it does not.
static inline share_t Plane_Zero(int64_t start, int64_t end)
{
    const int64_t part = start < end ? -start : start;
    const int64_t whole = Int_Abs(end - start);
    if (part <= 0 || part >= whole)
    {
        return part <= 0 ? 0 : WHOLE;
    }
    const int shift = whole >> (62 - SHARE_BITS) ? 16 : 0;
    return (share_t)(((part >> shift) << SHARE_BITS) / (whole >> shift));
}

static inline vec2_t Plane_Along(vec2_t a, vec2_t b, share_t share)
{
    const vec2_t point = {
        (fix_t)(a.x + ((((int64_t)b.x - a.x) * share) >> SHARE_BITS)),
        (fix_t)(a.y + ((((int64_t)b.y - a.y) * share) >> SHARE_BITS))};
    return point;
}

// The share of the segment at which it comes nearest to the point.
static inline share_t Plane_Nearest(vec2_t a, vec2_t b, vec2_t point)
{
    const int64_t along = Plane_Dot(a, b, point);
    return Plane_Zero(along, along - Plane_Dot(a, b, b));
}

// The point so far from a towards b, and no farther than b.
static inline vec2_t Plane_Toward(vec2_t a, vec2_t b, span_t length)
{
    return Plane_Along(a, b, Plane_Zero(length, length - Plane_Length(a, b)));
}

static inline vec2_t Plane_Offset(vec2_t point, int64_t dx, int64_t dy)
{
    const vec2_t moved = {Fix_Saturate(point.x + dx),
                          Fix_Saturate(point.y + dy)};
    return moved;
}

// So far to the right of the point, as seen going from a to b.
static inline vec2_t Plane_Aside(vec2_t a, vec2_t b, vec2_t point, fix_t right)
{
    const int64_t length = Int_Max(Plane_Length(a, b), 1);
    return Plane_Offset(point, Span_Between(a.y, b.y) * right / length,
                        Span_Between(b.x, a.x) * right / length);
}

typedef struct
{
    vec2_t low, high;
} box_t;

static inline box_t Box_Of(vec2_t a, vec2_t b)
{
    const box_t box = {{(fix_t)Int_Min(a.x, b.x), (fix_t)Int_Min(a.y, b.y)},
                       {(fix_t)Int_Max(a.x, b.x), (fix_t)Int_Max(a.y, b.y)}};
    return box;
}

static inline box_t Box_With(box_t box, vec2_t point)
{
    const box_t wider = {Box_Of(box.low, point).low,
                         Box_Of(box.high, point).high};
    return wider;
}

static inline box_t Box_Grown(box_t box, int64_t margin)
{
    const box_t grown = {Plane_Offset(box.low, -margin, -margin),
                         Plane_Offset(box.high, margin, margin)};
    return grown;
}

static inline bool Box_Meets(box_t a, box_t b)
{
    // One branch in place of four that cannot be foreseen.
    return (a.low.x <= b.high.x) & (b.low.x <= a.high.x) & (a.low.y <= b.high.y)
           & (b.low.y <= a.high.y);
}

#endif
