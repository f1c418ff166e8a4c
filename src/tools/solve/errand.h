// The things that a player may go and do: work a line, pick something up, take
// a guard down, lure him away. Each knows from where it can be done, and its
// moves. None knows what will come of it: the game shows that.

#ifndef TOOLS_SOLVE_ERRAND_H
#define TOOLS_SOLVE_ERRAND_H

#include "tools/solve/forecast.h"
#include "tools/solve/moves.h"

#define MOST_DEED_MOVES 4

typedef enum
{
    ERRAND_GO,
    ERRAND_TAKE,
    ERRAND_TRIGGER,
    ERRAND_TAKEDOWN,
    ERRAND_LURE
} errand_kind_t;

typedef struct
{
    errand_kind_t kind;
    bool final;   // it is the goal
    bool wanted;  // it is a key or an objective
    bool loud;    // it need not wait until nobody would hear
    vec3_t place; // of a guard, where he was when it was thought of
    trigger_t trigger;
    name_t guard;
    implement_t weapon;
    int quarter; // of the compass, towards which a lure draws him

    // The same for errands that do the same, such as a lift's four lines.
    uint64_t identity;
} errand_t;

typedef LIST(errand_t) errand_list_t;

// That an errand can be done at some moment.
typedef struct
{
    int node; // from where; NO_NODE if it cannot
    vec2_t aim;
    bool quiet; // nobody would hear
} chance_t;

// All that the level offers now, short of force. `goal` is NULL for the exit.
errand_list_t Errands_Peaceful(const vec2_t *goal);

// Adds the ways of dealing with a guard that the player has the weapons for.
void Errands_Against(const mind_t *guard, errand_kind_t kind,
                     errand_list_t *errands);

// What counts as headway: keys held.
int Errands_Stage(void);

// In the forecast's latest slice, given the chance in the one before.
chance_t Errand_Chance(const errand_t *errand, const forecast_t *forecast,
                       chance_t before);

// The slices for which the player must be safe where he does it.
int Errand_Linger(const errand_t *errand);

// Writes its moves from that chance on, and returns how many. `later` is the
// chance a moment after.
int Errand_Deed(const errand_t *errand, chance_t chance, chance_t later,
                move_t moves[MOST_DEED_MOVES]);

// A comment that says what it is for.
move_t Errand_Note(const errand_t *errand);

#endif
