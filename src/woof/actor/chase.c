#include "woof/actor/chase.h"

#include "d_items.h"
#include "doomstat.h"
#include "p_action.h"
#include "p_enemy.h"
#include "p_map.h"
#include "p_tick.h"
#include "s_sound.h"
#include "sounds.h"
#include "vocab/constants.h"
#include "woof/actor/hooks.h"
#include "woof/actor/states.h"
#include "woof/object/body.h"
#include "woof/object/extras.h"
#include "woof/object/flags.h"
#include "woof/object/hand.h"
#include "woof/object/hooks.h"

#define NO_DIRECTION 8
#define STRAFE_RANGE FIX(640)
#define STRAFE_SPEED FIX(13)
#define HEEL_RANGE FIX(128) // a wandering friend heads for a player beyond this

chase_t Chase_Usual(const mobj_t *mobj)
{
    return (chase_t){mobj->info->meleestate, mobj->info->missilestate, 0};
}

static bool IsAfraid(const mobj_t *mobj)
{
    return Actor_HasFlag(mobj, FLAG_FRIGHTENED)
           || (mobj->target && Actor_HasFlag(mobj->target, FLAG_FRIGHTENING)
               && !Actor_HasFlag(mobj, FLAG_NOFEAR));
}

static bool Flees(const mobj_t *mobj)
{
    return IsAfraid(mobj)
           && !(Actor_HasFlag(mobj, FLAG_NOFEAR) && Corrected(CORRECT_CHASING));
}

// Of the FRIGHTENING, only a player also keeps it from attacking.
static bool IsCowed(const mobj_t *mobj)
{
    return IsAfraid(mobj)
           && (Actor_HasFlag(mobj, FLAG_FRIGHTENED) || mobj->target->player
               || !Corrected(CORRECT_CHASING));
}

static bool KeepsItsDistance(const mobj_t *mobj)
{
    const mobj_t *target = mobj->target;
    const bool only_strikes = target->player ? Hand_IsMelee(target->player)
                                             : !target->info->missilestate;
    const int64_t reach = target->info->meleerange;
    const int64_t range = target->player || !Corrected(CORRECT_CHASING)
                              ? 3 * reach
                              : 2 * (reach - FIX(20) + target->radius);
    return Actor_HasFlag(mobj, FLAG_AVOIDMELEE) && only_strikes
           && Body_Distance(mobj, target) < range;
}

static void PickDirection(mobj_t *mobj)
{
    if (!mobj->target)
    {
        return;
    }
    if (Flees(mobj) || KeepsItsDistance(mobj))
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
    // In ZDoom the count stays below 0, where no missile attack begins.
    mobj->movecount += mobj->movecount < 0 && !Corrected(CORRECT_CHASING);
    return enemy_moves.step(mobj) || options & ZD_CHF_STOPIFBLOCKED;
}

static bool TryWalk(mobj_t *mobj, int direction)
{
    mobj->movedir = (short)(direction % NO_DIRECTION);
    if (!enemy_moves.step(mobj))
    {
        return false;
    }
    mobj->movecount = (short)(Actor_Roll() % 16);
    return true;
}

static bool HeadsForPlayer(mobj_t *mobj)
{
    mobj_t *player = playeringame[0] ? players[0].mo : NULL;
    if (!player || Body_Distance(mobj, player) <= HEEL_RANGE
        || (Actor_Roll() & 1 && P_CheckSight(mobj, player)))
    {
        return false;
    }
    const vec3_t way = Offset_Toward(Body_Bearing(mobj, player), 0, FIX(64));
    enemy_moves.head_along(mobj, way.x, way.y);
    return true;
}

// Straight on, more often than not; else the least turn to one side that is
// open, and back only as a last resort.
static void PickAtRandom(mobj_t *mobj)
{
    const int old = mobj->movedir < NO_DIRECTION ? mobj->movedir
                                                 : Actor_Roll() % NO_DIRECTION;
    if ((mobj->flags & MF_FRIEND && HeadsForPlayer(mobj))
        || (Actor_Roll() < 150 && TryWalk(mobj, old)))
    {
        return;
    }
    const int turn = Actor_Roll() & 1 ? 1 : NO_DIRECTION - 1;
    const int about = NO_DIRECTION / 2;
    for (int i = 1; i < NO_DIRECTION; i++)
    {
        if (i != about && TryWalk(mobj, old + i * turn))
        {
            return;
        }
    }
    if (!TryWalk(mobj, old + about))
    {
        mobj->movedir = NO_DIRECTION;
    }
}

static void Veer(mobj_t *mobj)
{
    const int turn = Actor_Roll() % 5 - 2;
    const vec3_t way =
        Offset_Toward((bam_t)(mobj->movedir + turn) * BAM_45, 0, FIX(64));
    enemy_moves.head_along(mobj, way.x, way.y);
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
        (Corrected(CORRECT_WANDERING) ? PickAtRandom : Veer)(mobj);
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

static void GoIdle(mobj_t *mobj, int options)
{
    if (!(options & ZD_CHF_DONTIDLE))
    {
        States_Enter(mobj, States_Idle(mobj));
    }
    else if (!(options & ZD_CHF_DONTMOVE))
    {
        Chase_Wander(mobj, 0);
    }
}

// False if this step is spent on finding a target, or on having none.
static bool KeepsTarget(mobj_t *mobj, int options)
{
    const mobj_t *target = mobj->target;
    if (target && target->flags & MF_SHOOTABLE && !Actor_IsGone(target))
    {
        return true;
    }
    if (!P_LookForTargets(mobj, !(options & ZD_CHF_DONTLOOKALLAROUND)))
    {
        P_SetTarget(&mobj->target, NULL);
        GoIdle(mobj, options);
    }
    return false;
}

static bool IsWorthChasing(const mobj_t *mobj, const mobj_t *target)
{
    return target && target->health > 0 && !Actor_IsGone(target)
           && !Actor_HasFlag(target, FLAG_INVISIBLE)
           && !Body_AreFriends(mobj, target);
}

// The same in ZDoom's way. It follows what cannot be shot for want of better,
// and a friend takes on whoever last hurt the player, which is his target.
static bool KeepsZDoomTarget(mobj_t *mobj, int options)
{
    const bool is_friend = mobj->flags & MF_FRIEND;
    if (!IsWorthChasing(mobj, mobj->target))
    {
        mobj_t *attacker =
            is_friend && playeringame[0] ? players[0].mo->target : NULL;
        const bool avenges = IsWorthChasing(mobj, attacker)
                             && attacker->flags & MF_SHOOTABLE
                             && Actor_Roll() < 80;
        P_SetTarget(&mobj->target, avenges ? attacker : NULL);
    }
    const mobj_t *old = mobj->target;
    if (old && old->flags & MF_SHOOTABLE)
    {
        return true;
    }
    Look_ForTargets(mobj, !(options & ZD_CHF_DONTLOOKALLAROUND));
    if (!mobj->target)
    {
        GoIdle(mobj, options | (is_friend ? ZD_CHF_DONTIDLE : 0));
    }
    return old && mobj->target == old;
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
    if (IsCowed(mobj) && Actor_Roll() >= 43)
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
    const bool pauses = !mobj->movecount
                        || (mobj->movecount < 0 && !Corrected(CORRECT_CHASING));
    if (chase->missile && (pauses || Body_IsFast(mobj))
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
           && Look_ForTargets(mobj, true) && mobj->target != old;
}

static void Fight(mobj_t *mobj, const chase_t *chase)
{
    const int options = chase->options;
    const bool moves = !(options & ZD_CHF_DONTMOVE);
    if (mobj->flags & MF_JUSTATTACKED)
    {
        mobj->flags &= ~MF_JUSTATTACKED;
        if (moves && !Body_IsFast(mobj)
            && !(options & (ZD_CHF_NOPOSTATTACKTURN | ZD_CHF_STOPIFBLOCKED)))
        {
            PickDirection(mobj);
        }
        if (options & ZD_CHF_STOPIFBLOCKED && Corrected(CORRECT_CHASING))
        {
            mobj->movecount = (short)(Actor_Roll() % 16);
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

static bool ChasesAsZDoom(const mobj_t *mobj)
{
    return !mobj->monster && Body_FollowsZDoom(mobj, CORRECT_CHASING);
}

static void ChaseOwnWay(mobj_t *mobj, const chase_t *chase)
{
    if (SensesTakeStep(mobj, chase->options))
    {
        return;
    }
    CountDown(mobj, chase->options);
    TurnToDirection(mobj, chase->options);
    if ((ChasesAsZDoom(mobj) ? KeepsZDoomTarget : KeepsTarget)(mobj,
                                                               chase->options))
    {
        Fight(mobj, chase);
    }
}

static bool IsUsual(const mobj_t *mobj, const chase_t *chase)
{
    return !ChasesAsZDoom(mobj)
           && !(chase->options & ~(ZD_CHF_RESURRECT | CHASE_AS_VILE))
           && chase->melee == mobj->info->meleestate
           && chase->missile == mobj->info->missilestate && !IsAfraid(mobj)
           && !Actor_HasFlag(mobj, FLAG_ALWAYSFAST)
           && !Actor_HasFlag(mobj, FLAG_NEVERFAST)
           && !Actor_HasFlag(mobj, FLAG_AVOIDMELEE)
           && ((mobj->target && mobj->target->flags & MF_SHOOTABLE)
               || States_Idle(mobj) == mobj->info->spawnstate);
}

static bool Resurrects(mobj_t *mobj, int options)
{
    const int heal = States_Find(mobj, "Heal", 0);
    const int otherwise = !Corrected(CORRECT_RAISING) ? mobj->info->seestate
                          : options & CHASE_AS_VILE
                              ? S_VILE_HEAL1
                              : (int)(mobj->state - states);
    return mobj->info->seestate && !(mobj->info->flags & MF_MISSILE)
           && enemy_moves.heal(mobj, mobj->radius, heal ? heal : otherwise,
                               sfx_slop);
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
    if (!(chase.options & ZD_CHF_RESURRECT) || !Resurrects(mobj, chase.options))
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
    if (!(mobj->flags & MF_NOGRAVITY)
        && Body_FollowsZDoom(mobj, CORRECT_ACTOR_MOTION) && ES_StaysAloft(mobj))
    {
        return 0; // it cannot walk on air
    }
    values_t *values = Values_Edit(mobj);
    const fix_t length =
        Actor_WalkingSpeed(mobj) + (values->stride_left & (FIX_ONE - 1));
    values->stride_left = length & (FIX_ONE - 1);
    return length >> FIX_BITS;
}

int32_t ES_MeleeRange(const mobj_t *mobj, int32_t range)
{
    if (!mobj->extras)
    {
        return range;
    }
    const mobj_t *target = mobj->target;
    const bool exact = Body_FollowsZDoom(mobj, CORRECT_ATTACK_RANGES);
    if ((exact || !Traits_Of(mobj->type)->from_stock)
        && !Actor_HasFlag(mobj, FLAG_NOVERTICALMELEERANGE)
        && Body_HeightGap(mobj, target) > 0)
    {
        return INT32_MIN;
    }
    const int64_t reach =
        (int64_t)range - target->info->radius + target->radius;
    return !exact                                ? range
           : Body_Distance(mobj, target) < reach ? INT32_MAX
                                                 : INT32_MIN;
}

bool ES_WeighsRange(const mobj_t *mobj, int *distance)
{
    const traits_t *traits = Traits_Of(mobj->type);
    if (Body_FollowsZDoom(mobj, CORRECT_ATTACK_RANGES))
    {
        *distance = (Body_Distance(mobj, mobj->target) >> FIX_BITS)
                    - (mobj->info->meleestate ? 64 : 192);
    }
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
