// How much of a class, and of all that it spawns, fires and drops, Earshot
// carries out.

#ifndef DECORATE_ZDOOM_FIDELITY_H
#define DECORATE_ZDOOM_FIDELITY_H

#include "decorate/library.h"

typedef enum
{
    FIDELITY_EXACT,
    FIDELITY_COSMETIC, // only looks or sounds differ from ZDoom
    FIDELITY_CHANGED,
    FIDELITY_SKIPPED, // not loaded
} fidelity_t;

extern const char *const fidelity_names[];

typedef struct
{
    fidelity_t fidelity;
    const char *const *missing; // each cause once; good until the next verdict
    int missing_count;
} verdict_t;

typedef struct judge_s judge_t;

judge_t *Judge_New(const library_t *library);
verdict_t Judge_Class(judge_t *judge, const class_t *class);
void Judge_Free(judge_t *judge);

#endif
