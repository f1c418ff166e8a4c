// Binary angles, the same bits as the engine's: 0 is east, 2^32 a full turn.

#ifndef BASE_ANGLE_H
#define BASE_ANGLE_H

#include "base/fixed.h"

typedef uint32_t bam_t;

#define BAM_45 0x20000000u
#define BAM_90 0x40000000u
#define BAM_180 0x80000000u

bam_t Angle_FromDegrees(fix_t degrees);

// From 0 up to 360.
fix_t Angle_ToDegrees(bam_t angle);

fix_t Angle_Sin(bam_t angle);
fix_t Angle_Cos(bam_t angle);

// The direction of a vector; 0 for the null vector.
bam_t Angle_Of(int64_t dx, int64_t dy);

// The smaller turn between two directions: at most BAM_180.
static inline bam_t Angle_Between(bam_t a, bam_t b)
{
    return a - b > BAM_180 ? b - a : a - b;
}

#endif
