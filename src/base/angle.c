// Trigonometry by polynomials in the odd powers of a number from -1 to 1. They
// pass through the true values at Chebyshev's points, and at 1.

#include "base/angle.h"

#include "base/memory.h"

#define WORK_BITS 30

// The terms are in order of falling powers. `x` has WORK_BITS of fraction.
static inline int64_t OddPolynomial(const int32_t *terms, int count, int64_t x)
{
    const int64_t square = x * x >> WORK_BITS;
    int64_t sum = terms[0];
#pragma GCC unroll 8
    for (int i = 1; i < count; i++)
    {
        sum = (sum * square >> WORK_BITS) + terms[i];
    }
    return sum * x >> WORK_BITS;
}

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
    static const int32_t sine_of_right_angles[] = {161935, -5016750, 85564842,
                                                   -693597873, 1686629670};
    const bam_t mirrored = angle + BAM_90 > BAM_180 ? BAM_180 - angle : angle;
    const int64_t sine =
        OddPolynomial(sine_of_right_angles, COUNT_OF(sine_of_right_angles),
                      (int32_t)mirrored);
    const int spare_bits = WORK_BITS - FIX_BITS;
    return (fix_t)((sine + (1 << (spare_bits - 1))) >> spare_bits);
}

fix_t Angle_Cos(bam_t angle)
{
    return Angle_Sin(angle + BAM_90);
}

// For a slope of at most 1, or for no length.
static bam_t AngleOfSlope(uint64_t rise, uint64_t run)
{
    static const int32_t arc_tangent[] = {1600220,   -9506500,   26598819,
                                          -48899722, 71471317,   -96711693,
                                          136602312, -227849015, 683565174};
    const int excess = (int)Int_Max(WORK_BITS - __builtin_clzll(run | 1), 0);
    const uint64_t slope =
        (rise >> excess << WORK_BITS) / Int_Max((int64_t)(run >> excess), 1);
    return (bam_t)OddPolynomial(arc_tangent, COUNT_OF(arc_tangent),
                                (int64_t)slope);
}

bam_t Angle_Of(int64_t dx, int64_t dy)
{
    const int64_t across = Int_Abs(dx);
    const int64_t up = Int_Abs(dy);
    const bam_t off_axis =
        AngleOfSlope(Int_Min(across, up), Int_Max(across, up));
    const bam_t acute = up > across ? BAM_90 - off_axis : off_axis;
    const bam_t above = dx < 0 ? BAM_180 - acute : acute;
    return dy < 0 ? -above : above;
}
