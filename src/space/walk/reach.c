#include "space/walk/reach.h"

#include "space/walk/islands.h"
#include "space/walk/pathfinder.h"
#include "space/walk/regions.h"

// For one tic. Past twice this, distances are only guessed.
#define REACH_WORK 1200000

#define MOST_OUTLINED 1000 // cells
#define OUTLINE_WORK 500   // for each

struct reach_s
{
    navmesh_t *navmesh;
    vec2_t from;
    span_t limit;
    int island; // 0 if the body fits nowhere near
    bool begun; // at the first walk that is not straight
    pathfinder_t search;
};

static bool MayWork(space_t *space, int64_t budget)
{
    return !Walking_Of(space)->in_tic
           || Work_IsUnder(space, WORK_REACH, budget);
}

bool Reach_HasBudget(space_t *space)
{
    return MayWork(space, REACH_WORK);
}

reach_t *Reach_Begin(space_t *space, const body_t *body, vec2_t from,
                     fix_t limit)
{
    const work_account_t account = Work_ChargeTo(space, WORK_REACH);
    reach_t *reach = Memory_Resize(NULL, 1, sizeof(*reach));
    *reach = (reach_t){.navmesh = Navmesh_For(space, body),
                       .limit = Span_FromFix(Int_Max(limit, 0))};
    if (Body_NearestFit(space, body, from, body->radius, &reach->from))
    {
        const int cell = Space_CellAt(space, reach->from);
        reach->island = Corrected(CORRECT_ROUTE_WORK)
                            ? Region_Of(reach->navmesh, cell)
                            : Islands_Find(reach->navmesh, cell);
    }
    Work_ChargeTo(space, account);
    return reach;
}

void Reach_Free(reach_t *reach)
{
    if (reach && reach->begun)
    {
        Pathfinder_Free(reach->navmesh->spare_search);
        *reach->navmesh->spare_search = reach->search;
    }
    free(reach);
}

// A breadth-first search of the cells within the limit. Returns how many it has
// listed, or MOST_OUTLINED if there may be more.
static int ListCells(const reach_t *reach, int32_t cells[MOST_OUTLINED])
{
    const navmesh_t *navmesh = reach->navmesh;
    space_t *space = navmesh->space;
    const box_t near =
        Box_Grown((box_t){reach->from, reach->from}, Span_ToFix(reach->limit));
    uint8_t *listed = Memory_Allocate(space->map.leaf_count / 8 + 1, 1);
    int count = 0;
    cells[count++] = Space_CellAt(space, reach->from);
    listed[cells[0] / 8] = 1 << cells[0] % 8;
    for (int at = 0; at < count; at++)
    {
        const portal_t *portals;
        const int portal_count = Space_Portals(space, cells[at], &portals);
        for (int i = 0; i < portal_count && count < MOST_OUTLINED; i++)
        {
            const int cell = portals[i].cell;
            if (!(listed[cell / 8] >> cell % 8 & 1)
                && Box_Meets(near, Box_Of(portals[i].left, portals[i].right))
                && !Portal_Bars(&space->map, &navmesh->body, &portals[i]))
            {
                listed[cell / 8] |= 1 << cell % 8;
                cells[count++] = cell;
            }
        }
    }
    free(listed);
    Walking_Of(space)->spent[WORK_REACH] += count * OUTLINE_WORK;
    return count;
}

void Reach_Outline(const reach_t *reach, fix_t within, reach_marker_t *mark,
                   void *context)
{
    const box_t window = Box_Grown((box_t){reach->from, reach->from}, within);
    int32_t listed[MOST_OUTLINED];
    const int32_t *cells = listed;
    int count = 0;
    if (reach->island && !Corrected(CORRECT_ROUTE_WORK))
    {
        count = Island_Cells(reach->navmesh, reach->island, &cells);
    }
    else if (reach->island)
    {
        count = MayWork(reach->navmesh->space, 2 * REACH_WORK)
                    ? ListCells(reach, listed)
                    : MOST_OUTLINED;
        if (count == MOST_OUTLINED)
        {
            mark(context, window.low, window.high);
            return;
        }
    }
    for (int i = 0; i < count; i++)
    {
        const box_t box = Navmesh_Extent(reach->navmesh, cells[i]);
        if (Box_Meets(box, window))
        {
            mark(context, box.low, box.high);
        }
    }
}

static span_t Guess(const reach_t *reach, vec2_t to)
{
    return Vec2_Equal(Space_LastOpen(reach->navmesh->space, reach->from, to, 0),
                      to)
               ? Plane_Length(reach->from, to)
               : SPAN_FAR;
}

static span_t WalkRound(reach_t *reach, vec2_t to)
{
    pathfinder_t *search = &reach->search;
    if (!reach->begun)
    {
        reach->begun = true;
        *search = *reach->navmesh->spare_search;
        *reach->navmesh->spare_search = (pathfinder_t){0};
        Pathfinder_Begin(search, reach->navmesh, SEARCH_OUTWARD, reach->from,
                         NULL);
    }
    int visits = 0;
    meeting_t meeting = Pathfinder_Join(search, to);
    Pathfinder_Aim(search, to);
    if (Walking_Of(search->space)->in_tic)
    {
        Pathfinder_Allow(search, 2 * REACH_WORK - Work_Spent(search->space));
    }
    Pathfinder_Meet(search, &meeting, reach->limit + 1, &visits, INT32_MAX);
    return meeting.visit == MAP_NONE
                   && Pathfinder_Horizon(search) <= reach->limit
               ? Guess(reach, to)
               : meeting.length;
}

static bool IsOnItsIsland(const reach_t *reach, vec2_t place)
{
    const int cell = Space_CellAt(reach->navmesh->space, place);
    return Corrected(CORRECT_ROUTE_WORK)
               ? Region_Of(reach->navmesh, cell) == reach->island
               : Island_Holds(reach->navmesh, reach->island, cell);
}

bool Reach_Distance(reach_t *reach, vec2_t to, fix_t *distance)
{
    space_t *space = reach->navmesh->space;
    const work_account_t account = Work_ChargeTo(space, WORK_REACH);
    span_t length = Plane_Length(reach->from, to);
    if (length > reach->limit || !reach->island || !IsOnItsIsland(reach, to))
    {
        length = SPAN_FAR;
    }
    else if (!MayWork(space, 2 * REACH_WORK))
    {
        length = Guess(reach, to);
    }
    else if (!Body_CanWalkNow(space, &reach->navmesh->body, reach->from, to))
    {
        length = WalkRound(reach, to);
    }
    Work_ChargeTo(space, account);
    *distance = Span_ToFix(length);
    return length <= reach->limit;
}
