// Earshot's random numbers (SplitMix64). They never touch the engine's
// generator, so stock monsters roll the same with or without a mod.

#ifndef BASE_RANDOM_H
#define BASE_RANDOM_H

#include <stdbool.h>
#include <stdint.h>

typedef struct
{
    uint64_t state; // any value is a good seed
} random_t;

uint32_t Random_Next(random_t *generator);

// From low to high, both included.
int32_t Random_Between(random_t *generator, int32_t low, int32_t high);

bool Random_Percent(random_t *generator, int percent);

// A new generator whose numbers are independent of its parent's.
random_t Random_Split(random_t *parent);

#endif
