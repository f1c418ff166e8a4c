#include "woof/stealth/bodies.h"

#include "p_tick.h"

#include "mind/senses/awareness.h"
#include "woof/core/saved.h"
#include "woof/stealth/world.h"

// A look takes up where the monster's last one stopped.
#define BODIES_A_LOOK 8

static LIST(mobj_t *) bodies; // counted

void Bodies_Add(mobj_t *mobj)
{
    LIST_PUSH(&bodies, NULL);
    P_SetTarget(&bodies.items[bodies.count - 1], mobj);
}

static void Drop(int index)
{
    P_SetTarget(&bodies.items[index], NULL);
    bodies.items[index] = bodies.items[--bodies.count];
}

static void DropAll(const mobj_t *body)
{
    for (int i = bodies.count - 1; i >= 0; i--)
    {
        if (bodies.items[i] == body)
        {
            Drop(i);
        }
    }
}

static bool LooksForThem(const mind_t *mind)
{
    return bodies.count > 0 && Mind_Value(mind, NOTICES_CORPSES)
           && !mind->in_ambush && mind->mode != MODE_FIGHT
           && mind->mode != MODE_PURSUE;
}

static bool IsStillDead(const mobj_t *body)
{
    return body && Mobj_Exists(body) && body->health <= 0;
}

bool Bodies_PassOver(monster_t *monster)
{
    if (!LooksForThem(&monster->mind))
    {
        return true;
    }
    int cursor = monster->body_cursor % bodies.count;
    for (int left = (int)Int_Min(BODIES_A_LOOK, bodies.count); left > 0; left--)
    {
        cursor = cursor + 1 < bodies.count ? cursor + 1 : 0;
        if (!IsStillDead(bodies.items[cursor])
            || !Monster_IsFarFrom(monster, bodies.items[cursor]))
        {
            return false;
        }
    }
    monster->body_cursor = cursor;
    return true;
}

void Bodies_Look(monster_t *monster)
{
    mind_t *mind = &monster->mind;
    if (!LooksForThem(mind))
    {
        return;
    }
    for (int looked = 0; looked < BODIES_A_LOOK && looked < bodies.count;
         looked++)
    {
        monster->body_cursor = (monster->body_cursor + 1) % bodies.count;
        mobj_t *body = bodies.items[monster->body_cursor];
        if (!IsStillDead(body))
        {
            Drop(monster->body_cursor);
            continue;
        }

        // One that is still falling may yet vanish, as a lost soul does.
        if (body->tics != -1)
        {
            continue;
        }
        const target_t target = World_Target(body, NO_SLOT);
        if (Awareness_NoticeBody(mind, World_Now(), &target))
        {
            // It is listed once for each of its deaths.
            DropAll(body);
            return;
        }
    }
}

void Bodies_Reset(void)
{
    bodies.count = 0;
}

void Bodies_Sync(stream_t *stream)
{
    Stream_Count(stream, &bodies.count);
    LIST_RESERVE(&bodies, bodies.count);
    for (int i = 0; i < bodies.count; i++)
    {
        if (stream->reading)
        {
            bodies.items[i] = NULL;
        }
        Saved_SyncMobj(stream, &bodies.items[i]);
    }
}
