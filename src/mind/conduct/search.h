// Choosing where to look next.

#ifndef MIND_CONDUCT_SEARCH_H
#define MIND_CONDUCT_SEARCH_H

#include "mind/mind.h"
#include "space/walk/reach.h"

#define SEARCH_SQUARE_BITS (FIX_BITS + 6)
#define SEARCH_SQUARE (1 << SEARCH_SQUARE_BITS)

// One pick considers this many squares to each side. A wider search is covered
// as the monster moves through it.
#define WINDOW_REACH 10
#define WINDOW (2 * WINDOW_REACH + 1)

typedef enum
{
    SQUARE_COVERED = 1, // walked, or claimed, by the group
    SQUARE_CLEARED = 2, // seen to be empty
    SQUARE_CLOSED = 4,  // no short walk leads there
} square_mark_t;

// What a searcher knows of the ground round it, for one pick.
typedef struct
{
    space_t *space;
    const body_t *body;
    search_t *search;
    reach_t *reach;
    square_t corner;
    uint8_t marks[WINDOW][WINDOW];
} ground_t;

static inline square_t Ground_SquareAt(vec2_t place)
{
    return (square_t){place.x >> SEARCH_SQUARE_BITS,
                      place.y >> SEARCH_SQUARE_BITS};
}

static inline vec2_t Search_SquareCentre(square_t square)
{
    return (vec2_t){
        Fix_Saturate((int64_t)square.column * SEARCH_SQUARE
                     + SEARCH_SQUARE / 2),
        Fix_Saturate((int64_t)square.row * SEARCH_SQUARE + SEARCH_SQUARE / 2)};
}

// Adds a square to a list that forgets its oldest when it is long.
void Ground_Remember(square_list_t *squares, square_t square);

void Ground_Open(ground_t *ground, mind_t *mind, const world_t *world,
                 const body_t *body, fix_t radius);
void Ground_Close(ground_t *ground);

static inline bool Ground_InWindow(const ground_t *ground, square_t square)
{
    return (unsigned)(square.column - ground->corner.column) < WINDOW
           && (unsigned)(square.row - ground->corner.row) < WINDOW;
}

// square_mark_t bits; SQUARE_CLOSED outside the window.
static inline int Ground_Marks(const ground_t *ground, square_t square)
{
    return Ground_InWindow(ground, square)
               ? ground->marks[square.row - ground->corner.row]
                              [square.column - ground->corner.column]
               : SQUARE_CLOSED;
}

// A place in the square to walk to. Costly: a failure is remembered.
bool Ground_FindFooting(ground_t *ground, square_t square, vec2_t *place);

void Ground_MarkCleared(ground_t *ground, square_t square);

// Starts a search round where it stands.
void Search_Begin(mind_t *mind, const world_t *world);

// Notes the square that it stands in.
void Search_CoverGround(mind_t *mind, const world_t *world);

// Gives up a spot whose route leads out of the radius.
void Search_TurnBackIfStraying(mind_t *mind);

// Sets search.spot.
void Search_PickSpot(mind_t *mind, const world_t *world, const body_t *body);

#endif
