// One errand, from the game as it stands: plan it on a forecast, and then play
// the plan for real.

#ifndef TOOLS_SOLVE_ATTEMPT_H
#define TOOLS_SOLVE_ATTEMPT_H

#include "tools/solve/chance.h"

typedef LIST(solver_move_t) move_list_t;

typedef struct
{
    // What to try. The caller sets these.
    errand_t errand;
    int not_before; // tic
    daring_t daring;
    bool may_stir; // on his way; if not, that fails it
    const taboo_t *taboos;
    int taboo_count;
    int64_t deadline; // of Snapshot_Milliseconds

    bool planned;
    bool cornered;     // if not: he could not even get away from where he is
    int planned_for;   // the tic at which the deed was to be done
    move_list_t moves; // those that were played; the caller's to free

    bool stirred; // on his way to the deed, a guard noticed something

    // If it was planned and went wrong, or stirred someone.
    int sound_moves; // how many of them did no harm
    taboo_t taboo;   // where not to go next time
    name_t spotter;  // empty if it was not a guard that stopped him
} attempt_t;

// Call once, before any snapshot in which attempts are made.
void Attempt_Start(void);

// Crouches or stands up, as that manner needs, and adds any move to the list.
// False if he cannot.
bool Attempt_TakePosture(manner_t manner, move_list_t *moves);

// True if it was done, and he is unseen. The game is left as it was.
bool Attempt_Make(attempt_t *attempt);

#endif
