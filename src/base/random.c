#include "base/random.h"

static uint64_t Next64(random_t *generator)
{
    uint64_t bits = generator->state += 0x9e3779b97f4a7c15u;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9u;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebu;
    return bits ^ (bits >> 31);
}

uint32_t Random_Next(random_t *generator)
{
    return (uint32_t)(Next64(generator) >> 32);
}

int32_t Random_Between(random_t *generator, int32_t low, int32_t high)
{
    const uint64_t count = high < low ? 1 : (uint64_t)((int64_t)high - low + 1);
    return (int32_t)(low + (int64_t)((Random_Next(generator) * count) >> 32));
}

bool Random_Percent(random_t *generator, int percent)
{
    return Random_Between(generator, 0, 99) < percent;
}

random_t Random_Split(random_t *parent)
{
    return (random_t){Next64(parent)};
}
