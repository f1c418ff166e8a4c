// From where and when an errand can be done, and the moves that do it.

#ifndef TOOLS_SOLVE_CHANCE_H
#define TOOLS_SOLVE_CHANCE_H

#include "tools/solve/errand.h"
#include "tools/solve/forecast.h"

#define MOST_DEED_MOVES 4

// That an errand can be done at some moment.
typedef struct
{
    int node; // from where; NO_NODE if it cannot
    vec2_t aim;
    heard_t heard;
} chance_t;

// In the forecast's latest slice, given the chance in the one before.
chance_t Errand_Chance(const errand_t *errand, const forecast_t *forecast,
                       chance_t before);

bool Errand_DoorIsHeardBy(const errand_t *errand, const mind_t *guard);

// Of a use of force, at the end of a forecast: a quick, rough test.
bool Errand_IsWorthTrying(const errand_t *errand, const forecast_t *forecast);

// The slices for which the player must be safe where he does it.
int Errand_Linger(const errand_t *errand);

// Writes its moves from that chance on, and returns how many. `later` is the
// chance a moment after.
int Errand_Deed(const errand_t *errand, chance_t chance, chance_t later,
                solver_move_t moves[MOST_DEED_MOVES]);

#endif
