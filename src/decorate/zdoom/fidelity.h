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
    const char *const *missing; // each cause once; good until the next rating
    int missing_count;
} rating_t;

typedef struct rater_s rater_t;

rater_t *Fidelity_NewRater(const library_t *library);
rating_t Fidelity_Rate(rater_t *rater, const class_t *class);
void Fidelity_FreeRater(rater_t *rater);

#endif
