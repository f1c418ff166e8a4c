// Patrol routes that a guard cannot find or follow.

#include "woof/stealth/patrols.h"
#include "mind/conduct/patrol.h"
#include "space/walk/reach.h"
#include "tools/check/check.h"
#include "woof/core/names.h"
#include "woof/level/terrain.h"
#include "woof/object/classes.h"
#include "woof/object/placed.h"
#include "woof/remote/inspect.h"
#include "woof/remote/maps.h"
#include "woof/stealth/world.h"

#define LONGEST_WALK FIX(30000)
#define NEAR_ENOUGH FIX(64) // to a point that is too close to a wall

typedef enum
{
    POINT_UNUSED,
    POINT_WALKED,
    POINT_UNREACHABLE,
    POINT_UNWALKED,
} point_use_t;

typedef struct
{
    position_t position;
    const patrol_map_t *map;
    point_use_t *uses; // by point
} survey_t;

static bool CanReach(reach_t *reach, const body_t *body, vec2_t point)
{
    vec2_t place;
    fix_t distance;
    return Body_NearestFit(Terrain_Space(), body, point, NEAR_ENOUGH, &place)
           && Reach_Distance(reach, place, &distance);
}

bool Advice_CanWalk(const body_t *body, vec2_t *from, vec2_t point)
{
    reach_t *reach = Reach_Begin(Terrain_Space(), body, *from, LONGEST_WALK);
    const bool can = CanReach(reach, body, point);
    Reach_Free(reach);
    return can
           && Body_NearestFit(Terrain_Space(), body, point, NEAR_ENOUGH, from);
}

// A mission's route may borrow the map's points. It has advice of its own.
static void NoteBorrowed(survey_t *survey, const thing_change_t *change)
{
    for (int i = 0; i < change->route.count; i++)
    {
        const placement_t *thing = Placed_Thing(change->route.items[i]);
        for (int point = 0; thing && point < survey->map->count; point++)
        {
            if (Vec2_Equal(survey->map->items[point].place, thing->place))
            {
                survey->uses[point] = POINT_WALKED;
            }
        }
    }
}

static void FollowRoute(survey_t *survey, const struct mobj_s *guard,
                        vec2_t post, int first)
{
    const body_t body = Terrain_Body(guard);
    reach_t *reach = Reach_Begin(Terrain_Space(), &body, post, LONGEST_WALK);
    int index = first;
    for (int step = 0; index != NO_POINT && step < survey->map->count; step++)
    {
        const patrol_point_t *point = &survey->map->items[index];
        if (survey->uses[index] != POINT_UNREACHABLE)
        {
            survey->uses[index] = POINT_WALKED;
            if (!CanReach(reach, &body, point->place))
            {
                survey->uses[index] = POINT_UNREACHABLE;
                ADVISE(survey->position,
                       "broken patrol route: %s cannot walk to the PatrolPoint "
                       "at (%d, %d)",
                       Name_Of(guard).text, Fix_Round(point->place.x),
                       Fix_Round(point->place.y));
            }
        }
        index = point->next;
    }
    Reach_Free(reach);
}

static void AdviseOnGuard(survey_t *survey, const struct mobj_s *guard)
{
    const vec2_t post = Vec3_Flat(Inspect_Body(guard).place);
    const int first = Patrol_Join(survey->map, post).first;
    if (first == NO_POINT)
    {
        // EXTEND MONSTERS gives +PATROL to all, for the few that get a route.
        if (!loaded.library->monster_senses.senses.value[PATROLS])
        {
            ADVISE(survey->position,
                   "broken patrol route: %s, a %s at (%d, %d), has +PATROL but "
                   "no PatrolPoint within %d",
                   Name_Of(guard).text, Class_Name(Maps_TypeOf(guard)),
                   Fix_Round(post.x), Fix_Round(post.y),
                   Fix_Round(PATROL_JOIN_RANGE));
        }
        return;
    }
    const patrol_point_t *point = &survey->map->items[first];
    if (point->next == NO_POINT && point->walled_off != NO_POINT)
    {
        const vec2_t beyond = survey->map->items[point->walled_off].place;
        survey->uses[point->walled_off] = POINT_UNREACHABLE;
        ADVISE(survey->position,
               "broken patrol route: %s cannot walk to the PatrolPoint at (%d, "
               "%d), which is behind a wall",
               Name_Of(guard).text, Fix_Round(beyond.x), Fix_Round(beyond.y));
    }
    else if (point->next == NO_POINT)
    {
        ADVISE(survey->position,
               "broken patrol route: %s starts at the PatrolPoint at (%d, %d), "
               "which faces no other within 30 degrees",
               Name_Of(guard).text, Fix_Round(point->place.x),
               Fix_Round(point->place.y));
    }
    FollowRoute(survey, guard, post, first);
}

// Once for each route: one that runs into a route already named is part of it.
static void AdviseOnUnwalked(survey_t *survey, int first)
{
    const patrol_point_t *points = survey->map->items;
    int end = first;
    for (int step = 0; step < survey->map->count && end != NO_POINT
                       && survey->uses[end] == POINT_UNUSED;
         step++)
    {
        end = points[end].next;
    }
    if (end == NO_POINT || survey->uses[end] != POINT_UNWALKED)
    {
        ADVISE(survey->position,
               "broken patrol route: no guard comes to the PatrolPoint at (%d, "
               "%d)",
               Fix_Round(points[first].place.x),
               Fix_Round(points[first].place.y));
    }
    for (int i = first; i != NO_POINT && survey->uses[i] == POINT_UNUSED;
         i = points[i].next)
    {
        survey->uses[i] = POINT_UNWALKED;
    }
}

void Advice_OnPatrols(position_t map)
{
    Patrols_Update();
    survey_t survey = {map, World_Patrols(), NULL};
    survey.uses = Memory_Allocate(survey.map->count + 1, sizeof(*survey.uses));
    bool peopled = false; // a map with no monster is a stage for scenarios
    for (const struct mobj_s *mobj = Inspect_Next(NULL); mobj;
         mobj = Inspect_Next(mobj))
    {
        const senses_t *senses = Placed_Senses(mobj);
        const thing_change_t *change = Placed_Change(mobj);
        peopled |= Inspect_IsMonster(mobj);
        if (change && change->route.count > 0)
        {
            NoteBorrowed(&survey, change);
        }
        else if (senses && senses->value[PATROLS])
        {
            AdviseOnGuard(&survey, mobj);
        }
    }
    for (int i = 0; peopled && i < survey.map->count; i++)
    {
        if (survey.uses[i] == POINT_UNUSED)
        {
            AdviseOnUnwalked(&survey, i);
        }
    }
    free(survey.uses);
}
