// 16.16 fixed point, the same bits as the engine's fixed_t. A result that is
// too large stops at FIX_MAX and does not wrap.

#ifndef BASE_FIXED_H
#define BASE_FIXED_H

#include <stdint.h>

typedef int32_t fix_t;

#define FIX_BITS 16
#define FIX_ONE (1 << FIX_BITS)
#define FIX_MAX INT32_MAX
#define FIX(units) ((fix_t)((units)*FIX_ONE))

static inline int64_t Int_Min(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static inline int64_t Int_Max(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

static inline int64_t Int_Abs(int64_t a)
{
    return a < 0 ? -a : a;
}

static inline int64_t Int_Clamp(int64_t value, int64_t low, int64_t high)
{
    return Int_Min(Int_Max(value, low), high);
}

// Rounds down.
uint32_t Int_Sqrt(uint64_t value);

static inline fix_t Fix_Saturate(int64_t value)
{
    return (fix_t)Int_Clamp(value, -FIX_MAX, FIX_MAX);
}

static inline fix_t Fix_FromInt(int64_t units)
{
    return Fix_Saturate(Int_Clamp(units, INT32_MIN, INT32_MAX) * FIX_ONE);
}

static inline int Fix_Round(fix_t value)
{
    return (int)(((int64_t)value + FIX_ONE / 2) >> FIX_BITS);
}

static inline fix_t Fix_Mul(fix_t a, fix_t b)
{
    return Fix_Saturate(((int64_t)a * b) >> FIX_BITS);
}

// value * numerator / denominator; a zero denominator saturates.
static inline fix_t Fix_Scale(fix_t value, int32_t numerator,
                              int32_t denominator)
{
    const int64_t product = (int64_t)value * numerator;
    if (denominator == 0)
    {
        return (fix_t)(Int_Clamp(product, -1, 1) * FIX_MAX);
    }
    return Fix_Saturate(product / denominator);
}

static inline fix_t Fix_Div(fix_t a, fix_t b)
{
    return Fix_Scale(a, FIX_ONE, b);
}

#endif
