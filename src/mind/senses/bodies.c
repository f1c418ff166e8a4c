#include "mind/senses/bodies.h"

#include "mind/conduct/modes.h"
#include "mind/senses/view_test.h"

// A look takes up where the monster's last one stopped.
#define BODIES_A_LOOK 8

void Bodies_Add(body_list_t *bodies, const world_t *world, struct mobj_s *mobj)
{
    LIST_PUSH(bodies, NULL);
    world->hold(&bodies->items[bodies->count - 1], mobj);
}

static void Drop(body_list_t *bodies, const world_t *world, int index)
{
    world->hold(&bodies->items[index], NULL);
    bodies->items[index] = bodies->items[--bodies->count];
}

// A monster is listed once for each of its deaths.
static void DropAll(body_list_t *bodies, const world_t *world,
                    const struct mobj_s *mobj)
{
    for (int i = bodies->count - 1; i >= 0; i--)
    {
        if (bodies->items[i] == mobj)
        {
            Drop(bodies, world, i);
        }
    }
}

static bool Notices(mind_t *mind, const world_t *world, struct mobj_s *mobj)
{
    const target_t body = world->target_of(mobj);
    const view_t view = ViewTest_View(mind, world, &body);
    if (!View_Shows(view))
    {
        return false;
    }
    Events_Tell(&(sense_event_t){.kind = EVENT_BODY_FOUND,
                                 .who = mind->self.figure.mobj,
                                 .source = mobj});
    const belief_t belief =
        Belief_Exact(mind->belief.slot, body.figure.place, world->now);
    Modes_Learn(mind, world, &belief,
                ViewTest_Cause(mind, &body, view, CAUSE_SAW_BODY));
    return true;
}

void Bodies_Look(body_list_t *bodies, mind_t *mind, const world_t *world)
{
    if (!Mind_Value(mind, NOTICES_CORPSES) || mind->in_ambush
        || mind->mode == MODE_FIGHT || mind->mode == MODE_PURSUE)
    {
        return;
    }
    for (int looked = 0; looked < BODIES_A_LOOK && looked < bodies->count;
         looked++)
    {
        mind->body_cursor = (mind->body_cursor + 1) % bodies->count;
        struct mobj_s *mobj = bodies->items[mind->body_cursor];
        const corpse_t corpse = world->corpse_of(mobj);
        if (!corpse.exists || !corpse.dead)
        {
            Drop(bodies, world, mind->body_cursor);
        }
        // One that is still falling may yet vanish, as a lost soul does.
        else if (corpse.still && Notices(mind, world, mobj))
        {
            DropAll(bodies, world, mobj);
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
        if (stream->reading)
        {
            bodies->items[i] = NULL;
        }
        world->sync_held(stream, &bodies->items[i]);
    }
}
