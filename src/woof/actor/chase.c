#include "woof/actor/chase.h"

#include "d_items.h"
#include "doomstat.h"
#include "p_action.h"
#include "p_enemy.h"
#include "p_tick.h"
#include "s_sound.h"
#include "sounds.h"
#include "vocab/constants.h"
#include "woof/actor/hooks.h"
#include "woof/actor/states.h"
#include "woof/object/body.h"
#include "woof/object/extras.h"
#include "woof/object/flags.h"

#define NO_DIRECTION 8
#define STRAFE_RANGE FIX(640)
#define STRAFE_SPEED FIX(13)

chase_t Chase_Usual(const mobj_t *mobj)
{
    return (chase_t){mobj->info->meleestate, mobj->info->missilestate, 0};
}

static bool IsFast(const mobj_t *mobj)
{
    return Actor_HasFlag(mobj, FLAG_ALWAYSFAST)
           || ((fastparm || gameskill == sk_nightmare)
               && !Actor_HasFlag(mobj, FLAG_NEVERFAST));
}

static bool IsAfraid(const mobj_t *mobj)
{
    return Actor_HasFlag(mobj, FLAG_FRIGHTENED)
           || (mobj->target && Actor_HasFlag(mobj->target, FLAG_FRIGHTENING)
               && !Actor_HasFlag(mobj, FLAG_NOFEAR));
}

static bool KeepsItsDistance(const mobj_t *mobj)
{
    const mobj_t *target = mobj->target;
    const bool only_strikes =
        target->player
            ? weaponinfo[target->player->readyweapon].flags & WPF_FLEEMELEE
            : !target->info->missilestate;
    return Actor_HasFlag(mobj, FLAG_AVOIDMELEE) && only_strikes
           && Body_Distance(mobj, target)
                  < 3 * (int64_t)target->info->meleerange;
}

static void PickDirection(mobj_t *mobj)
{
    if (!mobj->target)
    {
        return;
    }
    if (IsAfraid(mobj) || KeepsItsDistance(mobj))
    {
        const vec3_t away =
            Offset_Toward(Body_Bearing(mobj->target, mobj), 0, FIX(64));
        enemy_moves.head_along(mobj, away.x, away.y);
    }
    else
    {
        enemy_moves.head_for_target(mobj);
    }
}

static void TurnToDirection(mobj_t *mobj, int options)
{
    if (!(options & ZD_CHF_NODIRECTIONTURN) && mobj->movedir < NO_DIRECTION)
    {
        mobj->angle -= mobj->angle % BAM_45;
        const int32_t left = (int32_t)(mobj->movedir * BAM_45 - mobj->angle);
        mobj->angle += left > 0 ? BAM_45 : left < 0 ? -BAM_45 : 0;
    }
}

// False if it is time for a new direction.
static bool WalkOn(mobj_t *mobj, int options)
{
    mobj->movecount -= mobj->movecount >= 0;
    if (mobj->movecount < 0 && !(options & ZD_CHF_NORANDOMTURN))
    {
        return false;
    }
    mobj->movecount += mobj->movecount < 0;
    return enemy_moves.step(mobj) || options & ZD_CHF_STOPIFBLOCKED;
}

void Chase_Wander(mobj_t *mobj, int options)
{
    if (Actor_HasFlag(mobj, FLAG_STANDSTILL))
    {
        return;
    }
    if (mobj->reactiontime > 0)
    {
        mobj->reactiontime--;
        return;
    }
    TurnToDirection(mobj, options);
    if (!WalkOn(mobj, options))
    {
        const int turn = Actor_Roll() % 5 - 2;
        const vec3_t way =
            Offset_Toward((bam_t)(mobj->movedir + turn) * BAM_45, 0, FIX(64));
        enemy_moves.head_along(mobj, way.x, way.y);
        mobj->movecount += 5;
    }
}

static void CountDown(mobj_t *mobj, int options)
{
    mobj->reactiontime -= mobj->reactiontime > 0;
    const bool engaged = mobj->target && mobj->target->health > 0;
    mobj->threshold = (short)(engaged ? Int_Max(mobj->threshold - 1, 0) : 0);
    if (options & ZD_CHF_NIGHTMAREFAST
        && (fastparm || gameskill == sk_nightmare) && mobj->tics > 3)
    {
        mobj->tics = Int_Max(mobj->tics - mobj->tics / 2, 3);
    }
}

static void SeekTarget(mobj_t *mobj, int options)
{
    if (P_LookForTargets(mobj, !(options & ZD_CHF_DONTLOOKALLAROUND)))
    {
        return;
    }
    P_SetTarget(&mobj->target, NULL);
    if (!(options & ZD_CHF_DONTIDLE))
    {
        States_Enter(mobj, States_Idle(mobj));
    }
    else if (!(options & ZD_CHF_DONTMOVE))
    {
        Chase_Wander(mobj, 0);
    }
}

static void Strafe(mobj_t *mobj)
{
    values_t *values = Values_Edit(mobj);
    if (values->strafes_left > 0)
    {
        values->strafes_left--;
        return;
    }
    mobj->momx = mobj->momy = 0;
    if (Body_Distance(mobj, mobj->target) < STRAFE_RANGE && Actor_Roll() < 100)
    {
        const bam_t side = Actor_Roll() < 128 ? BAM_90 : -BAM_90;
        Body_Push(mobj, Offset_Toward(Body_Bearing(mobj, mobj->target) + side,
                                      0, STRAFE_SPEED));
        values->strafes_left = 3;
    }
}

static bool Attack(mobj_t *mobj, const chase_t *chase)
{
    if (IsAfraid(mobj) && Actor_Roll() >= 43)
    {
        return false;
    }
    if (chase->melee && enemy_moves.can_strike(mobj))
    {
        if (mobj->info->attacksound)
        {
            S_StartSound(mobj, mobj->info->attacksound);
        }
        return States_Enter(mobj, chase->melee);
    }
    if (chase->missile && (mobj->movecount <= 0 || IsFast(mobj))
        && enemy_moves.will_shoot(mobj))
    {
        mobj->flags |= MF_JUSTATTACKED;
        return States_Enter(mobj, chase->missile);
    }
    return false;
}

// A friend at a player's heel, or a monster that has lost one player of
// several, looks for a better target now and then.
static bool FindsBetter(mobj_t *mobj)
{
    const mobj_t *old = mobj->target;
    if (mobj->threshold || mobj->pursuecount-- > 0)
    {
        return false;
    }
    mobj->pursuecount = 16;
    return (Body_AreFriends(mobj, old)
            || (netgame && !Senses_Sees(mobj, mobj->target)))
           && P_LookForTargets(mobj, true) && mobj->target != old;
}

static void Fight(mobj_t *mobj, const chase_t *chase)
{
    const int options = chase->options;
    const bool moves = !(options & ZD_CHF_DONTMOVE);
    if (mobj->flags & MF_JUSTATTACKED)
    {
        mobj->flags &= ~MF_JUSTATTACKED;
        if (moves && !IsFast(mobj)
            && !(options & (ZD_CHF_NOPOSTATTACKTURN | ZD_CHF_STOPIFBLOCKED)))
        {
            PickDirection(mobj);
        }
        return;
    }
    const bool strafes = moves && options & ZD_CHF_FASTCHASE;
    if (strafes)
    {
        Strafe(mobj);
    }
    if (Attack(mobj, chase) || FindsBetter(mobj))
    {
        return;
    }
    if (!moves)
    {
        mobj->movecount -= mobj->movecount > 0;
    }
    else if (!(strafes && Values_Of(mobj)->strafes_left > 0)
             && !WalkOn(mobj, options))
    {
        PickDirection(mobj);
    }
    if (!(options & ZD_CHF_NOPLAYACTIVE) && mobj->info->activesound
        && Actor_Roll() < 3)
    {
        S_StartSound(mobj, mobj->info->activesound);
    }
}

// The senses would walk it to a noise, so under CHF_DONTMOVE its speed is 0.
static bool SensesTakeStep(mobj_t *mobj, int options)
{
    values_t *values = Values_Edit(mobj);
    values->marks |= options & ZD_CHF_DONTMOVE ? MARK_ROOTED : 0;
    const bool taken = Senses_Chase(mobj);
    values->marks &= ~MARK_ROOTED;
    return taken;
}

static void ChaseOwnWay(mobj_t *mobj, const chase_t *chase)
{
    if (SensesTakeStep(mobj, chase->options))
    {
        return;
    }
    CountDown(mobj, chase->options);
    TurnToDirection(mobj, chase->options);
    const mobj_t *target = mobj->target;
    if (!target || !(target->flags & MF_SHOOTABLE) || Actor_IsGone(target))
    {
        SeekTarget(mobj, chase->options);
    }
    else
    {
        Fight(mobj, chase);
    }
}

static bool IsUsual(const mobj_t *mobj, const chase_t *chase)
{
    return !(chase->options & ~ZD_CHF_RESURRECT)
           && chase->melee == mobj->info->meleestate
           && chase->missile == mobj->info->missilestate && !IsAfraid(mobj)
           && !Actor_HasFlag(mobj, FLAG_ALWAYSFAST)
           && !Actor_HasFlag(mobj, FLAG_NEVERFAST)
           && !Actor_HasFlag(mobj, FLAG_AVOIDMELEE)
           && ((mobj->target && mobj->target->flags & MF_SHOOTABLE)
               || States_Idle(mobj) == mobj->info->spawnstate);
}

static bool Resurrects(mobj_t *mobj)
{
    const int heal = States_Find(mobj, "Heal", 0);
    return mobj->info->seestate && !(mobj->info->flags & MF_MISSILE)
           && enemy_moves.heal(mobj, mobj->radius,
                               heal ? heal : mobj->info->seestate, sfx_slop);
}

void Chase_Run(mobj_t *mobj, chase_t chase)
{
    // A state that it enters may chase again at once, and so on for ever.
    values_t *values = Values_Edit(mobj);
    if (values->marks & MARK_CHASING)
    {
        return;
    }
    values->marks = (values->marks | MARK_CHASING) & ~MARK_BRIEFED;
    values->fading = -1;
    if (!(chase.options & ZD_CHF_RESURRECT) || !Resurrects(mobj))
    {
        if (IsUsual(mobj, &chase))
        {
            A_Chase(mobj);
        }
        else
        {
            ChaseOwnWay(mobj, &chase);
        }
    }
    values->marks &= ~MARK_CHASING;
}

// The engine walks in whole units, so a fraction waits for the next step.
int ES_Stride(mobj_t *mobj)
{
    if (!mobj->extras)
    {
        return mobj->info->speed;
    }
    values_t *values = Values_Edit(mobj);
    const fix_t length =
        Actor_WalkingSpeed(mobj) + (values->stride_left & (FIX_ONE - 1));
    values->stride_left = length & (FIX_ONE - 1);
    return length >> FIX_BITS;
}

bool ES_OutOfReach(const mobj_t *mobj)
{
    const mobj_t *target = mobj->target;
    return mobj->extras && !Traits_Of(mobj->type)->from_stock
           && !Actor_HasFlag(mobj, FLAG_NOVERTICALMELEERANGE)
           && (target->z > Body_Top(mobj) || Body_Top(target) < mobj->z);
}

bool ES_WeighsRange(const mobj_t *mobj, int *distance)
{
    const traits_t *traits = Traits_Of(mobj->type);
    const int64_t length = Fix_FromInt(*distance);
    *distance =
        (int)((int64_t)*distance * traits->missile_chance_factor >> FIX_BITS);
    *distance /= Actor_HasFlag(mobj, FLAG_MISSILEEVENMORE) ? 8 : 1;
    return (traits->max_target_range <= 0 || length <= traits->max_target_range)
           && (traits->melee_threshold <= 0 || !mobj->info->meleestate
               || length >= traits->melee_threshold);
}

int ES_MostReluctance(const mobj_t *mobj)
{
    return mobj->extras ? Traits_Of(mobj->type)->min_missile_chance : 200;
}
