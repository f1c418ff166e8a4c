#include "space/reach.h"

#include "space/pathfinder.h"

struct reach_s
{
    pathfinder_t search;
    span_t limit;

    LIST(reach_spot_t) spots;
};

static void ListSpots(reach_t *reach)
{
    const visit_t *visits = reach->search.visits.items;
    int32_t *spot_of =
        Memory_Allocate(reach->search.visits.count, sizeof(*spot_of));
    spot_of[0] = MAP_NONE;
    for (int i = 1; i < reach->search.settled.count; i++)
    {
        const visit_t *visit = &visits[reach->search.settled.items[i]];
        spot_of[reach->search.settled.items[i]] = reach->spots.count;
        LIST_PUSH(&reach->spots,
                  (reach_spot_t){visit->place, visits[visit->previous].cell,
                                 Span_ToFix(visit->length),
                                 spot_of[visit->previous]});
    }
    free(spot_of);
}

reach_t *Reach_Flood(space_t *space, const body_t *body, vec2_t from,
                     fix_t limit)
{
    reach_t *reach = Memory_Allocate(1, sizeof(*reach));
    reach->limit = Span_FromFix(Int_Max(limit, 0));
    Body_NearestFit(space, body, from, body->radius, &from);
    Pathfinder_Begin(&reach->search, space, Mesh_For(space, body),
                     SEARCH_OUTWARD, from, NULL);
    while (Pathfinder_Horizon(&reach->search) <= reach->limit)
    {
        Pathfinder_Advance(&reach->search);
    }
    ListSpots(reach);
    return reach;
}

void Reach_Free(reach_t *reach)
{
    if (reach)
    {
        Pathfinder_Free(&reach->search);

        LIST_FREE(&reach->spots);
        free(reach);
    }
}

bool Reach_Distance(reach_t *reach, vec2_t to, fix_t *distance)
{
    pathfinder_t *search = &reach->search;
    const vec2_t from = search->visits.items[0].place;
    span_t length = Plane_Length(from, to);
    if (length <= reach->limit
        && !Body_CanWalkNow(search->space, Mesh_Body(search->mesh), from, to))
    {
        Pathfinder_Join(search, to, &length);
    }
    *distance = Span_ToFix(length);
    return length <= reach->limit;
}

int Reach_Spots(const reach_t *reach, const reach_spot_t **spots)
{
    *spots = reach->spots.items;
    return reach->spots.count;
}
