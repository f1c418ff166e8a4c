#include "mind/mind.h"

#include "mind/conduct/modes.h"
#include "mind/conduct/squad.h"

void Mind_Init(mind_t *mind, const senses_t *senses, int32_t serial,
               random_t dice, int32_t *resting_until)
{
    *mind = (mind_t){.resting_until = resting_until,
                     .senses = senses,
                     .serial = serial,
                     .dice = dice,
                     .latest_news = NEVER,
                     .hurt_at = NEVER,
                     .lost_cry_at = NEVER,
                     .tell_at = FOR_EVER,
                     .beat.first = NO_POINT};
    Mind_Wake(mind);
    Squad_StandAlone(mind);
}

void Mind_Free(mind_t *mind)
{
    Squad_Leave(mind);
    LIST_FREE(&mind->search.cleared);
    LIST_FREE(&mind->search.closed);
}

void Mind_TakePost(mind_t *mind, const world_t *world, bool ambush)
{
    mind->has_post = true;
    mind->post = Mind_Place(mind);
    mind->post_facing = mind->idle_facing = mind->self.facing;
    mind->ambush_post = ambush;
    mind->turning = false;
    mind->beat = Mind_Value(mind, PATROLS)
                     ? Patrol_Join(world->patrols, mind->post)
                     : (beat_t){.first = NO_POINT};

    if (Mode_IsCalm(mind->mode))
    {
        mind->in_ambush = ambush;
        const bool patrols = mind->beat.first != NO_POINT;
        Modes_Enter(mind, world, patrols ? MODE_PATROL : MODE_IDLE,
                    patrols ? Cause_Of(CAUSE_ON_PATROL) : mind->cause);
    }
}
