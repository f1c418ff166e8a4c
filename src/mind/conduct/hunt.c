#include "mind/conduct/hunt.h"

#include <string.h>

#include "mind/conduct/search.h"
#include "mind/senses/view_test.h"
#include "mind/senses/visibility.h"

#define SIDES 4
#define NO_SQUARE (-1)

// He crosses a square in this time, at a little over a walk.
#define TICS_A_SQUARE 6

// Of 256: the likelihood that a square passes to the next.
#define ONWARD 240
#define AGAINST_HEADING 190

// He may move again after hiding: this often, a share seeps to each side.
#define SEEP_INTERVAL TICS_A_SECOND
#define SEEP_SHARE 64

// Less is not worth a look.
#define FAINT (FULL_LIKELIHOOD / 256)

// The heading of an enemy who was lost this recently still counts.
#define HEADING_LASTS (2 * TICS_A_SECOND)
#define UNUSED_TIME (5 * TICS_A_SECOND)

// He may be this much farther off than the middle of his square.
#define SQUARE_DEPTH FIX(32)

#define VIEW_REACH 8 // squares
#define SIGHT_LINES_A_LOOK 24
#define CLAIM_REACH 3 // squares

// See HEARING_WORK_A_TIC.
#define WORK_A_WAY 80
#define WORK_A_SEEP 500
#define WORK_A_SCAN 100
#define WORK_A_VIEW 8
#define WORK_A_SIGHT_LINE 40

// Maps are drawn on a grid, so squares' true middles often lie on walls.
#define OFF_GRID FIX(5)

static const int steps[SIDES] = {1, HUNT_SIDE, -1, -HUNT_SIDE};

// So thin that a doorway off the lattice still lets it through.
static const body_t quarry = {
    .radius = FIX_ONE, .height = FIX(56), .step = FIX(24), .opens_doors = true};

vec2_t Hunt_Place(const hunt_t *hunt, int index)
{
    const square_t square = {hunt->corner.column + index % HUNT_SIDE,
                             hunt->corner.row + index / HUNT_SIDE};
    return Vec2_Sum(Search_SquareCentre(square),
                    (vec2_t){OFF_GRID, OFF_GRID - FIX(2)});
}

static int IndexOf(const hunt_t *hunt, int column, int row)
{
    column -= hunt->corner.column;
    row -= hunt->corner.row;
    return (unsigned)column < HUNT_SIDE && (unsigned)row < HUNT_SIDE
               ? row * HUNT_SIDE + column
               : NO_SQUARE;
}

static int IndexAt(const hunt_t *hunt, vec2_t place, int across, int up)
{
    return IndexOf(hunt, (place.x >> SEARCH_SQUARE_BITS) + across,
                   (place.y >> SEARCH_SQUARE_BITS) + up);
}

// The rim is never within, so no step leads out of the map.
static bool IsWithinRadius(const hunt_t *hunt, int index)
{
    const int across = index % HUNT_SIDE - HUNT_REACH;
    const int up = index / HUNT_SIDE - HUNT_REACH;
    return across * across + up * up <= hunt->radius * hunt->radius;
}

// The squares round a place that a straight walk leads to. Returns how many.
static int SquaresBeside(const hunt_t *hunt, const world_t *world, vec2_t place,
                         int indices[SIDES])
{
    const vec2_t low =
        Vec2_Sum(place, (vec2_t){-SEARCH_SQUARE / 2, -SEARCH_SQUARE / 2});
    int count = 0;
    for (int i = 0; i < SIDES; i++)
    {
        const int index = IndexAt(hunt, low, i % 2, i / 2);
        if (index != NO_SQUARE && IsWithinRadius(hunt, index)
            && Body_CanWalk(world->space(), &quarry, place,
                            Hunt_Place(hunt, index)))
        {
            indices[count++] = index;
        }
    }
    return count;
}

static void Reach(hunt_t *hunt, int index, int likelihood)
{
    hunt_square_t *square = &hunt->squares[index];
    if (square->prior == 0 && hunt->tail < HUNT_SQUARES)
    {
        square->prior = square->likelihood =
            (uint16_t)Int_Max(likelihood, 2 * FAINT);
        hunt->queue[hunt->tail++] = (uint16_t)index;
    }
}

void Hunt_Begin(mind_t *mind, const world_t *world)
{
    group_t *group = mind->group;
    if (group->hunt && group->hunt->news_at >= mind->belief.time)
    {
        group->hunt->used_at = world->now;
        return;
    }
    group->hunt =
        group->hunt ? group->hunt : Memory_Allocate(1, sizeof(hunt_t));

    // If it could not get there, it hunts through the ground that it is on.
    const bool there =
        Vec2_Distance(Mind_Place(mind), mind->belief.goal) <= 2 * SEARCH_SQUARE;
    const vec2_t origin = there ? mind->belief.goal : Mind_Place(mind);
    hunt_t *hunt = group->hunt;
    memset(hunt, 0, sizeof(*hunt));
    hunt->corner = (square_t){(origin.x >> SEARCH_SQUARE_BITS) - HUNT_REACH,
                              (origin.y >> SEARCH_SQUARE_BITS) - HUNT_REACH};
    hunt->radius =
        (int32_t)Int_Clamp(FIX(Mind_Value(mind, SEARCH_RADIUS)) / SEARCH_SQUARE,
                           1, HUNT_REACH - 1);
    hunt->news_at = hunt->spread_until = mind->belief.time;
    hunt->used_at = hunt->seeped_at = world->now;
    hunt->leans = mind->belief.time - group->heading_at <= HEADING_LASTS;
    hunt->heading = group->heading;

    int seeds[SIDES];
    int count = SquaresBeside(hunt, world, origin, seeds);
    count = count ? count : SquaresBeside(hunt, world, Mind_Place(mind), seeds);
    for (int i = 0; i < count; i++)
    {
        Reach(hunt, seeds[i], FULL_LIKELIHOOD);
    }
    hunt->ring_end = hunt->tail;
}

static void SpreadFrom(hunt_t *hunt, const world_t *world, int index, int *work)
{
    hunt_square_t *square = &hunt->squares[index];
    for (int side = 0; side < SIDES && IsWithinRadius(hunt, index); side++)
    {
        const int next = index + steps[side];
        if (square->known >> side & 1 || !IsWithinRadius(hunt, next))
        {
            continue;
        }
        const int back = 1 << (side + 2) % SIDES;
        *work -= WORK_A_WAY;
        hunt->squares[next].known |= back;
        if (!Body_CanWalk(world->space(), &quarry, Hunt_Place(hunt, index),
                          Hunt_Place(hunt, next)))
        {
            continue;
        }
        square->open |= 1 << side;
        hunt->squares[next].open |= back;
        const bool against =
            hunt->leans
            && Angle_Between(hunt->heading, (bam_t)side * BAM_90)
                   > BAM_90 + BAM_45 / 2;
        Reach(hunt, next,
              square->prior * (against ? AGAINST_HEADING : ONWARD) / 256);
    }
}

static void Spread(hunt_t *hunt, const world_t *world, int *work)
{
    while (hunt->head<hunt->tail && * work> 0
           && world->now - hunt->spread_until >= TICS_A_SQUARE)
    {
        SpreadFrom(hunt, world, hunt->queue[hunt->head++], work);
        if (hunt->head >= hunt->ring_end)
        {
            hunt->ring_end = hunt->tail;
            hunt->spread_until += TICS_A_SQUARE;
        }
    }
}

// Only eastward and northward, so that each way is taken once.
static void Seep(hunt_t *hunt)
{
    for (int i = 0; i < hunt->tail; i++)
    {
        const int index = hunt->queue[i];
        hunt_square_t *square = &hunt->squares[index];
        for (int side = 0; side < 2 && IsWithinRadius(hunt, index); side++)
        {
            hunt_square_t *next = square + steps[side];
            const int flow =
                square->open >> side & 1
                    ? (square->likelihood - next->likelihood) / SEEP_SHARE
                    : 0;
            square->likelihood = (uint16_t)(square->likelihood - flow);
            next->likelihood = (uint16_t)(next->likelihood + flow);
        }
    }
}

// Whether he would show there, if it faced that way and nothing stood between.
static bool IsLitEnough(const mind_t *mind, const world_t *world, vec2_t place)
{
    const fix_t distance = Vec2_Distance(Mind_Place(mind), place);
    const int light = world->light_at(place) + ViewTest_LightBonus(mind);
    return distance <= SEARCH_SQUARE * 3 / 4 || !Mind_Has(mind, SET_VISION)
           || Visibility_IsEnough(
               mind->senses,
               Visibility_Of(mind->senses, light, distance + SQUARE_DEPTH));
}

// The squares that it has a line to, and could see by turning.
typedef struct
{
    int count;
    int lines_left;
    uint16_t indices[SIGHT_LINES_A_LOOK];
    bam_t bearings[SIGHT_LINES_A_LOOK];
} prospect_t;

static void Consider(prospect_t *prospect, const mind_t *mind,
                     const world_t *world, int index, int *work)
{
    const hunt_t *hunt = mind->group->hunt;
    if (index == NO_SQUARE || hunt->squares[index].likelihood < FAINT
        || prospect->lines_left == 0)
    {
        return;
    }
    const vec2_t place = Hunt_Place(hunt, index);
    *work -= WORK_A_VIEW;
    if (!IsLitEnough(mind, world, place))
    {
        return;
    }
    const space_t *space = world->space();
    const vec3_t feet = {place.x, place.y,
                         Space_CellFloor(space, Space_CellAt(space, place))};
    prospect->lines_left--;
    *work -= WORK_A_SIGHT_LINE;
    if (world->place_in_sight(mind->self.figure.mobj, feet))
    {
        prospect->indices[prospect->count] = (uint16_t)index;
        prospect->bearings[prospect->count++] =
            Vec2_Bearing(Mind_Place(mind), place);
    }
}

// The nearest rings come first. A far ring is taken at one look in two, so that
// squares behind a wall do not use up every look's sight lines.
static void Survey(prospect_t *prospect, mind_t *mind, const world_t *world,
                   int *work)
{
    *prospect = (prospect_t){.lines_left = SIGHT_LINES_A_LOOK};
    *work -= WORK_A_SCAN;
    for (int ring = 0; ring <= VIEW_REACH && prospect->lines_left > 0; ring++)
    {
        const bool skipped = ring > 2 && Random_Percent(&mind->dice, 50);
        for (int up = -ring; up <= ring && !skipped; up++)
        {
            const int stride = Int_Abs(up) == ring ? 1 : 2 * ring;
            for (int across = -ring; across <= ring; across += stride)
            {
                Consider(
                    prospect, mind, world,
                    IndexAt(mind->group->hunt, Mind_Place(mind), across, up),
                    work);
            }
        }
    }
}

static void Wipe(const prospect_t *prospect, const mind_t *mind, int32_t now)
{
    for (int i = 0; i < prospect->count; i++)
    {
        if (Angle_Between(prospect->bearings[i], mind->self.facing)
            <= ViewTest_HalfField(mind, now))
        {
            mind->group->hunt->squares[prospect->indices[i]].likelihood = 0;
        }
    }
}

// It checks its corners: as it walks, it turns to the likeliest square that it
// has not had in view.
static void CheckCorner(const prospect_t *prospect, mind_t *mind, int32_t now)
{
    int most = FAINT;
    for (int i = 0; i < prospect->count; i++)
    {
        const int likelihood =
            mind->group->hunt->squares[prospect->indices[i]].likelihood;
        if (likelihood > most)
        {
            most = likelihood;
            mind->self.facing = prospect->bearings[i];
        }
    }
    if (most > FAINT)
    {
        Wipe(prospect, mind, now);
        Mind_Recheck(mind, now);
    }
}

static bool Hunts(const mind_t *mind)
{
    return mind->mode == MODE_SEARCH && mind->style == CHASE_HUNT;
}

void Hunt_OnLook(mind_t *mind, const world_t *world, int *work)
{
    hunt_t *hunt = mind->group->hunt;
    if (hunt && Hunts(mind))
    {
        hunt->used_at = world->now;
    }
    if (hunt && world->now - hunt->used_at > UNUSED_TIME)
    {
        free(hunt);
        mind->group->hunt = NULL;
    }
    else if (hunt && Hunts(mind) && *work > 0)
    {
        Spread(hunt, world, work);
        if (world->now - hunt->seeped_at >= SEEP_INTERVAL)
        {
            hunt->seeped_at = world->now;
            *work -= WORK_A_SEEP;
            Seep(hunt);
        }
        const int spot = IndexAt(hunt, mind->search.spot, 0, 0);
        const bool wanted = spot != NO_SQUARE && hunt->squares[spot].likelihood;
        prospect_t prospect;
        Survey(&prospect, mind, world, work);
        Wipe(&prospect, mind, world->now);
        CheckCorner(&prospect, mind, world->now);
        if (spot != NO_SQUARE && wanted
            && hunt->squares[spot].likelihood < FAINT)
        {
            mind->search.has_spot = false;
        }
    }
}

void Hunt_LeaveSpot(mind_t *mind)
{
    hunt_t *hunt = mind->group->hunt;
    const int spot = hunt ? IndexAt(hunt, mind->search.spot, 0, 0) : NO_SQUARE;
    if (spot != NO_SQUARE && Hunts(mind) && mind->search.has_spot)
    {
        hunt->squares[spot].likelihood = 0;
    }
}

// Marks the squares that a short walk joins to the other hunters' spots.
static void MarkClaims(const hunt_t *hunt, const mind_t *mind,
                       uint8_t walks[HUNT_SQUARES], uint16_t *queue, int *count)
{
    const mind_list_t *members = &mind->group->members;
    for (int i = 0; i < members->count; i++)
    {
        const mind_t *other = members->items[i];
        const int spot = other != mind && Hunts(other) && other->search.has_spot
                             ? IndexAt(hunt, other->search.spot, 0, 0)
                             : NO_SQUARE;
        if (spot != NO_SQUARE && !walks[spot])
        {
            walks[spot] = 1;
            queue[(*count)++] = (uint16_t)spot;
        }
    }
}

// A breadth-first search from the queued squares, whose walk is 1. Returns how
// many are in the queue then. A walk of 0 is out of reach.
static int MeasureWalks(const hunt_t *hunt, uint8_t walks[HUNT_SQUARES],
                        uint16_t *queue, int count, int longest)
{
    for (int i = 0; i < count && walks[queue[i]] < longest; i++)
    {
        const int index = queue[i];
        for (int side = 0; side < SIDES && IsWithinRadius(hunt, index); side++)
        {
            const int next = index + steps[side];
            if (hunt->squares[index].open >> side & 1 && !walks[next])
            {
                walks[next] = walks[index] + 1;
                queue[count++] = (uint16_t)next;
            }
        }
    }
    return count;
}

// Its own likelihood, and that of the squares that it opens on.
static int Promise(const hunt_t *hunt, int index)
{
    const hunt_square_t *square = &hunt->squares[index];
    int sum = square->likelihood;
    for (int side = 0; side < SIDES && IsWithinRadius(hunt, index); side++)
    {
        sum += square->open >> side & 1 ? square[steps[side]].likelihood : 0;
    }
    return square->likelihood < FAINT ? 0 : sum;
}

bool Hunt_PickSpot(mind_t *mind, const world_t *world)
{
    const hunt_t *hunt = mind->group->hunt;
    if (!hunt)
    {
        return false;
    }
    uint16_t queue[HUNT_SQUARES];
    uint8_t claims[HUNT_SQUARES] = {0};
    int count = 0;
    MarkClaims(hunt, mind, claims, queue, &count);
    MeasureWalks(hunt, claims, queue, count, 1 + CLAIM_REACH);

    uint8_t walks[HUNT_SQUARES] = {0};
    int starts[SIDES];
    count = SquaresBeside(hunt, world, Mind_Place(mind), starts);
    for (int i = 0; i < count; i++)
    {
        walks[starts[i]] = 1;
        queue[i] = (uint16_t)starts[i];
    }
    count = MeasureWalks(hunt, walks, queue, count, UINT8_MAX);

    int best = NO_SQUARE;
    int most = 0;
    for (int i = 0; i < count; i++)
    {
        const int index = queue[i];
        const int worth = Promise(hunt, index) * (claims[index] ? 8 : 256)
                          / (walks[index] + 2);
        if (worth > most)
        {
            best = index;
            most = worth;
        }
    }
    if (best != NO_SQUARE)
    {
        mind->search.spot = Hunt_Place(hunt, best);
        mind->search.has_spot = true;
    }
    return best != NO_SQUARE;
}

static void SyncSquares(stream_t *stream, hunt_t *hunt)
{
    for (int i = 0; i < hunt->tail; i++)
    {
        int32_t index = hunt->queue[i];
        Stream_Range(stream, &index, 0, HUNT_SQUARES - 1);
        hunt->queue[i] = (uint16_t)index;
        hunt_square_t *square = &hunt->squares[index];
        uint32_t both = (uint32_t)square->prior << 16 | square->likelihood;
        Stream_Unsigned(stream, &both);
        square->prior = (uint16_t)(both >> 16);
        square->likelihood = (uint16_t)both;
    }
    for (int i = 0; i < HUNT_SQUARES; i++)
    {
        hunt_square_t *square = &hunt->squares[i];
        uint8_t sides = (uint8_t)(square->known << SIDES | square->open);
        Stream_Bytes(stream, &sides, 1);
        square->known = sides >> SIDES;
        square->open = sides & ((1 << SIDES) - 1);
    }
}

void Hunt_Sync(stream_t *stream, group_t *group)
{
    Stream_Unsigned(stream, &group->heading);
    Time_Sync(stream, &group->heading_at);
    bool hunts = group->hunt != NULL;
    Stream_Bool(stream, &hunts);
    if (!hunts)
    {
        return;
    }
    group->hunt =
        group->hunt ? group->hunt : Memory_Allocate(1, sizeof(hunt_t));
    hunt_t *hunt = group->hunt;
    Stream_Range(stream, &hunt->corner.column, INT16_MIN, INT16_MAX);
    Stream_Range(stream, &hunt->corner.row, INT16_MIN, INT16_MAX);
    Stream_Range(stream, &hunt->radius, 1, HUNT_REACH - 1);
    Time_Sync(stream, &hunt->news_at);
    Time_Sync(stream, &hunt->used_at);
    Stream_Bool(stream, &hunt->leans);
    Stream_Unsigned(stream, &hunt->heading);
    Time_Sync(stream, &hunt->spread_until);
    Time_Sync(stream, &hunt->seeped_at);
    Stream_Range(stream, &hunt->tail, 0, HUNT_SQUARES);
    Stream_Range(stream, &hunt->head, 0, hunt->tail);
    Stream_Range(stream, &hunt->ring_end, 0, hunt->tail);
    SyncSquares(stream, hunt);
}
