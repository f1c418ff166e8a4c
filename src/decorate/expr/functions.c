#include "decorate/expr/arithmetic.h"

#define WORK_BITS 30
#define WORK_ONE ((int64_t)1 << WORK_BITS)
#define SPARE_ONE (WORK_ONE / NUMBER_ONE)
#define WORK_LN_2 744261118
#define LN_10 150902

number_t Number_Exp(number_t power)
{
    if (power > NUMBER(22) || power < NUMBER(-12))
    {
        return power > 0 ? NUMBER_MAX : 0;
    }
    // A power of two, times a short series for the rest.
    const int64_t doublings = power * SPARE_ONE / WORK_LN_2;
    const int64_t rest = power * SPARE_ONE % WORK_LN_2;
    int64_t sum = WORK_ONE;
    for (int term = 12; term > 0; term--)
    {
        sum = WORK_ONE + sum * rest / WORK_ONE / term;
    }
    sum = doublings < 0 ? sum >> -doublings : sum << doublings;
    return Int_Min((sum + SPARE_ONE / 2) / SPARE_ONE, NUMBER_MAX);
}

number_t Number_Log(number_t value)
{
    if (value <= 0)
    {
        return NUMBER_MIN;
    }
    // Each squaring of the mantissa shows one more bit of the binary log.
    const int top = 63 - __builtin_clzll(value);
    int64_t mantissa = top > WORK_BITS ? value >> (top - WORK_BITS)
                                       : value << (WORK_BITS - top);
    int64_t binary = top - FIX_BITS;
    for (int bit = 0; bit < 24; bit++)
    {
        mantissa = mantissa * mantissa >> WORK_BITS;
        const int carry = mantissa >= 2 * WORK_ONE;
        mantissa >>= carry;
        binary = binary * 2 + carry;
    }
    const int shift = 24 + WORK_BITS - FIX_BITS;
    return (binary * WORK_LN_2 + ((int64_t)1 << (shift - 1))) >> shift;
}

static number_t Root(number_t value)
{
    return value > 0 ? Int_Sqrt((uint64_t)value << FIX_BITS) : 0;
}

static number_t Floor(number_t value)
{
    return Int_Min(value, NUMBER_MAX) & -NUMBER_ONE;
}

static number_t Direction(number_t x, number_t y)
{
    return Number_FromTurn(Angle_Of(x, y));
}

static number_t ArcSine(number_t value)
{
    const number_t sine = Int_Clamp(value, -NUMBER_ONE, NUMBER_ONE);
    return Direction(Int_Sqrt(NUMBER_ONE * NUMBER_ONE - sine * sine), sine);
}

static number_t OfOne(function_t function, number_t x)
{
    const bam_t angle = Number_ToAngle(x);
    switch (function)
    {
        case FUNCTION_ABS:
            return Int_Min(Int_Abs(x),
                           x % NUMBER_ONE ? NUMBER_MAX : NUMBER(INT32_MAX));
        case FUNCTION_INT:
            return Number_Operate(OP_TRUNCATE, TYPE_INTEGER, x, 0);
        case FUNCTION_BOOL:
            return NUMBER(x != 0);
        case FUNCTION_FLOOR:
            return Floor(x);
        case FUNCTION_CEIL:
            return Floor(x + NUMBER_ONE - 1);
        case FUNCTION_ROUND:
            return Floor(x + NUMBER_ONE / 2 - (x < 0));
        case FUNCTION_SQRT:
            return Root(x);
        case FUNCTION_EXP:
            return Number_Exp(x);
        case FUNCTION_LOG:
            return Number_Log(x);
        case FUNCTION_LOG10:
            return Number_Divide(Number_Log(x), LN_10);
        case FUNCTION_SIN:
            return Angle_Sin(angle);
        case FUNCTION_COS:
            return Angle_Cos(angle);
        case FUNCTION_TAN:
            return Number_Divide(Angle_Sin(angle), Angle_Cos(angle));
        case FUNCTION_ASIN:
            return ArcSine(x);
        case FUNCTION_ACOS:
            return NUMBER(90) - ArcSine(x);
        case FUNCTION_ATAN:
            return Direction(NUMBER_ONE, x);
        case FUNCTION_SINH:
            return (Number_Exp(x) - Number_Exp(-x)) / 2;
        case FUNCTION_COSH:
            return (Number_Exp(x) + Number_Exp(-x)) / 2;
        case FUNCTION_TANH:
            return Number_Divide(Number_Exp(x) - Number_Exp(-x),
                                 Number_Exp(x) + Number_Exp(-x));
        default:
            return x;
    }
}

static number_t Extreme(const number_t *values, int count, int sign)
{
    number_t best = values[0];
    for (int i = 1; i < count; i++)
    {
        best = sign * values[i] > sign * best ? values[i] : best;
    }
    return best;
}

static number_t Roll(function_t function, const number_t *values, int count,
                     random_t *generator)
{
    if (function == FUNCTION_RANDOM2)
    {
        const int mask = count ? Number_ToInt(values[0]) & 255 : 255;
        const int first = (int)Random_Next(generator) & mask;
        return NUMBER(first - ((int)Random_Next(generator) & mask));
    }
    if (function >= FUNCTION_RANDOM_PICK)
    {
        return values[Random_Between(generator, 0, count - 1)];
    }
    const number_t low = count > 1 ? Int_Min(values[0], values[1]) : 0;
    const number_t high =
        count > 1 ? Int_Max(values[0], values[1]) : NUMBER(255);
    if (function == FUNCTION_RANDOM)
    {
        return NUMBER(
            Random_Between(generator, Number_ToInt(low), Number_ToInt(high)));
    }
    const uint64_t share = Random_Next(generator) >> FIX_BITS;
    return low + (number_t)((uint64_t)(high - low) * share >> FIX_BITS);
}

number_t Number_Apply(function_t function, const number_t *values, int count,
                      random_t *generator)
{
    switch (function)
    {
        case FUNCTION_MIN:
            return Extreme(values, count, -1);
        case FUNCTION_MAX:
            return Extreme(values, count, 1);
        case FUNCTION_CLAMP:
            return Int_Clamp(values[0], values[1], values[2]);
        case FUNCTION_ATAN2:
            return Direction(values[1], values[0]);
        case FUNCTION_VECTOR_ANGLE:
            return Direction(values[0], values[1]);
        default:
            return function >= FUNCTION_RANDOM
                       ? Roll(function, values, count, generator)
                       : OfOne(function, values[0]);
    }
}
