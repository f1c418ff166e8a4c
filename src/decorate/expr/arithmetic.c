#include "decorate/expr/arithmetic.h"

// 0.7 has no exact form, and yet 100 * 0.7 must truncate to 70.
#define TRUNCATION_SLACK (NUMBER_ONE / 1024)
#define WORK_BITS 30
#define WORK_ONE ((int64_t)1 << WORK_BITS)
#define SPARE_ONE (WORK_ONE / NUMBER_ONE)
#define WORK_LN_2 744261118
#define LN_10 150902

static number_t Saturate(number_t value)
{
    return Int_Clamp(value, NUMBER_MIN, NUMBER_MAX);
}

static number_t Wrap(int64_t whole)
{
    return NUMBER((int32_t)(uint32_t)whole);
}

static number_t Multiply(number_t a, number_t b)
{
    int64_t product;
    if (__builtin_mul_overflow(a, b, &product))
    {
        return (a < 0) != (b < 0) ? NUMBER_MIN : NUMBER_MAX;
    }
    return Saturate(product / NUMBER_ONE);
}

static number_t Divide(number_t a, number_t b)
{
    return b ? Saturate(Int_Max(a, NUMBER_MIN + 1) * NUMBER_ONE / b) : 0;
}

bam_t Number_ToAngle(number_t degrees)
{
    return Angle_FromDegrees((fix_t)(degrees % NUMBER(360)));
}

number_t Number_FromTurn(bam_t angle)
{
    const number_t degrees = Angle_ToDegrees(angle);
    return degrees > NUMBER(180) ? degrees - NUMBER(360) : degrees;
}

static number_t Power(number_t base, number_t power)
{
    if (power % NUMBER_ONE)
    {
        return base > 0 ? Number_Exp(Multiply(Number_Log(base), power)) : 0;
    }
    number_t result = NUMBER_ONE;
    for (int64_t left = Int_Abs(power / NUMBER_ONE); left; left >>= 1)
    {
        result = left & 1 ? Multiply(result, base) : result;
        base = Multiply(base, base);
    }
    return power < 0 ? Divide(NUMBER_ONE, result) : result;
}

static number_t OnDecimals(op_t op, number_t a, number_t b)
{
    switch (op)
    {
        case OP_NEGATE:
            return Saturate(-a);
        case OP_ADD:
            return Saturate(a + b);
        case OP_SUBTRACT:
            return Saturate(a - b);
        case OP_MULTIPLY:
            return Multiply(a, b);
        case OP_DIVIDE:
            return Divide(a, b);
        case OP_REMAINDER: // takes the divisor's sign, as ZDoom's does
            return b ? (a % b + b) % b : 0;
        default:
            return Power(a, b);
    }
}

static int64_t OnIntegers(op_t op, int64_t a, int64_t b)
{
    switch (op)
    {
        case OP_NEGATE:
            return -a;
        case OP_INVERT:
            return ~a;
        case OP_ADD:
            return a + b;
        case OP_SUBTRACT:
            return a - b;
        case OP_MULTIPLY:
            return a * b;
        case OP_DIVIDE:
            return b ? a / b : 0;
        case OP_REMAINDER:
            return b ? a % b : 0;
        case OP_SHIFT_LEFT:
            return (uint32_t)a << (b & 31);
        case OP_SHIFT_RIGHT:
            return a >> (b & 31);
        case OP_SHIFT_UNSIGNED:
            return (uint32_t)a >> (b & 31);
        case OP_BIT_AND:
            return a & b;
        case OP_BIT_OR:
            return a | b;
        default:
            return a ^ b;
    }
}

static bool Compare(op_t op, number_t a, number_t b)
{
    switch (op)
    {
        case OP_LESS:
            return a < b;
        case OP_LESS_EQUAL:
            return a <= b;
        case OP_GREATER:
            return a > b;
        case OP_GREATER_EQUAL:
            return a >= b;
        case OP_EQUAL:
            return a == b;
        case OP_UNEQUAL:
            return a != b;
        default:
            return Int_Abs(a - b) <= 1;
    }
}

number_t Number_Operate(op_t op, value_type_t type, number_t a, number_t b)
{
    if (op == OP_NOT)
    {
        return NUMBER(!a);
    }
    if (op == OP_TRUNCATE)
    {
        const number_t slack = a < 0 ? -TRUNCATION_SLACK : TRUNCATION_SLACK;
        return NUMBER(Number_ToInt(Saturate(a + slack)));
    }
    if (op >= OP_LESS)
    {
        return NUMBER(Compare(op, a, b));
    }
    if (type == TYPE_DECIMAL)
    {
        return OnDecimals(op, a, b);
    }
    return Wrap(OnIntegers(op, Number_ToInt(a), Number_ToInt(b)));
}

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
            return Divide(Number_Log(x), LN_10);
        case FUNCTION_SIN:
            return Angle_Sin(angle);
        case FUNCTION_COS:
            return Angle_Cos(angle);
        case FUNCTION_TAN:
            return Divide(Angle_Sin(angle), Angle_Cos(angle));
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
            return Divide(Number_Exp(x) - Number_Exp(-x),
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
