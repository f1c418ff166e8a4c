#include "mind/conduct/search.h"

#include <assert.h>
#include <string.h>

#include "mind/senses/view_test.h"
#include "space/walk/reach.h"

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
    int tried; // squares
    square_t corner;
    uint8_t marks[WINDOW][WINDOW];
} ground_t;

static square_t SquareAt(vec2_t place)
{
    return (square_t){place.x >> SEARCH_SQUARE_BITS,
                      place.y >> SEARCH_SQUARE_BITS};
}

static bool InWindow(const ground_t *ground, square_t square)
{
    return (unsigned)(square.column - ground->corner.column) < WINDOW
           && (unsigned)(square.row - ground->corner.row) < WINDOW;
}

// square_mark_t bits; SQUARE_CLOSED outside the window.
static int MarksAt(const ground_t *ground, square_t square)
{
    return InWindow(ground, square)
               ? ground->marks[square.row - ground->corner.row]
                              [square.column - ground->corner.column]
               : SQUARE_CLOSED;
}

#define MOST_REMEMBERED 1024

// How far from the middle of its square a spot may be.
#define NUDGE FIX(21)

// Adds a square to a list that forgets its oldest when it is long.
static void Remember(square_list_t *squares, square_t square)
{
    for (int i = squares->count - 1; i >= 0; i--)
    {
        if (squares->items[i].column == square.column
            && squares->items[i].row == square.row)
        {
            return;
        }
    }
    if (squares->count >= MOST_REMEMBERED)
    {
        squares->count--;
        memmove(squares->items, squares->items + 1,
                (size_t)squares->count * sizeof(square_t));
    }
    LIST_PUSH(squares, square);
}

static void Mark(ground_t *ground, square_t square, square_mark_t mark)
{
    if (InWindow(ground, square))
    {
        ground->marks[square.row - ground->corner.row]
                     [square.column - ground->corner.column] |= mark;
    }
}

static void MarkAll(ground_t *ground, const square_list_t *squares,
                    square_mark_t mark)
{
    for (int i = 0; i < squares->count; i++)
    {
        Mark(ground, squares->items[i], mark);
    }
}

// The squares in which a spot could lie within a box.
static void OpenSquares(void *context, vec2_t from, vec2_t to)
{
    ground_t *ground = context;
    const fix_t margin = SEARCH_SQUARE / 2 - NUDGE - FIX_ONE;
    const square_t low = SquareAt(Vec2_Sum(from, (vec2_t){margin, margin}));
    const square_t high = SquareAt(Vec2_Sum(to, (vec2_t){-margin, -margin}));
    const square_t corner = ground->corner;
    const int west = (int)Int_Max(low.column - corner.column, 0);
    const int east = (int)Int_Min(high.column - corner.column, WINDOW - 1);
    const int north = (int)Int_Min(high.row - corner.row, WINDOW - 1);
    for (int row = (int)Int_Max(low.row - corner.row, 0); row <= north; row++)
    {
        for (int column = west; column <= east; column++)
        {
            ground->marks[row][column] = 0;
        }
    }
}

// Marks the squares round the search. Those that are near but a long walk away,
// as behind a wall, stay closed.
static void OpenGround(ground_t *ground, mind_t *mind, const world_t *world,
                       const body_t *body, fix_t radius)
{
    const bool fits_window = radius <= WINDOW_REACH * SEARCH_SQUARE;
    const vec2_t origin = fits_window ? mind->search.centre : Mind_Place(mind);
    const square_t middle = SquareAt(origin);
    const fix_t longest_walk = (fix_t)Int_Min(
        radius + radius / 2 + SEARCH_SQUARE, WINDOW * SEARCH_SQUARE);

    *ground = (ground_t){
        .space = world->space(),
        .body = body,
        .search = &mind->search,
        .reach = Reach_Begin(world->space(), body, origin, longest_walk),
        .corner = {middle.column - WINDOW_REACH, middle.row - WINDOW_REACH}};
    memset(ground->marks, SQUARE_CLOSED, sizeof(ground->marks));
    Reach_Outline(ground->reach,
                  Fix_Saturate((int64_t)radius + body->radius + SEARCH_SQUARE),
                  OpenSquares, ground);
    MarkAll(ground, &mind->group->searched, SQUARE_COVERED);
    MarkAll(ground, &mind->search.cleared, SQUARE_CLEARED);
    MarkAll(ground, &mind->search.closed, SQUARE_CLOSED);
}

// Finds a place in the square to walk to. That is costly, so a failure is
// remembered. An alcove off the grid may have room only towards a square's
// edge.
static bool FindRoom(ground_t *ground, square_t square, vec2_t *place)
{
    static const vec2_t nudges[] = {
        {0, 0}, {-NUDGE, 0}, {NUDGE, 0}, {0, -NUDGE}, {0, NUDGE}};
    fix_t walk;
    ground->tried++;
    for (int i = 0; i < COUNT_OF(nudges); i++)
    {
        *place = Vec2_Sum(Search_SquareCentre(square), nudges[i]);
        if (!Body_Fits(ground->space, ground->body, *place))
        {
            continue;
        }
        if (Reach_Distance(ground->reach, *place, &walk))
        {
            return true;
        }
        break;
    }
    Mark(ground, square, SQUARE_CLOSED);
    Remember(&ground->search->closed, square);
    return false;
}

static void MarkCleared(ground_t *ground, square_t square)
{
    Mark(ground, square, SQUARE_CLEARED);
    Remember(&ground->search->cleared, square);
}

// A search that starts this long after the squad's last is a new one.
#define SEARCH_GAP (2 * TICS_A_SECOND)

// One that is hemmed in looks about this long before it picks again.
#define STEPS_A_PICK 6

// How many squares REMEMBER weighs against each other.
#define SQUARES_WEIGHED 8

#define SAMPLE_GAP FIX(48)

// EMPTY_AVOID looks this far past its radius, for openings that lead on.
#define RIM (2 * SEARCH_SQUARE)

// How many rings of open squares make the middle of a room.
#define ROOMY_RINGS 2

typedef struct
{
    square_t items[WINDOW * WINDOW];
    int count;
} choices_t;

void Search_Begin(mind_t *mind, const world_t *world)
{
    search_t *search = &mind->search;
    search->centre = Mind_Place(mind);
    search->steps_left = Mind_Value(mind, CHASE_PERSISTENCE);
    search->has_spot = search->strayed = false;
    search->steps_to_pick = 0;
    search->heading = mind->self.facing;
    search->cleared.count = search->closed.count = 0;
    if (world->now - mind->group->searched_at > SEARCH_GAP)
    {
        mind->group->searched.count = 0;
    }
    mind->group->searched_at = world->now;
}

void Search_CoverGround(mind_t *mind, const world_t *world)
{
    mind->group->searched_at = world->now;
    Remember(&mind->group->searched, SquareAt(Mind_Place(mind)));
}

static bool IsWithin(vec2_t a, vec2_t b, fix_t range)
{
    const int64_t dx = ((int64_t)a.x - b.x) / FIX_ONE;
    const int64_t dy = ((int64_t)a.y - b.y) / FIX_ONE;
    const int64_t units = range / FIX_ONE;
    return dx * dx + dy * dy <= units * units;
}

void Search_TurnBackIfStraying(mind_t *mind)
{
    search_t *search = &mind->search;
    const bool outside =
        !IsWithin(Mind_Place(mind), search->centre,
                  FIX(Mind_Value(mind, SEARCH_RADIUS)) + SEARCH_SQUARE / 2);
    if (outside && !search->strayed && search->has_spot)
    {
        Remember(&search->closed, SquareAt(search->spot));
        search->spot = search->centre;
        mind->new_goal = true;
    }
    search->strayed = outside;
}

// The squares within the radius that have none of those marks.
static void ListChoices(choices_t *choices, const ground_t *ground,
                        const mind_t *mind, fix_t radius, int unwanted)
{
    const int reach = (int)Int_Min(radius / SEARCH_SQUARE + 1, WINDOW_REACH);
    choices->count = 0;
    unwanted |= SQUARE_CLOSED;
    for (int row = WINDOW_REACH - reach; row <= WINDOW_REACH + reach; row++)
    {
        for (int column = WINDOW_REACH - reach; column <= WINDOW_REACH + reach;
             column++)
        {
            if (ground->marks[row][column] & unwanted)
            {
                continue;
            }
            const square_t square = {ground->corner.column + column,
                                     ground->corner.row + row};
            const vec2_t centre = Search_SquareCentre(square);
            if (IsWithin(centre, mind->search.centre, radius)
                && !IsWithin(centre, Mind_Place(mind), SEARCH_SQUARE / 2))
            {
                choices->items[choices->count++] = square;
            }
        }
    }
}

static square_t TakeAny(choices_t *choices, mind_t *mind)
{
    assert(choices->count > 0);
    const int index = Random_Between(&mind->dice, 0, choices->count - 1);
    const square_t square = choices->items[index];
    choices->items[index] = choices->items[--choices->count];
    return square;
}

// A straight walk, as a few points along it.
typedef struct
{
    vec2_t place, stride;
    int count;
} samples_t;

static samples_t SamplesAlong(vec2_t from, vec2_t to)
{
    const int count = 1 + (int)(Vec2_BoxDistance(from, to) / SAMPLE_GAP);
    return (samples_t){from,
                       {(fix_t)(((int64_t)to.x - from.x) / count),
                        (fix_t)(((int64_t)to.y - from.y) / count)},
                       count};
}

static square_t NextSquare(samples_t *samples)
{
    samples->place = Vec2_Sum(samples->place, samples->stride);
    return SquareAt(samples->place);
}

// The percent of a straight walk that is over fresh ground.
static int Freshness(const ground_t *ground, vec2_t from, vec2_t to)
{
    samples_t samples = SamplesAlong(from, to);
    int fresh = 0;
    for (int i = 0; i < samples.count; i++)
    {
        fresh += !(MarksAt(ground, NextSquare(&samples))
                   & (SQUARE_COVERED | SQUARE_CLOSED));
    }
    return 100 * fresh / samples.count;
}

// Squares drawn from the choices, to be tried freshest first.
typedef struct
{
    square_t squares[SQUARES_WEIGHED];
    int freshness[SQUARES_WEIGHED];
    int count;
} shortlist_t;

static square_t TakeFreshest(shortlist_t *shortlist, choices_t *choices,
                             const ground_t *ground, mind_t *mind)
{
    for (; shortlist->count < SQUARES_WEIGHED && choices->count > 0;
         shortlist->count++)
    {
        const square_t square = TakeAny(choices, mind);
        shortlist->squares[shortlist->count] = square;
        shortlist->freshness[shortlist->count] =
            Freshness(ground, Mind_Place(mind), Search_SquareCentre(square));
    }
    int best = 0;
    for (int i = 1; i < shortlist->count; i++)
    {
        best = shortlist->freshness[i] > shortlist->freshness[best] ? i : best;
    }
    const square_t square = shortlist->squares[best];
    shortlist->count--;
    shortlist->squares[best] = shortlist->squares[shortlist->count];
    shortlist->freshness[best] = shortlist->freshness[shortlist->count];
    return square;
}

static bool IsSeenEmpty(const mind_t *mind, const world_t *world, vec2_t place)
{
    const space_t *space = world->space();
    const fix_t floor = Space_CellFloor(space, Space_CellAt(space, place));
    return ViewTest_WouldSee(mind, world, (vec3_t){place.x, place.y, floor});
}

// Squares are tried one by one, since collision tests and sight lines are
// costly.
static bool Choose(ground_t *ground, mind_t *mind, const world_t *world,
                   fix_t radius, int unwanted)
{
    choices_t choices;
    ListChoices(&choices, ground, mind, radius, unwanted);
    shortlist_t shortlist = {0};
    while (choices.count + shortlist.count > 0)
    {
        const square_t square =
            unwanted & SQUARE_COVERED
                ? TakeFreshest(&shortlist, &choices, ground, mind)
                : TakeAny(&choices, mind);
        if (!FindRoom(ground, square, &mind->search.spot))
        {
            continue;
        }
        if (!(unwanted & SQUARE_CLEARED)
            || !IsSeenEmpty(mind, world, mind->search.spot))
        {
            return true;
        }
        MarkCleared(ground, square);
    }
    return false;
}

// How many rings of known open squares surround it.
static int Roominess(const ground_t *ground, square_t square)
{
    int rings = ROOMY_RINGS;
    for (int up = -ROOMY_RINGS; up <= ROOMY_RINGS; up++)
    {
        for (int across = -ROOMY_RINGS; across <= ROOMY_RINGS; across++)
        {
            const int marks = MarksAt(
                ground, (square_t){square.column + across, square.row + up});
            if (!marks || (marks & SQUARE_CLOSED))
            {
                rings = (int)Int_Min(rings,
                                     Int_Max(Int_Abs(across), Int_Abs(up)) - 1);
            }
        }
    }
    return rings;
}

// With nothing left to look into, it keeps to the open middle of the room, or
// in a passage to where it began: neither leads into a dead end.
static bool ChooseRoomy(ground_t *ground, mind_t *mind, fix_t radius)
{
    choices_t choices;
    ListChoices(&choices, ground, mind, radius, 0);
    square_t best = {0};
    int most = -1;
    while (choices.count > 0 && most < ROOMY_RINGS)
    {
        const square_t square = TakeAny(&choices, mind);
        const int rings = Roominess(ground, square);
        if (rings > most
            && (rings > 0
                || IsWithin(Search_SquareCentre(square), mind->search.centre,
                            SEARCH_SQUARE)))
        {
            best = square;
            most = rings;
        }
    }
    return most >= 0 && FindRoom(ground, best, &mind->search.spot);
}

// It looks at what lies past its radius from the rim, and only once.
static void KeepInside(ground_t *ground, search_t *search, fix_t radius)
{
    if (Vec2_Distance(search->spot, search->centre)
        > radius + SEARCH_SQUARE / 3)
    {
        MarkCleared(ground, SquareAt(search->spot));
        search->spot = Vec2_Moved(
            search->centre, Vec2_Bearing(search->centre, search->spot), radius);
    }
}

// Claims the walk ahead, so that the rest of the squad goes elsewhere.
static void Claim(mind_t *mind)
{
    samples_t samples = SamplesAlong(Mind_Place(mind), mind->search.spot);
    for (int i = 0; i < samples.count; i++)
    {
        Remember(&mind->group->searched, NextSquare(&samples));
    }
}

int Search_PickSpot(mind_t *mind, const world_t *world, const body_t *body)
{
    const bool avoids = Mind_Value(mind, SEARCH_EMPTY_AVOID);
    const bool remembers = Mind_Value(mind, SEARCH_REMEMBER);
    const fix_t radius = FIX(Mind_Value(mind, SEARCH_RADIUS));
    const fix_t horizon = radius + (avoids ? RIM : 0);
    const int unwanted =
        (avoids ? SQUARE_CLEARED : 0) | (remembers ? SQUARE_COVERED : 0);

    ground_t ground;
    OpenGround(&ground, mind, world, body, horizon);
    const bool chosen =
        Choose(&ground, mind, world, horizon, unwanted)
        || (avoids ? ChooseRoomy(&ground, mind, radius)
                   : remembers && Choose(&ground, mind, world, radius, 0));
    mind->search.has_spot = true;
    mind->search.steps_to_pick = chosen ? STEPS_A_PICK : 4 * STEPS_A_PICK;
    if (chosen)
    {
        KeepInside(&ground, &mind->search, radius);
    }
    else
    {
        mind->search.spot = mind->search.centre;
    }
    if (remembers)
    {
        Claim(mind);
    }
    Reach_Free(ground.reach);
    return ground.tried;
}
