#include "woof/stealth/target.h"

#include "d_player.h"
#include "doomstat.h"
#include "p_tick.h"
#include "r_main.h"
#include "r_state.h"
#include "z_zone.h"

#include "mind/conduct/modes.h"
#include "mind/senses/awareness.h"
#include "mind/senses/hearing.h"
#include "woof/core/saved.h"
#include "woof/stealth/hooks.h"
#include "woof/stealth/senses.h"
#include "woof/stealth/world.h"

// It escapes into other objects' tracers and targets, so it lasts as long as
// the level.
typedef struct
{
    mobj_t mobj;
    mobj_t *real;   // counted
    int32_t number; // from 1 while it is being saved, else 0
} stand_in_t;

// Never called: its address marks a stand-in.
static void StandInThinker(mobj_t *mobj)
{
    mobj->tics = -1;
}

bool Target_IsStandIn(const mobj_t *mobj)
{
    return mobj && mobj->thinker.function.p1 == (actionf_p1)StandInThinker;
}

bool ES_IsStandIn(const mobj_t *mobj)
{
    return Target_IsStandIn(mobj);
}

mobj_t *Senses_Real(mobj_t *mobj)
{
    return Target_IsStandIn(mobj) ? ((stand_in_t *)mobj)->real : mobj;
}

static mobj_t *EnemyDeadOrAlive(const monster_t *monster, int slot)
{
    return slot == FRIEND_SLOT  ? monster->quarry
           : playeringame[slot] ? players[slot].mo
                                : NULL;
}

mobj_t *Target_Enemy(const monster_t *monster, int slot)
{
    if (slot != FRIEND_SLOT)
    {
        return World_Player(slot);
    }
    mobj_t *quarry = monster->quarry;
    return Mobj_IsAlive(quarry) && Mobj_Exists(quarry)
                   && (quarry->flags & MF_FRIEND)
               ? quarry
               : NULL;
}

static mobj_t *NewStandIn(void)
{
    mobj_t *mobj = Z_Calloc(1, sizeof(stand_in_t), PU_LEVEL, NULL);
    mobj->thinker.function.p1 = (actionf_p1)StandInThinker;
    return mobj;
}

// Nothing of the real enemy's present state goes into it.
static void PlaceStandIn(mobj_t *mobj, vec3_t place)
{
    const mobj_t *real = ((stand_in_t *)mobj)->real;
    mobj->x = place.x;
    mobj->y = place.y;
    mobj->subsector = R_PointInSubsector(place.x, place.y);
    mobj->z = mobj->floorz = place.z;
    mobj->type = real ? real->type : MT_PLAYER;
    mobj->info = &mobjinfo[mobj->type];
    mobj->state = &states[mobj->info->spawnstate];
    mobj->radius = mobj->info->radius;
    mobj->height = mobj->info->height;
    mobj->health = mobj->info->spawnhealth;
    mobj->flags = demo_version >= DV_MBF ? MF_FRIEND : 0;
}

static mobj_t *StandIn(monster_t *monster)
{
    const mind_t *mind = &monster->mind;
    const vec2_t place =
        mind->belief.held ? mind->belief.goal : Mind_Place(mind);
    const fix_t z = mind->belief.held ? mind->belief.place.z : monster->mobj->z;
    if (!monster->stand_in)
    {
        monster->stand_in = NewStandIn();
    }

    mobj_t *mobj = monster->stand_in;
    mobj_t *real = EnemyDeadOrAlive(monster, mind->belief.slot);
    if (!mobj->subsector || mobj->x != place.x || mobj->y != place.y
        || mobj->z != z || ((stand_in_t *)mobj)->real != real)
    {
        P_SetTarget(&((stand_in_t *)mobj)->real, real);
        PlaceStandIn(mobj, (vec3_t){place.x, place.y, z});
    }
    return mobj;
}

static void Give(monster_t *monster, mobj_t *target)
{
    if (monster->mobj->target != target)
    {
        P_SetTarget(&monster->mobj->target, target);
    }
    P_SetTarget(&monster->given, target);
}

void Target_Clear(monster_t *monster)
{
    Give(monster, NULL);
}

static bool IsLiveEnemy(const mobj_t *mobj)
{
    return Mobj_IsAlive(mobj) && World_Slot(mobj) != NO_SLOT;
}

void Target_Point(monster_t *monster)
{
    const mind_t *mind = &monster->mind;
    mobj_t *mobj = monster->mobj;

    // Stock would hand an old enemy back, seen or not.
    if (mobj->lastenemy
        && (Target_IsStandIn(mobj->lastenemy)
            || (Mind_Has(mind, SET_BEHAVIOUR)
                && World_Slot(mobj->lastenemy) != NO_SLOT)))
    {
        P_SetTarget(&mobj->lastenemy, NULL);
    }

    if (mind->mode == MODE_FIGHT && !mind->infighting)
    {
        Give(monster, EnemyDeadOrAlive(monster, mind->belief.slot));
    }
    else if (Mode_IsSeeking(mind->mode)
             || (mind->mode == MODE_DEAD && Mind_Has(mind, SET_BEHAVIOUR)
                 && IsLiveEnemy(mobj->target)))
    {
        Give(monster, StandIn(monster));
    }
    else if (mind->mode != MODE_DEAD && Mind_Investigates(mind)
             && IsLiveEnemy(mobj->target))
    {
        Give(monster, NULL);
    }
    else
    {
        P_SetTarget(&monster->given, mobj->target);
    }
}

static target_t TakeOn(monster_t *monster, mobj_t *enemy)
{
    const int slot = World_Slot(enemy);
    if (slot == FRIEND_SLOT && monster->quarry != enemy)
    {
        P_SetTarget(&monster->quarry, enemy);
        monster->mind.watches[slot] = (watch_t){0};
    }
    return World_Target(enemy, slot);
}

static void FeelWound(monster_t *monster, mobj_t *attacker)
{
    mind_t *mind = &monster->mind;
    target_t target = World_Target(attacker, World_Slot(attacker));
    const bool busy = mind->mode == MODE_FIGHT && !mind->infighting;

    // One that it sees is taken on when stock makes it the target.
    if (!busy
        && (!View_Shows(ViewTest_View(mind, World_Now(), &target))
            || mind->infighting))
    {
        TakeOn(monster, attacker);
        target.figure.place = monster->attacked_from;
        Hearing_FeelWound(mind, World_Now(), &target);
    }
    else if (mind->mode != MODE_FIGHT)
    {
        P_SetTarget(&monster->mobj->target, attacker);
    }
}

static void AdoptEnemy(monster_t *monster, mobj_t *enemy)
{
    mind_t *mind = &monster->mind;
    const world_t *world = World_Now();
    const target_t stranger = World_Target(enemy, World_Slot(enemy));
    view_t view = ViewTest_View(mind, world, &stranger);
    if (enemy == monster->glimpsed && !View_Shows(view))
    {
        view =
            (view_t){VIEW_VISIBLE,
                     Vec3_Distance(mind->self.figure.place, Body_Place(enemy)),
                     ViewTest_Visibility(mind, &stranger), true};
    }

    // Without behaviour it hunts as in stock, once it has seen an enemy.
    const bool hunts = !Mind_Investigates(mind)
                       || (!Mind_Has(mind, SET_BEHAVIOUR) && mind->engaged);
    if (View_Shows(view))
    {
        const target_t target = TakeOn(monster, enemy);
        Awareness_Gain(mind, world, &target, view);
    }
    else if (hunts)
    {
        const target_t target = TakeOn(monster, enemy);
        Modes_Fight(mind, world, &target, Cause_Of(CAUSE_GIVEN_TARGET));
    }
    else if (mind->infighting)
    {
        Modes_EndFight(mind, world);
    }
}

static bool IsFightOver(const monster_t *monster, const mobj_t *target)
{
    const mind_t *mind = &monster->mind;
    if (!Mobj_IsAlive(target) || !Mobj_Exists(target))
    {
        return true;
    }
    return !mind->infighting
           && target != EnemyDeadOrAlive(monster, mind->belief.slot);
}

void Target_Reconcile(monster_t *monster)
{
    mind_t *mind = &monster->mind;
    mobj_t *attacker = monster->attacker;
    P_SetTarget(&monster->attacker, NULL);
    if (mind->mode == MODE_DEAD)
    {
        Target_Point(monster);
        return;
    }
    if (Mobj_IsAlive(attacker) && Mind_Investigates(mind))
    {
        FeelWound(monster, attacker);
    }

    mobj_t *target = monster->mobj->target;
    if (target != monster->given && IsLiveEnemy(target))
    {
        AdoptEnemy(monster, target);
    }
    else if (target != monster->given && Mobj_IsAlive(target))
    {
        Modes_Infight(mind, World_Now());
    }
    else if (mind->mode == MODE_FIGHT && IsFightOver(monster, target))
    {
        Modes_EndFight(mind, World_Now());
    }
    P_SetTarget(&monster->glimpsed, NULL);
    Target_Point(monster);
}

mobj_t *Senses_Known(mobj_t *mobj, mobj_t *enemy)
{
    monster_t *monster = Monster_Of(mobj);
    const int slot = World_Slot(enemy);
    if (!monster || slot == NO_SLOT || !Mind_Has(&monster->mind, SET_BEHAVIOUR)
        || Senses_Sees(mobj, enemy))
    {
        return enemy;
    }
    monster->mind.belief.slot = TakeOn(monster, enemy).slot;
    return StandIn(monster);
}

void Senses_Inherit(mobj_t *child, mobj_t *parent)
{
    monster_t *heir = Monster_Of(child);
    const monster_t *teller = Monster_Of(parent);
    if (!heir || !parent->target)
    {
        return;
    }
    if (!heir->settled)
    {
        Monster_Settle(heir);
        heir->mind.has_post = false;
    }

    if (Target_IsStandIn(parent->target) && teller && teller->mind.belief.held
        && Mind_Investigates(&heir->mind))
    {
        P_SetTarget(&heir->quarry, teller->quarry);
        Modes_Learn(&heir->mind, World_Now(), &teller->mind.belief,
                    Cause_Of(CAUSE_GIVEN_TARGET));
        Target_Point(heir);
    }
    else
    {
        P_SetTarget(&heir->glimpsed, parent->target);
        P_SetTarget(&child->target, parent->target);
        Target_Reconcile(heir);
    }
}

void ES_TargetHandedOn(mobj_t *child, mobj_t *parent)
{
    Senses_Inherit(child, parent);
}

void Target_Release(monster_t *monster)
{
    P_SetTarget(&monster->quarry, NULL);
    P_SetTarget(&monster->mind.errand, NULL);
    P_SetTarget(&monster->given, NULL);
    P_SetTarget(&monster->glimpsed, NULL);
    P_SetTarget(&monster->attacker, NULL);
}

void Target_SyncEdition1(stream_t *stream, monster_t *monster)
{
    bool stands_in = Target_IsStandIn(monster->mobj->target);
    bool as_given = monster->mobj->target == monster->given;
    Stream_Bool(stream, &stands_in);
    Stream_Bool(stream, &as_given);
    if (stream->reading && stands_in)
    {
        P_SetTarget(&monster->mobj->target, StandIn(monster));
    }
    if (stream->reading && as_given)
    {
        P_SetTarget(&monster->given, monster->mobj->target);
    }
}

// Stand-ins are numbered as they are met, and the first mention describes one.
static void SyncReference(stream_t *stream, mobj_t **reference, mobjs_t *met)
{
    int32_t number = 0;
    mobj_t *mobj = NULL;
    if (!stream->reading && Target_IsStandIn(*reference))
    {
        mobj = *reference;
        stand_in_t *stand_in = (stand_in_t *)mobj;
        number = stand_in->number =
            stand_in->number ? stand_in->number : met->count + 1;
    }
    Stream_Range(stream, &number, 0, met->count + 1);
    if (number > met->count)
    {
        mobj = mobj ? mobj : NewStandIn();
        vec3_t place = Body_Place(mobj);
        LIST_PUSH(met, mobj);
        Saved_SyncMobj(stream, &((stand_in_t *)mobj)->real);
        Stream_Vec3(stream, &place);
        if (stream->reading)
        {
            PlaceStandIn(mobj, place);
        }
    }
    if (stream->reading && number > 0)
    {
        P_SetTarget(reference, met->items[number - 1]);
    }
}

void Target_SyncStandIns(stream_t *stream)
{
    mobjs_t met = {0};
    for (int i = 0; i < Saved_MobjCount(); i++)
    {
        mobj_t *mobj = Saved_Mobj(i);
        SyncReference(stream, &mobj->target, &met);
        SyncReference(stream, &mobj->tracer, &met);
        SyncReference(stream, &mobj->lastenemy, &met);
        if (mobj->monster)
        {
            SyncReference(stream, &mobj->monster->stand_in, &met);
            SyncReference(stream, &mobj->monster->given, &met);
        }
    }
    for (int i = 0; i < numsectors; i++)
    {
        SyncReference(stream, &sectors[i].soundtarget, &met);
    }
    for (int i = 0; i < met.count; i++)
    {
        ((stand_in_t *)met.items[i])->number = 0;
    }
    LIST_FREE(&met);
}
