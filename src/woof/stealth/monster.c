#include "woof/stealth/monster.h"

#include "info.h"

#include "base/pool.h"
#include "woof/core/saved.h"
#include "woof/level/terrain.h"
#include "woof/object/classes.h"
#include "woof/object/extras.h"
#include "woof/object/flags.h"
#include "woof/stealth/patrols.h"
#include "woof/stealth/target.h"
#include "woof/stealth/world.h"

// Among the engine's objects, these would spread them over four times the
// pages.
static pool_t pool = {.size = sizeof(sensing_t)};

sensing_t *Sensing_New(mobj_t *mobj, const senses_t *senses, int32_t serial,
                       generator_t dice)
{
    sensing_t *sensing = Pool_Take(&pool);
    Mind_Init(&sensing->mind, senses, serial, dice, &mobj->resting_until);
    mobj->given = NULL;
    sensing->mobj = mobj;
    sensing->pose = mobj->info->spawnstate;

    // The limits of its A_LookEx are not known until that is first called.
    const bool waits =
        Class_IsNew(mobj->type) && Traits_Of(mobj->type)->waits_with_look_ex;
    sensing->mind.narrowing.blind = sensing->mind.narrowing.deaf = waits;
    sensing->wounded_at = sensing->aimed_at = NEVER;
    mobj->sensing = sensing;
    Sensing_Refresh(sensing);
    return sensing;
}

void Sensing_Free(sensing_t *sensing)
{
    sensing->mobj->sensing = NULL;
    Mind_Free(&sensing->mind);
    Pool_Return(&pool, sensing);
}

void Sensing_Refresh(sensing_t *sensing)
{
    mobj_t *mobj = sensing->mobj;
    const values_t *values = Values_Of(mobj);
    self_t *self = &sensing->mind.self;
    self->figure =
        (figure_t){mobj, Body_Place(mobj), mobj->radius, mobj->height};
    self->facing = mobj->angle;
    self->melee_range = mobj->info->meleerange;
    self->looks_all_round = Values_HasFlag(values, FLAG_LOOKALLAROUND);
    self->sees_invisible = Values_HasFlag(values, FLAG_SEEINVISIBLE);
}

void Sensing_Settle(sensing_t *sensing)
{
    mind_t *mind = &sensing->mind;
    Patrols_Update();
    Sensing_Refresh(sensing);
    sensing->settled = true;
    sensing->post_height = sensing->mobj->z;
    sensing->closeted =
        mind->senses->sets != SET_AIM && Terrain_InCloset(sensing->mobj);
    sensing->last_place = Mind_Place(mind);
    if (!sensing->closeted && !(sensing->mobj->flags & MF_FRIEND))
    {
        Mind_TakePost(mind, World_Now(), sensing->mobj->flags & MF_AMBUSH);
    }
}

sensing_t *Sensing_Of(const mobj_t *mobj)
{
    sensing_t *sensing = mobj->sensing;
    if (!sensing || sensing->closeted || (mobj->flags & MF_FRIEND)
        || (mobj->extras && Actor_HasFlag(mobj, FLAG_DORMANT)))
    {
        return NULL;
    }
    Sensing_Refresh(sensing);
    return sensing;
}

static void SyncState(stream_t *stream, int32_t *state)
{
    Stream_Range(stream, state, 0, num_states - 1);
}

void Sensing_Sync(stream_t *stream, sensing_t *sensing)
{
    Mind_Sync(stream, World_Now(), &sensing->mind);
    Stream_Bool(stream, &sensing->settled);
    Stream_Bool(stream, &sensing->closeted);
    Stream_Bool(stream, &sensing->grouped);
    Stream_Int(stream, &sensing->post_height);
    Saved_SyncMobj(stream, &sensing->quarry);
    Stream_Vec2(stream, &sensing->last_place);
    Time_Sync(stream, &sensing->made_way_at);
    Walker_Sync(stream, &sensing->walker);
    SyncState(stream, &sensing->pose);
    SyncState(stream, &sensing->look_state);
    SyncState(stream, &sensing->see_state);
    Stream_Bool(stream, &sensing->silent);
    Stream_Range(stream, &sensing->body_cursor, 0, FOR_EVER);
    Time_Sync(stream, &sensing->wounded_at);
    sensing->wounded_in = Stream_Enum(stream, sensing->wounded_in, MODE_COUNT);
    Time_Sync(stream, &sensing->aimed_at);
    Stream_Vec3(stream, &sensing->aim_offset);
    Target_Sync(stream, sensing);
}
