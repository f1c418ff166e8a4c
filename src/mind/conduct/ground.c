#include "mind/conduct/ground.h"

#include <string.h>

#define MOST_REMEMBERED 1024

// How far from the middle of its square a footing may be.
#define NUDGE FIX(21)

void Ground_Remember(square_list_t *squares, square_t square)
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
    if (Ground_InWindow(ground, square))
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

// The squares in which a footing could lie within a box.
static void OpenSquares(void *context, vec2_t from, vec2_t to)
{
    ground_t *ground = context;
    const fix_t margin = SEARCH_SQUARE / 2 - NUDGE - FIX_ONE;
    const square_t low =
        Ground_SquareAt(Vec2_Sum(from, (vec2_t){margin, margin}));
    const square_t high =
        Ground_SquareAt(Vec2_Sum(to, (vec2_t){-margin, -margin}));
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

// Ground that is near only as the crow flies is another place, and left out.
void Ground_Open(ground_t *ground, mind_t *mind, const world_t *world,
                 const body_t *body, fix_t radius)
{
    const bool fits_window = radius <= WINDOW_REACH * SEARCH_SQUARE;
    const vec2_t origin = fits_window ? mind->search.centre : Mind_Place(mind);
    const square_t middle = Ground_SquareAt(origin);
    const fix_t longest_walk = (fix_t)Int_Min(
        radius + radius / 2 + SEARCH_SQUARE, WINDOW * SEARCH_SQUARE);

    *ground = (ground_t){
        .space = world->space(),
        .body = body,
        .search = &mind->search,
        .reach = Reach_Flood(world->space(), body, origin, longest_walk),
        .corner = {middle.column - WINDOW_REACH, middle.row - WINDOW_REACH}};
    memset(ground->marks, SQUARE_CLOSED, sizeof(ground->marks));
    Reach_Outline(ground->reach,
                  Fix_Saturate((int64_t)radius + body->radius + SEARCH_SQUARE),
                  OpenSquares, ground);
    MarkAll(ground, &mind->group->searched, SQUARE_COVERED);
    MarkAll(ground, &mind->search.cleared, SQUARE_CLEARED);
    MarkAll(ground, &mind->search.closed, SQUARE_CLOSED);
}

void Ground_Close(ground_t *ground)
{
    Reach_Free(ground->reach);
}

// An alcove off the grid may have room only towards a square's edge.
bool Ground_FindFooting(ground_t *ground, square_t square, vec2_t *place)
{
    static const vec2_t nudges[] = {
        {0, 0}, {-NUDGE, 0}, {NUDGE, 0}, {0, -NUDGE}, {0, NUDGE}};
    fix_t walk;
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
    Ground_Remember(&ground->search->closed, square);
    return false;
}

void Ground_MarkCleared(ground_t *ground, square_t square)
{
    Mark(ground, square, SQUARE_CLEARED);
    Ground_Remember(&ground->search->cleared, square);
}
