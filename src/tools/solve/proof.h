// Writes a solution as a scenario, and plays that very text in a new game.

#ifndef TOOLS_SOLVE_PROOF_H
#define TOOLS_SOLVE_PROOF_H

#include "tools/solve/search.h"

#define MOST_TRAIL 65536

// A guard's nearest thing to seeing the player.
typedef struct
{
    name_t name; // empty if there was no guard
    int tic;
    vec2_t place; // the player's
    int percent;  // of the way to recognising him
    fix_t distance;
} escape_t;

// It must be in lasting memory.
typedef struct
{
    bool passed;
    char map[9];
    int tics;
    int takedowns;
    escape_t narrowest;
    vec2_t trail[MOST_TRAIL]; // where he went
    int trail_count;
} proof_t;

// Call from the tool's Start.
void Proof_Start(void);

// With no solution it has the moves as far as they go, and expects no goal.
// Release with free.
char *Proof_Scenario(const solution_t *solution, const char *options);

// No level may have begun, and none has afterwards.
void Proof_Play(const char *scenario, proof_t *proof);

#endif
