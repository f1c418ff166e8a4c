#include "mind/senses/bodies.h"

#include <string.h>

#include "base/edition.h"
#include "mind/senses/evidence.h"

// A look takes up where the monster's last one stopped.
#define BODIES_A_LOOK 8

// One that is still falling may yet vanish, as a lost soul does. After this
// long it has fallen, even if it twitches for ever.
#define FALLING_TIME (2 * TICS_A_SECOND)

// Remains are this near to one of the latest deaths, and come within this long
// of it unless its corpse is still there.
#define REMAINS_RANGE FIX(128)
#define REMAINS_TIME (5 * TICS_A_SECOND)
#define LATEST_DEATHS 256

void Bodies_Add(body_list_t *bodies, const world_t *world, struct mobj_s *mobj)
{
    LIST_PUSH(bodies, (death_t){.died_at = world->now,
                                .place = Vec3_Flat(
                                    world->target_of(mobj).figure.place)});
    world->hold(&bodies->items[bodies->count - 1].mobj, mobj);
}

bool Bodies_Has(const body_list_t *bodies, const struct mobj_s *mobj)
{
    for (int i = 0; i < bodies->count; i++)
    {
        if (bodies->items[i].mobj == mobj)
        {
            return true;
        }
    }
    return false;
}

// A blast may have thrown the corpse far from where it died.
static int64_t DistanceFrom(const death_t *death, const world_t *world,
                            vec2_t place)
{
    const corpse_t corpse = world->corpse_of(death->mobj);
    return Int_Min(Vec2_BoxDistance(place, death->place),
                   corpse.exists ? Vec2_BoxDistance(place, corpse.place)
                                 : INT64_MAX);
}

void Bodies_NoteSpawn(body_list_t *bodies, const world_t *world,
                      struct mobj_s *mobj, remains_t likelihood)
{
    const vec2_t place = world->corpse_of(mobj).place;
    death_t *nearest = NULL;
    int64_t least = REMAINS_RANGE + 1;
    for (int i = (int)Int_Max(bodies->count - LATEST_DEATHS, 0);
         i < bodies->count; i++)
    {
        const int64_t distance = DistanceFrom(&bodies->items[i], world, place);
        if (distance <= least)
        {
            nearest = &bodies->items[i];
            least = distance;
        }
    }
    if (nearest
        && (likelihood >= nearest->likelihood
            || !world->corpse_of(nearest->remains).exists))
    {
        world->hold(&nearest->remains, mobj);
        nearest->likelihood = likelihood;
    }
}

static void Drop(body_list_t *bodies, const world_t *world, int index)
{
    death_t *death = &bodies->items[index];
    world->hold(&death->mobj, NULL);
    world->hold(&death->remains, NULL);
    bodies->count--;
    if (Corrected(CORRECT_ANY_BODY))
    {
        memmove(death, death + 1,
                (size_t)(bodies->count - index) * sizeof(death_t));
    }
    else
    {
        *death = bodies->items[bodies->count];
    }
}

// A monster is listed once for each of its deaths.
static void DropFound(body_list_t *bodies, const world_t *world, int index)
{
    const struct mobj_s *mobj = bodies->items[index].mobj;
    for (int i = bodies->count - 1; i >= 0; i--)
    {
        if (i == index || (mobj && bodies->items[i].mobj == mobj))
        {
            Drop(bodies, world, i);
        }
    }
}

// False if nothing will ever be found of this death. Else `body` is what lies
// there to be seen, or NULL if nothing does yet.
static bool FindBody(const death_t *death, const world_t *world,
                     struct mobj_s **body)
{
    const corpse_t corpse = world->corpse_of(death->mobj);
    if (!Corrected(CORRECT_ANY_BODY) || (corpse.exists && !corpse.dead))
    {
        *body = corpse.still ? death->mobj : NULL;
        return corpse.dead;
    }
    const int32_t age = world->now - death->died_at;
    const corpse_t shown =
        corpse.drawn ? corpse : world->corpse_of(death->remains);
    *body = !shown.drawn || (!shown.still && age < FALLING_TIME) ? NULL
            : corpse.drawn                                       ? death->mobj
                           : death->remains;
    return corpse.exists || shown.exists || age < REMAINS_TIME;
}

static bool Notices(mind_t *mind, const world_t *world, struct mobj_s *mobj)
{
    const target_t body = world->target_of(mobj);
    return Evidence_Notice(mind, world, EVIDENCE_BODY, &body);
}

void Bodies_Look(body_list_t *bodies, mind_t *mind, const world_t *world)
{
    if (!Evidence_IsMinded(mind, EVIDENCE_BODY))
    {
        return;
    }
    for (int looked = 0; looked < BODIES_A_LOOK && looked < bodies->count;
         looked++)
    {
        mind->body_cursor = (mind->body_cursor + 1) % bodies->count;
        struct mobj_s *body;
        if (!FindBody(&bodies->items[mind->body_cursor], world, &body))
        {
            Drop(bodies, world, mind->body_cursor);
        }
        else if (body && Notices(mind, world, body))
        {
            DropFound(bodies, world, mind->body_cursor);
            return;
        }
    }
}

void Bodies_Sync(stream_t *stream, body_list_t *bodies, const world_t *world)
{
    Stream_Count(stream, &bodies->count);
    LIST_RESERVE(bodies, bodies->count);
    for (int i = 0; i < bodies->count; i++)
    {
        death_t *death = &bodies->items[i];
        if (stream->reading)
        {
            *death = (death_t){0};
        }
        world->sync_held(stream, &death->mobj);
        if (Edition_Has(2))
        {
            Time_Sync(stream, &death->died_at);
            Stream_Vec2(stream, &death->place);
            world->sync_held(stream, &death->remains);
            death->likelihood =
                Stream_Enum(stream, death->likelihood, REMAINS_COUNT);
        }
    }
}
