#include "base/fixed.h"

uint32_t Int_Sqrt(uint64_t value)
{
    if (value == 0)
    {
        return 0;
    }

    // Newton's method falls to the root from any start above it.
    const int half_bits = (65 - __builtin_clzll(value)) / 2;
    uint64_t root = (uint64_t)1 << half_bits;
    uint64_t next = (root + (value >> half_bits)) / 2;
    while (next < root)
    {
        root = next;
        next = (root + value / root) / 2;
    }
    return (uint32_t)root;
}
