#include "decorate/expr/arithmetic.h"

// 0.7 has no exact form, and yet 100 * 0.7 must truncate to 70.
#define TRUNCATION_SLACK (NUMBER_ONE / 1024)

static number_t Saturate(number_t value)
{
    return Int_Clamp(value, NUMBER_MIN, NUMBER_MAX);
}

static number_t Wrap(int64_t whole)
{
    return NUMBER((int32_t)(uint32_t)whole);
}

number_t Number_Multiply(number_t a, number_t b)
{
    int64_t product;
    if (__builtin_mul_overflow(a, b, &product))
    {
        return (a < 0) != (b < 0) ? NUMBER_MIN : NUMBER_MAX;
    }
    return Saturate(product / NUMBER_ONE);
}

number_t Number_Divide(number_t a, number_t b)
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
        return base > 0 ? Number_Exp(Number_Multiply(Number_Log(base), power))
                        : 0;
    }
    number_t result = NUMBER_ONE;
    for (int64_t left = Int_Abs(power / NUMBER_ONE); left; left >>= 1)
    {
        result = left & 1 ? Number_Multiply(result, base) : result;
        base = Number_Multiply(base, base);
    }
    return power < 0 ? Number_Divide(NUMBER_ONE, result) : result;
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
            return Number_Multiply(a, b);
        case OP_DIVIDE:
            return Number_Divide(a, b);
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
