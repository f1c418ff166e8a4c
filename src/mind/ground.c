#include "mind/ground.h"

#include <string.h>

#define MOST_REMEMBERED 1024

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

// Ground that is near only as the crow flies is another place, and left out.
void Ground_Open(ground_t *ground, mind_t *mind, const world_t *world,
                 const body_t *body, fix_t radius)
{
    const bool fits_window = radius <= WINDOW_REACH * SEARCH_SQUARE;
    const vec2_t origin = fits_window ? mind->search.centre : Mind_Place(mind);
    const square_t middle = Ground_SquareAt(origin);

    *ground = (ground_t){
        .space = world->space(),
        .body = body,
        .search = &mind->search,
        .origin = origin,
        .longest_walk = (fix_t)Int_Min(radius + radius / 2 + SEARCH_SQUARE,
                                       WINDOW * SEARCH_SQUARE),
        .corner = {middle.column - WINDOW_REACH, middle.row - WINDOW_REACH}};
    MarkAll(ground, &mind->group->searched, SQUARE_COVERED);
    MarkAll(ground, &mind->search.cleared, SQUARE_CLEARED);
    MarkAll(ground, &mind->search.closed, SQUARE_CLOSED);
}

void Ground_Close(ground_t *ground)
{
    Reach_Free(ground->reach);
}

static bool CanWalkTo(ground_t *ground, vec2_t place)
{
    if (Body_CanWalkNow(ground->space, ground->body, ground->origin, place))
    {
        return true;
    }
    if (!ground->reach)
    {
        ground->reach = Reach_Flood(ground->space, ground->body, ground->origin,
                                    ground->longest_walk);
    }
    fix_t walk;
    return Reach_Distance(ground->reach, place, &walk);
}

// An alcove off the grid may have room only towards a square's edge.
bool Ground_FindFooting(ground_t *ground, square_t square, vec2_t *place)
{
    static const vec2_t nudges[] = {
        {0, 0}, {FIX(-21), 0}, {FIX(21), 0}, {0, FIX(-21)}, {0, FIX(21)}};
    for (int i = 0; i < COUNT_OF(nudges); i++)
    {
        *place = Vec2_Sum(Search_SquareCentre(square), nudges[i]);
        if (!Body_Fits(ground->space, ground->body, *place))
        {
            continue;
        }
        if (CanWalkTo(ground, *place))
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
