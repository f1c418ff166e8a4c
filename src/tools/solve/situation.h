// The tree of games that the search has played: each is its parent's, and then
// some more moves.

#ifndef TOOLS_SOLVE_SITUATION_H
#define TOOLS_SOLVE_SITUATION_H

#include "tools/solve/search.h"

#define NO_SITUATION (-1)

typedef struct
{
    int parent;
    int first_move, move_count; // since the parent
    int stage;
    int force;      // takedowns, lures and lamps doused so far
    bool promising; // a key, an objective or the goal is in reach
    bool fresh;     // it opened new ground
    int penalty;    // of the score, for how it was come to
    int cornered;   // how often no plan could get him away
    uint64_t state; // a hash of the switches thrown and the force used
} situation_t;

// Leaves only situation 0, the game as it stands. Call it first outside any
// snapshot in which situations are added.
void Situations_Reset(int stage);

situation_t *Situation_At(int number);

// Returns its number, or NO_SITUATION if there is no room.
int Situation_Add(int parent, const solver_move_t *moves, int count);

// Plays on to it. False if it does not follow from the game's.
bool Situation_PlayTo(int number);

// From the start. Returns how many.
int Situation_ListMoves(int number, solver_move_t moves[MOST_MOVES]);

#endif
