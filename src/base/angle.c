// Trigonometry by CORDIC, which needs only shifts and sums.

#include "base/angle.h"

#define TURNS 24
#define WORK_BITS 30

// atan(2^-i), and the inverse of the length that those turns add.
static const int32_t turn_angles[TURNS] = {
    536870912, 316933406, 167458907, 85004756, 42667331, 21354465,
    10679838,  5340245,   2670163,   1335087,  667544,   333772,
    166886,    83443,     41722,     20861,    10430,    5215,
    2608,      1304,      652,       326,      163,      81};
static const int32_t inverse_gain = 652032874;

bam_t Angle_FromDegrees(fix_t degrees)
{
    return (bam_t)((int64_t)degrees * FIX_ONE / 360);
}

fix_t Angle_ToDegrees(bam_t angle)
{
    return (fix_t)((((uint64_t)angle * 360 + FIX_ONE / 2) >> FIX_BITS)
                   % FIX(360));
}

fix_t Angle_Sin(bam_t angle)
{
    // The turns add up to little more than a right angle.
    const bam_t mirrored = angle + BAM_90 > BAM_180 ? BAM_180 - angle : angle;
    int64_t left = (int32_t)mirrored;
    int64_t x = inverse_gain;
    int64_t y = 0;

    for (int i = 0; i < TURNS; i++)
    {
        const int sign = left < 0 ? -1 : 1;
        const int64_t next_x = x - sign * (y >> i);
        y += sign * (x >> i);
        x = next_x;
        left -= sign * turn_angles[i];
    }

    const int spare_bits = WORK_BITS - FIX_BITS;
    return (fix_t)((y + (1 << (spare_bits - 1))) >> spare_bits);
}

fix_t Angle_Cos(bam_t angle)
{
    return Angle_Sin(angle + BAM_90);
}

bam_t Angle_Of(int64_t dx, int64_t dy)
{
    if (dy == 0)
    {
        return dx < 0 ? BAM_180 : 0;
    }
    if (dx == 0)
    {
        return dy < 0 ? BAM_180 + BAM_90 : BAM_90;
    }

    const int flip = dx < 0 ? -1 : 1;
    const int room = __builtin_clzll(Int_Max(Int_Abs(dx), Int_Abs(dy))) - 4;
    const int64_t scale = (int64_t)1 << Int_Max(room, 0);
    int64_t x = flip * dx * scale;
    int64_t y = flip * dy * scale;
    bam_t angle = dx < 0 ? BAM_180 : 0;

    for (int i = 0; i < TURNS; i++)
    {
        const int sign = y < 0 ? -1 : 1;
        const int64_t next_x = x + sign * (y >> i);
        y -= sign * (x >> i);
        x = next_x;
        angle += (bam_t)(sign * turn_angles[i]);
    }
    return angle;
}
