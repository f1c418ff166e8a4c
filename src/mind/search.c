#include "mind/search.h"

#include <string.h>

#include "mind/eyes.h"
#include "space/reach.h"

// A pick considers this many squares to each side of the monster. A wider
// search is covered as the monster moves through it.
#define WINDOW_REACH 10
#define WINDOW (2 * WINDOW_REACH + 1)

// The oldest are forgotten beyond this.
#define MOST_REMEMBERED 1024

// A search that starts this long after the squad's last is a new one.
#define SEARCH_GAP (2 * TICS_A_SECOND)

// How many spots REMEMBER weighs against each other.
#define SPOTS_WEIGHED 12

typedef struct
{
    square_t square;
    vec2_t place;
    bool beyond; // just outside the radius: an opening leads there
} spot_t;

// The ground round the monster, for one pick.
typedef struct
{
    square_t corner;
    bool open[WINDOW][WINDOW];
    bool covered[WINDOW][WINDOW];
    bool cleared[WINDOW][WINDOW];
    spot_t spots[WINDOW * WINDOW];
    int count;
} survey_t;

static int32_t SquareIndex(fix_t coordinate)
{
    return coordinate >> __builtin_ctz(SEARCH_SQUARE);
}

static square_t SquareAt(vec2_t place)
{
    return (square_t){SquareIndex(place.x), SquareIndex(place.y)};
}

vec2_t Search_SquareCentre(square_t square)
{
    return (vec2_t){
        Fix_Saturate((int64_t)square.column * SEARCH_SQUARE
                     + SEARCH_SQUARE / 2),
        Fix_Saturate((int64_t)square.row * SEARCH_SQUARE + SEARCH_SQUARE / 2)};
}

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

void Search_Begin(mind_t *mind, const world_t *world)
{
    search_t *search = &mind->search;
    search->centre = Mind_Place(mind);
    search->steps_left = Mind_Value(mind, CHASE_PERSISTENCE);
    search->has_spot = false;
    search->heading = mind->self.facing;
    search->cleared.count = 0;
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

// NULL outside the window.
static bool *Mark(const survey_t *survey, bool marks[WINDOW][WINDOW],
                  square_t square)
{
    const int column = square.column - survey->corner.column;
    const int row = square.row - survey->corner.row;
    return column >= 0 && column < WINDOW && row >= 0 && row < WINDOW
               ? &marks[row][column]
               : NULL;
}

static bool IsMarked(const survey_t *survey, bool marks[WINDOW][WINDOW],
                     square_t square)
{
    const bool *mark = Mark(survey, marks, square);
    return mark && *mark;
}

static void MarkAll(const survey_t *survey, bool marks[WINDOW][WINDOW],
                    const square_list_t *squares)
{
    for (int i = 0; i < squares->count; i++)
    {
        bool *mark = Mark(survey, marks, squares->items[i]);
        if (mark)
        {
            *mark = true;
        }
    }
}

// An alcove off the grid may have room only towards a square's edge.
static bool FindFooting(reach_t *reach, square_t square, vec2_t *place)
{
    static const vec2_t nudges[] = {
        {0, 0}, {FIX(-21), 0}, {FIX(21), 0}, {0, FIX(-21)}, {0, FIX(21)}};
    for (int i = 0; i < COUNT_OF(nudges); i++)
    {
        fix_t walk;
        *place = Vec2_Sum(Search_SquareCentre(square), nudges[i]);
        if (Reach_Distance(reach, *place, &walk))
        {
            return true;
        }
    }
    return false;
}

// Ground that is near only as the crow flies is another place, and left out.
static void Survey(survey_t *survey, const mind_t *mind, const world_t *world,
                   const body_t *body)
{
    const fix_t radius = FIX(Mind_Value(mind, SEARCH_RADIUS));
    const fix_t rim =
        Mind_Value(mind, SEARCH_EMPTY_AVOID) ? 2 * SEARCH_SQUARE : 0;
    const square_t here = SquareAt(Mind_Place(mind));
    const fix_t longest_walk =
        (fix_t)Int_Min(2 * radius + rim, WINDOW * SEARCH_SQUARE);
    const bool whole = radius + rim <= WINDOW_REACH * SEARCH_SQUARE;
    const square_t middle = whole ? SquareAt(mind->search.centre) : here;
    reach_t *reach = Reach_Flood(world->space(), body,
                                 whole ? mind->search.centre : Mind_Place(mind),
                                 longest_walk);

    survey->corner =
        (square_t){middle.column - WINDOW_REACH, middle.row - WINDOW_REACH};
    for (int i = 0; i < WINDOW * WINDOW; i++)
    {
        spot_t spot = {.square = {survey->corner.column + i % WINDOW,
                                  survey->corner.row + i / WINDOW}};
        const vec2_t centre = Search_SquareCentre(spot.square);
        if (Vec2_BoxDistance(centre, mind->search.centre) > radius + rim
            || Vec2_Distance(centre, mind->search.centre) > radius + rim
            || !FindFooting(reach, spot.square, &spot.place))
        {
            continue;
        }
        survey->open[i / WINDOW][i % WINDOW] = true;
        spot.beyond = Vec2_Distance(spot.place, mind->search.centre) > radius;
        if (Vec2_Distance(spot.place, Mind_Place(mind)) >= SEARCH_SQUARE / 2
            && (rim || !spot.beyond))
        {
            survey->spots[survey->count++] = spot;
        }
    }
    Reach_Free(reach);
    MarkAll(survey, survey->covered, &mind->group->searched);
    MarkAll(survey, survey->cleared, &mind->search.cleared);
}

static void Shuffle(survey_t *survey, generator_t *dice)
{
    for (int i = survey->count - 1; i > 0; i--)
    {
        const int other = Generator_Between(dice, 0, i);
        const spot_t spot = survey->spots[i];
        survey->spots[i] = survey->spots[other];
        survey->spots[other] = spot;
    }
}

static bool IsSeenEmpty(survey_t *survey, mind_t *mind, const world_t *world,
                        const spot_t *spot)
{
    bool *cleared = Mark(survey, survey->cleared, spot->square);
    if (!*cleared)
    {
        const space_t *space = world->space();
        const vec3_t feet = {
            spot->place.x, spot->place.y,
            Space_CellFloor(space, Space_CellAt(space, spot->place))};
        *cleared = Eyes_WouldSee(mind, world, feet);
        if (*cleared)
        {
            Remember(&mind->search.cleared, spot->square);
        }
    }
    return *cleared;
}

// How many rings of open squares surround it, up to two.
static int Roominess(survey_t *survey, square_t square)
{
    int rings = 2;
    for (int i = 0; i < 25; i++)
    {
        const int across = i % 5 - 2;
        const int up = i / 5 - 2;
        if (!IsMarked(survey, survey->open,
                      (square_t){square.column + across, square.row + up}))
        {
            rings =
                (int)Int_Min(rings, Int_Max(Int_Abs(across), Int_Abs(up)) - 1);
        }
    }
    return rings;
}

// With nothing left to look into, it keeps to the open middle of the room, or
// in a passage to where it began: neither leads into a dead end.
static void KeepRoomySpots(survey_t *survey, const mind_t *mind)
{
    int most = 0;
    for (int i = 0; i < survey->count; i++)
    {
        most = (int)Int_Max(most, Roominess(survey, survey->spots[i].square));
    }
    int kept = 0;
    for (int i = 0; i < survey->count; i++)
    {
        const spot_t *spot = &survey->spots[i];
        const bool roomy = most > 0
                               ? Roominess(survey, spot->square) == most
                               : Vec2_Distance(spot->place, mind->search.centre)
                                     <= SEARCH_SQUARE;
        if (roomy && !spot->beyond)
        {
            survey->spots[kept++] = *spot;
        }
    }
    survey->count = kept;
}

// Sight lines are costly, so it stops once it has enough to choose from.
static void KeepUnseenSpots(survey_t *survey, mind_t *mind,
                            const world_t *world)
{
    const bool remembers = Mind_Value(mind, SEARCH_REMEMBER);
    int kept = 0;
    for (int i = 0; i < survey->count && kept < (remembers ? SPOTS_WEIGHED : 1);
         i++)
    {
        const spot_t spot = survey->spots[i];
        if (!(remembers && IsMarked(survey, survey->covered, spot.square))
            && !IsSeenEmpty(survey, mind, world, &spot))
        {
            survey->spots[i] = survey->spots[kept];
            survey->spots[kept++] = spot;
        }
    }
    if (kept > 0)
    {
        survey->count = kept;
    }
    else
    {
        KeepRoomySpots(survey, mind);
    }
}

// The percent of a straight walk that is over fresh ground.
static int Freshness(survey_t *survey, vec2_t from, vec2_t to)
{
    const int samples = 1 + Vec2_Distance(from, to) / (SEARCH_SQUARE / 2);
    int fresh = 0;
    for (int i = 1; i <= samples; i++)
    {
        const square_t square = SquareAt(Vec2_Between(from, to, i, samples));
        fresh += IsMarked(survey, survey->open, square)
                 && !IsMarked(survey, survey->covered, square);
    }
    return 100 * fresh / samples;
}

static const spot_t *FreshestSpot(survey_t *survey, const mind_t *mind)
{
    const spot_t *best = &survey->spots[0];
    int best_score = INT32_MIN;
    for (const spot_t *spot = survey->spots;
         spot < survey->spots + survey->count; spot++)
    {
        if (IsMarked(survey, survey->covered, spot->square))
        {
            continue;
        }
        const int score = Freshness(survey, Mind_Place(mind), spot->place);
        if (score > best_score)
        {
            best = spot;
            best_score = score;
        }
    }
    return best;
}

// Claims the walk ahead, so that the rest of the squad goes elsewhere.
static void Claim(mind_t *mind, vec2_t to)
{
    const vec2_t from = Mind_Place(mind);
    const int samples = 1 + Vec2_Distance(from, to) / SEARCH_SQUARE;
    for (int i = 1; i <= samples; i++)
    {
        Remember(&mind->group->searched,
                 SquareAt(Vec2_Between(from, to, i, samples)));
    }
}

void Search_PickSpot(mind_t *mind, const world_t *world, const body_t *body)
{
    search_t *search = &mind->search;
    survey_t *survey = Memory_Allocate(1, sizeof(*survey));
    Survey(survey, mind, world, body);
    Shuffle(survey, &mind->dice);
    if (Mind_Value(mind, SEARCH_EMPTY_AVOID))
    {
        KeepUnseenSpots(survey, mind, world);
    }

    search->has_spot = true;
    search->spot = search->centre;
    if (survey->count > 0)
    {
        const bool remembers = Mind_Value(mind, SEARCH_REMEMBER);
        const spot_t *spot =
            remembers ? FreshestSpot(survey, mind) : &survey->spots[0];
        search->spot = spot->place;
        if (spot->beyond)
        {
            // It looks from the rim, once.
            const fix_t radius = FIX(Mind_Value(mind, SEARCH_RADIUS));
            search->spot =
                Vec2_Moved(search->centre,
                           Vec2_Bearing(search->centre, spot->place), radius);
            Remember(&search->cleared, spot->square);
        }
        if (remembers)
        {
            Claim(mind, search->spot);
        }
    }
    free(survey);
}
