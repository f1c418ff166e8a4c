// The search for a way through a level unseen: best first, over sequences of
// errands. Every situation in it has been played in the real game.

#ifndef TOOLS_SOLVE_SEARCH_H
#define TOOLS_SOLVE_SEARCH_H

#include "tools/solve/moves.h"

#define MOST_MOVES 8192
#define MOST_BARS 256
#define GOAL_RADIUS 8 // map units

// A guard who bars the way.
typedef struct
{
    name_t name, class_name;
    vec2_t place;  // his own
    vec2_t barred; // what he watches, or where he caught the player
    fix_t gap;     // from there to what the player was after
    bool caught;   // he did so in play, where the forecast saw no danger
    bool passed;   // the player did get there in the end
} bar_t;

typedef enum
{
    SEARCH_FOUND,
    SEARCH_EXHAUSTED,
    SEARCH_OUT_OF_TIME,
    SEARCH_NO_GOAL // the goal is outside the map, or there is no exit
} search_end_t;

// It must be in lasting memory.
typedef struct
{
    // The question.
    bool has_goal; // if not, it is the exit
    vec2_t goal;   // moved to where a player fits
    int seconds;   // of processor time

    search_end_t end;
    int attempts;

    // To the goal if it was found, and else to the best place on the way.
    solver_move_t moves[MOST_MOVES];
    int move_count;

    int stage;          // the greatest of Errands_Stage that it came to
    int keys;           // held there
    vec2_t farthest;    // there: the place nearest to what he was after
    fix_t gap;          // and how near
    int farthest_in;    // the situation
    int64_t headway_at; // when it got there, in milliseconds
    bar_t bars[MOST_BARS];
    int bar_count;
} solution_t;

// From a level that has just begun. Call it inside Snapshot_Try.
void Search_Run(solution_t *solution);

#endif
