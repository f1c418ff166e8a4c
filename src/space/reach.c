#include "space/reach.h"

#include "space/pathfinder.h"

struct reach_s
{
    space_t *space;
    body_t body;
    vec2_t from;
    span_t limit;
    pathfinder_t search; // begun at the first walk that is not straight
};

reach_t *Reach_Flood(space_t *space, const body_t *body, vec2_t from,
                     fix_t limit)
{
    reach_t *reach = Memory_Allocate(1, sizeof(*reach));
    *reach = (reach_t){.space = space,
                       .body = *body,
                       .from = from,
                       .limit = Span_FromFix(Int_Max(limit, 0))};
    Body_NearestFit(space, body, from, body->radius, &reach->from);
    return reach;
}

void Reach_Free(reach_t *reach)
{
    if (reach)
    {
        Pathfinder_Free(&reach->search);
        free(reach);
    }
}

static span_t WalkRound(reach_t *reach, vec2_t to)
{
    pathfinder_t *search = &reach->search;
    if (!search->mesh)
    {
        Pathfinder_Begin(search, reach->space,
                         Mesh_For(reach->space, &reach->body), SEARCH_OUTWARD,
                         reach->from, NULL);
    }
    int visits = 0;
    meeting_t meeting = Pathfinder_Join(search, to);
    Pathfinder_Aim(search, to);
    Pathfinder_Meet(search, &meeting, reach->limit + 1, &visits, INT32_MAX);
    return meeting.length;
}

bool Reach_Distance(reach_t *reach, vec2_t to, fix_t *distance)
{
    span_t length = Plane_Length(reach->from, to);
    if (length <= reach->limit
        && !Body_CanWalkNow(reach->space, &reach->body, reach->from, to))
    {
        length = WalkRound(reach, to);
    }
    *distance = Span_ToFix(length);
    return length <= reach->limit;
}
