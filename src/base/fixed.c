#include "base/fixed.h"

#define HALF_ROOT_OF_2_TO_31 23170

uint32_t Int_Sqrt(uint64_t value)
{
    if (value == 0)
    {
        return 0;
    }

    // Scaled to 63 or 64 bits, its top half has a root that a tangent gives to
    // within 7%. Each step of Newton's method doubles the bits that are right,
    // and never falls short.
    const int spare_bits = __builtin_clzll(value) & ~1;
    const uint64_t scaled = value << spare_bits;
    const uint32_t top = (uint32_t)(scaled >> 32);
    uint32_t rough = HALF_ROOT_OF_2_TO_31 + top / (4 * HALF_ROOT_OF_2_TO_31);
    rough = (rough + top / rough) / 2;
    rough = (rough + top / rough) / 2;

    uint64_t root = (uint64_t)rough << 16;
    root = (root + scaled / root) / 2 >> spare_bits / 2;
    while (root > UINT32_MAX || root * root > value)
    {
        root--;
    }
    return (uint32_t)root;
}
