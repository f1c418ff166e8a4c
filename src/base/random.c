#include "base/random.h"

static uint64_t Next64(generator_t *generator)
{
    uint64_t bits = generator->state += 0x9e3779b97f4a7c15u;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9u;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebu;
    return bits ^ (bits >> 31);
}

uint32_t Generator_Next(generator_t *generator)
{
    return (uint32_t)(Next64(generator) >> 32);
}

int32_t Generator_Between(generator_t *generator, int32_t low, int32_t high)
{
    const uint64_t count = high < low ? 1 : (uint64_t)((int64_t)high - low + 1);
    return (int32_t)(low
                     + (int64_t)((Generator_Next(generator) * count) >> 32));
}

bool Generator_Percent(generator_t *generator, int percent)
{
    return Generator_Between(generator, 0, 99) < percent;
}

generator_t Generator_Split(generator_t *parent)
{
    return (generator_t){Next64(parent)};
}
