#include "woof/stealth/monster.h"

#include <assert.h>

#include "info.h"

#include "base/edition.h"
#include "base/pool.h"
#include "woof/core/saved.h"
#include "woof/level/terrain.h"
#include "woof/object/classes.h"
#include "woof/object/extras.h"
#include "woof/object/flags.h"
#include "woof/object/glossary.h"
#include "woof/stealth/overrides.h"
#include "woof/stealth/own_routes.h"
#include "woof/stealth/patrols.h"
#include "woof/stealth/pose.h"
#include "woof/stealth/target.h"
#include "woof/stealth/world.h"

// A pool keeps these from lying between the engine's objects, which would then
// be spread over four times the pages.
static pool_t pool = {.size = sizeof(monster_t)};

enum
{
    FACULTY_PATROL = 1 << 8, // the sense_set_t bits lie below
    FACULTY_SQUAD = 1 << 9,
};

static int32_t Faculties(const senses_t *senses)
{
    return senses->sets | (senses->value[PATROLS] ? FACULTY_PATROL : 0)
           | (senses->value[SQUAD_NAME] ? FACULTY_SQUAD : 0);
}

monster_t *Monster_New(mobj_t *mobj, const senses_t *senses, int32_t serial,
                       random_t dice)
{
    assert(!mobj->monster);
    monster_t *monster = Pool_Take(&pool);
    Mind_Init(&monster->mind, senses, serial, dice);
    monster->mobj = mobj;
    monster->mind.labels = Pose_MindLabels(mobj->type);
    monster->faculties = Faculties(senses);
    monster->pose = mobj->info->spawnstate;

    // The limits of its A_LookEx are not known until that is first called.
    const bool waits =
        Class_IsNew(mobj->type) && Traits_Of(mobj->type)->waits_with_look_ex;
    monster->mind.narrowing.blind = monster->mind.narrowing.deaf = waits;
    monster->aimed_at = NEVER;
    mobj->monster = monster;
    Monster_Refresh(monster);
    return monster;
}

void Monster_Free(monster_t *monster)
{
    monster->mobj->monster = NULL;
    Mind_Free(&monster->mind);
    free(monster->overrides);
    Pool_Return(&pool, monster);
}

void Monster_Refresh(monster_t *monster)
{
    mobj_t *mobj = monster->mobj;
    const values_t *values = Values_Of(mobj);
    self_t *self = &monster->mind.self;
    self->figure =
        (figure_t){mobj, Body_Place(mobj), mobj->radius, mobj->height};
    self->facing = mobj->angle;
    self->melee_range = mobj->info->meleerange;
    self->looks_all_round = Values_HasFlag(values, FLAG_LOOKALLAROUND);
    self->sees_invisible = Values_HasFlag(values, FLAG_SEEINVISIBLE);
}

bool Monster_Retune(monster_t *monster)
{
    mind_t *mind = &monster->mind;
    const int32_t changed = monster->faculties ^ Faculties(mind->senses);
    monster->faculties ^= changed;
    const bool rerouted = mind->has_post && OwnRoutes_Assign(monster);
    if (changed || rerouted)
    {
        Monster_Refresh(monster);
        Mind_Retune(mind, World_Now());
    }
    return changed & FACULTY_SQUAD;
}

bool Monster_IsInCloset(const monster_t *monster)
{
    return monster->mind.senses->sets != SET_AIM
           && Terrain_InCloset(monster->mobj);
}

void Monster_Settle(monster_t *monster)
{
    mind_t *mind = &monster->mind;
    Patrols_Update();
    Monster_Refresh(monster);
    monster->settled = true;
    monster->post_height = monster->mobj->z;
    monster->closeted = Monster_IsInCloset(monster);
    monster->last_place = Mind_Place(mind);
    if (!monster->closeted && !(monster->mobj->flags & MF_FRIEND))
    {
        OwnRoutes_Assign(monster);
        Mind_TakePost(mind, World_Now(), monster->mobj->flags & MF_AMBUSH);
    }
}

monster_t *Monster_Of(const mobj_t *mobj)
{
    monster_t *monster = mobj->monster;
    if (!monster || monster->closeted || (mobj->flags & MF_FRIEND)
        || (mobj->extras && Actor_HasFlag(mobj, FLAG_DORMANT)))
    {
        return NULL;
    }
    Monster_Refresh(monster);
    return monster;
}

void Monster_Sync(stream_t *stream, monster_t *monster)
{
    Mind_Sync(stream, World_Now(), &monster->mind);
    Stream_Bool(stream, &monster->settled);
    Stream_Bool(stream, &monster->closeted);
    Stream_Bool(stream, &monster->mind.grouped);
    Stream_Int(stream, &monster->post_height);
    Saved_SyncMobj(stream, &monster->quarry);
    Stream_Vec2(stream, &monster->last_place);
    Time_Sync(stream, &monster->made_way_at);
    Walker_Sync(stream, &monster->walker);
    Glossary_Sync(stream, TERM_STATE, &monster->pose);
    Glossary_Sync(stream, TERM_STATE, &monster->look_state);
    Glossary_Sync(stream, TERM_STATE, &monster->see_state);
    Stream_Bool(stream, &monster->silent);
    Stream_Range(stream, &monster->mind.body_cursor, 0, FOR_EVER);
    Time_Sync(stream, &monster->mind.wounded_at);
    monster->mind.wounded_in =
        Stream_Enum(stream, monster->mind.wounded_in, MODE_COUNT);
    Time_Sync(stream, &monster->aimed_at);
    Stream_Vec3(stream, &monster->aim_offset);
    if (!Edition_Has(2))
    {
        monster->welcomed =
            stream->reading ? monster->mind.grouped : monster->welcomed;
        Target_SyncEdition1(stream, monster);
        return;
    }
    Stream_Bool(stream, &monster->welcomed);
    Stream_Range(stream, &monster->list_index, 0, FOR_EVER);
    Stream_Range(stream, &monster->faculties, 0, FOR_EVER);
    Saved_SyncMobj(stream, &monster->given);
    Saved_SyncMobj(stream, &monster->mind.errand);
    Saved_SyncMobj(stream, &monster->glimpsed);
    Saved_SyncMobj(stream, &monster->attacker);
    Stream_Vec3(stream, &monster->attacked_from);
    Overrides_Sync(stream, monster);
}
