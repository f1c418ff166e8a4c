#include "base/geometry.h"

// Clamped so that three squares fit in 64 bits.
static uint64_t GapSquared(fix_t a, fix_t b)
{
    const uint64_t gap = (uint64_t)Int_Min(Int_Abs((int64_t)a - b), FIX_MAX);
    return gap * gap;
}

fix_t Vec2_Distance(vec2_t a, vec2_t b)
{
    return Fix_Saturate(Int_Sqrt(GapSquared(a.x, b.x) + GapSquared(a.y, b.y)));
}

fix_t Vec3_Distance(vec3_t a, vec3_t b)
{
    return Fix_Saturate(Int_Sqrt(GapSquared(a.x, b.x) + GapSquared(a.y, b.y)
                                 + GapSquared(a.z, b.z)));
}

bam_t Vec2_Bearing(vec2_t from, vec2_t to)
{
    return Angle_Of((int64_t)to.x - from.x, (int64_t)to.y - from.y);
}

vec2_t Vec2_Moved(vec2_t from, bam_t direction, fix_t length)
{
    const int64_t dx = Fix_Mul(length, Angle_Cos(direction));
    const int64_t dy = Fix_Mul(length, Angle_Sin(direction));
    return (vec2_t){Fix_Saturate(from.x + dx), Fix_Saturate(from.y + dy)};
}

vec2_t Vec2_Between(vec2_t from, vec2_t to, int32_t part, int32_t whole)
{
    return (vec2_t){
        Fix_Saturate(from.x + ((int64_t)to.x - from.x) * part / whole),
        Fix_Saturate(from.y + ((int64_t)to.y - from.y) * part / whole)};
}
