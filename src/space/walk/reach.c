#include "space/walk/reach.h"

#include "space/walk/islands.h"
#include "space/walk/pathfinder.h"

struct reach_s
{
    navmesh_t *navmesh;
    vec2_t from;
    span_t limit;
    int island; // 0 if the body fits nowhere near
    bool begun; // at the first walk that is not straight
    pathfinder_t search;
};

reach_t *Reach_Flood(space_t *space, const body_t *body, vec2_t from,
                     fix_t limit)
{
    reach_t *reach = Memory_Resize(NULL, 1, sizeof(*reach));
    *reach = (reach_t){.navmesh = Navmesh_For(space, body),
                       .limit = Span_FromFix(Int_Max(limit, 0))};
    if (Body_NearestFit(space, body, from, body->radius, &reach->from))
    {
        reach->island =
            Islands_Find(reach->navmesh, Space_CellAt(space, reach->from));
    }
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

void Reach_Outline(const reach_t *reach, fix_t within, reach_marker_t *mark,
                   void *context)
{
    const box_t window = Box_Grown((box_t){reach->from, reach->from}, within);
    const int32_t *cells;
    const int count =
        reach->island ? Island_Cells(reach->navmesh, reach->island, &cells) : 0;
    for (int i = 0; i < count; i++)
    {
        const box_t box = Navmesh_Extent(reach->navmesh, cells[i]);
        if (Box_Meets(box, window))
        {
            mark(context, box.low, box.high);
        }
    }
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
    Pathfinder_Meet(search, &meeting, reach->limit + 1, &visits, INT32_MAX);
    return meeting.length;
}

bool Reach_Distance(reach_t *reach, vec2_t to, fix_t *distance)
{
    const navmesh_t *navmesh = reach->navmesh;
    span_t length = Plane_Length(reach->from, to);
    if (length > reach->limit || !reach->island
        || !Island_Holds(navmesh, reach->island,
                         Space_CellAt(navmesh->space, to)))
    {
        length = SPAN_FAR;
    }
    else if (!Body_CanWalkNow(navmesh->space, &navmesh->body, reach->from, to))
    {
        length = WalkRound(reach, to);
    }
    *distance = Span_ToFix(length);
    return length <= reach->limit;
}
