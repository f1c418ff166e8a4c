// The things that a player may go and do: work a line, pick something up, take
// a guard down, lure him away. None knows what will come of it: the game shows
// that.

#ifndef TOOLS_SOLVE_ERRAND_H
#define TOOLS_SOLVE_ERRAND_H

#include "space/map/plane.h"
#include "tools/solve/moves.h"
#include "woof/remote/probe.h"

typedef enum
{
    ERRAND_GO,
    ERRAND_TAKE,
    ERRAND_TRIGGER,
    ERRAND_HANDLE, // the use key on a thing
    ERRAND_DOUSE,  // the same on a lamp, or a shot at it
    ERRAND_TAKEDOWN,
    ERRAND_LURE
} errand_kind_t;

// How he gets there.
typedef enum
{
    MANNER_USUAL,
    MANNER_CROUCHED,
    MANNER_BOLD, // he may be glimpsed on the way
    MANNER_COUNT
} manner_t;

// How well its noise is heard.
typedef enum
{
    HEARD_BY_NONE,
    HEARD_FROM_AFAR, // by none if it were half as loud
    HEARD_NEARBY,
    HEARD_COUNT
} heard_t;

typedef struct
{
    errand_kind_t kind;
    manner_t manner;
    bool final;  // it is the goal
    bool wanted; // it is a key or an objective
    bool loot;   // it only counts towards a sum
    bool trifle; // it is loot that he can do without

    bool delivers; // he puts down what he carries when he is there
    heard_t heard; // it waits until it would be heard no better
    vec3_t place;  // of a guard, where he was when it was thought of
    trigger_t trigger;
    name_t guard;
    implement_t weapon;
    int quarter; // of the compass, towards which a lure draws him

    // The same for errands that do the same, such as a lift's four lines.
    uint64_t identity;
    uint64_t victim; // a lamp or a guard to put out, by whatever means; or 0
} errand_t;

typedef LIST(errand_t) errand_list_t;

// All that the level offers now, with no force but what an objective asks for.
// `goal` is NULL for the exit, and only then do objectives count.
errand_list_t Errands_Peaceful(const vec2_t *goal);

// Adds the ways of dealing with a guard that the player has the weapons for.
void Errands_Against(const struct mobj_s *guard, errand_kind_t kind,
                     errand_list_t *errands);

// Adds the ways of putting out the lamps near a place.
void Errands_Darken(vec2_t place, errand_list_t *errands);

// What counts as headway: keys held, and steps towards the objectives since it
// was first called.
int Errands_Stage(void);

// A takedown, a lure or a lamp put out, that no objective asks for.
bool Errand_IsForce(const errand_t *errand);

// Of one with a trigger.
const map_line_t *Errand_Line(const errand_t *errand);

// The node just behind the door that it opens by hand, or NO_NODE.
int Errand_Beyond(const errand_t *errand);

// A comment that says what it is for.
solver_move_t Errand_Note(const errand_t *errand);

#endif
