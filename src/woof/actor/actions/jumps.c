// Jumps on chance, health, distance and sight.

#include "decorate/expr/arithmetic.h"
#include "doomstat.h"
#include "p_enemy.h"
#include "p_map.h"
#include "woof/actor/actions/bindings.h"
#include "woof/actor/actions/pointers.h"
#include "woof/actor/damage.h"
#include "woof/actor/missile.h"
#include "woof/object/flags.h"
#include "woof/stealth/monster.h"
#include "woof/stealth/senses.h"

typedef enum
{
    BY_SIGHT = 1,
    BY_RANGE = 2,
} nearness_t;

static void Jump(call_t *call)
{
    if (Arg_Int(call, 0) >= 256 || Actor_Roll() < Arg_Int(call, 0))
    {
        Call_JumpIf(call, true,
                    Random_Between(Actor_Generator(), 1, call->count - 1));
    }
}

static void JumpIf(call_t *call)
{
    Call_JumpIf(call, Arg_Bool(call, 0), 1);
}

static void State(call_t *call)
{
    Call_JumpIf(call, true, 0);
}

static void JumpIfHealthLower(call_t *call)
{
    const mobj_t *mobj = Pointer_Believed(call->self, Arg_Int(call, 2));
    Call_JumpIf(call, mobj && mobj->health < Arg_Int(call, 0), 1);
}

static void JumpIfCloser(call_t *call)
{
    const mobj_t *self = call->self;
    const bool aims = self->player && call->variant == ZD_AAPTR_TARGET
                      && Corrected(CORRECT_JUMPS);
    const mobj_t *other = Pointer_Perceived(Pointer_Believed(
        call->self, aims ? ZD_AAPTR_LINETARGET : call->variant));
    if (other)
    {
        const fix_t limit = Arg_Fixed(call, 0);
        Call_JumpIf(
            call,
            Body_Distance(self, other) < limit
                && (Arg_Bool(call, 2) || Body_HeightGap(self, other) < limit),
            1);
    }
}

static void JumpIfInMeleeRange(call_t *call)
{
    const bool inside =
        call->self->target && enemy_moves.can_strike(call->self);
    Call_JumpIf(call, inside == call->variant, 0);
}

static mobj_t *Watched(mobj_t *self, int options)
{
    if (options & ZD_JLOSF_CHECKMASTER)
    {
        return Pointer_Believed(self, ZD_AAPTR_MASTER);
    }
    const bool seeking =
        self->flags & MF_MISSILE && options & ZD_JLOSF_PROJECTILE;
    if (options & ZD_JLOSF_CHECKTRACER
        || (seeking && Actor_HasFlag(self, FLAG_SEEKERMISSILE)))
    {
        return Pointer_Believed(self, ZD_AAPTR_TRACER);
    }
    return seeking ? NULL
                   : Pointer_Believed(self, self->player ? ZD_AAPTR_LINETARGET
                                                         : ZD_AAPTR_TARGET);
}

static bool IsRuledOut(const mobj_t *self, const mobj_t *other, int options)
{
    return (options & ZD_JLOSF_DEADNOJUMP && other->health <= 0)
           || (options & ZD_JLOSF_ALLYNOJUMP && Body_AreFriends(self, other))
           || (options & ZD_JLOSF_COMBATANTONLY && other->type != MT_PLAYER
               && !Body_IsMonster(other));
}

// The variant holds options that are always on. `at` is the argument that
// holds the field of view.
static bool IsInSight(const call_t *call, int at)
{
    mobj_t *self = call->self;
    const int unheeded = call->variant && Corrected(CORRECT_JUMPS)
                             ? ZD_JLOSF_FLIPFOV | ZD_JLOSF_ALLYNOJUMP
                                   | ZD_JLOSF_COMBATANTONLY
                                   | ZD_JLOSF_CHECKTRACER
                             : 0;
    const int options = (Arg_Int(call, at + 1) & ~unheeded) | call->variant;
    mobj_t *other = Pointer_Perceived(Watched(self, options));
    if (!other || IsRuledOut(self, other, options))
    {
        return false;
    }
    const fix_t distance = Body_Distance3D(self, other);
    const bool close = distance < Arg_Fixed(call, at + 3);
    if ((Arg_Fixed(call, at + 2) > 0 && distance > Arg_Fixed(call, at + 2))
        || (close && options & ZD_JLOSF_CLOSENOJUMP))
    {
        return false;
    }
    const bool theirs =
        !(options & ZD_JLOSF_TARGETLOS) != !(options & ZD_JLOSF_FLIPFOV);
    const fix_t fov =
        close && options & ZD_JLOSF_CLOSENOFOV ? 0 : Arg_Fixed(call, at);
    const bam_t off =
        theirs ? Angle_Between(Body_Bearing(other, self), other->angle)
               : Angle_Between(Body_Bearing(self, other), self->angle);
    const bool in_view =
        fov <= 0 || fov >= FIX(360) || off <= Angle_FromDegrees(fov / 2);
    const bool needs_sight = !(options & ZD_JLOSF_NOSIGHT)
                             && !(close && options & ZD_JLOSF_CLOSENOSIGHT);
    return in_view && (!needs_sight || Senses_Sees(self, other));
}

static void JumpIfInSight(call_t *call)
{
    Call_JumpIf(call, IsInSight(call, 1), 0);
}

static void CheckIfInSight(call_t *call)
{
    Call_Return(call, IsInSight(call, 0));
}

static void JumpIfHigherOrLower(call_t *call)
{
    const mobj_t *self = call->self;
    const mobj_t *other =
        Pointer_Perceived(Pointer_Believed(call->self, Arg_Int(call, 5)));
    if (other && other != self)
    {
        const int64_t above = (int64_t)other->z - self->z;
        const bool bodies = Arg_Bool(call, 4);
        Call_JumpIf(
            call, above + (bodies ? other->height : 0) < Arg_Fixed(call, 3), 1);
        Call_JumpIf(
            call, above - (bodies ? self->height : 0) > Arg_Fixed(call, 2), 0);
    }
}

static bool IsWithin(const mobj_t *self, const mobj_t *player, fix_t range,
                     bool flat)
{
    const int64_t eye = (int64_t)player->z + player->height / 2;
    const int64_t gap =
        Int_Max(Int_Max(self->z - eye, eye - Body_Top(self)), 0);
    return Offset_Length((vec3_t){Body_Distance(self, player), 0,
                                  flat ? 0 : Fix_Saturate(gap)})
           <= range;
}

static void CheckPlayers(call_t *call)
{
    mobj_t *self = call->self;
    const bool by_range = call->variant & BY_RANGE;
    bool noticed = false;
    for (int i = 0; i < MAXPLAYERS && !noticed; i++)
    {
        mobj_t *player =
            playeringame[i]
                ? Pointer_Perceived(Pointer_AsKnown(self, players[i].mo))
                : NULL;
        noticed =
            player
            && ((by_range
                 && IsWithin(self, player, Arg_Fixed(call, 0),
                             Arg_Bool(call, 2)))
                || (call->variant & BY_SIGHT && P_CheckSight(player, self)));
    }
    Call_JumpIf(call, !noticed, by_range);
}

static void CheckFloor(call_t *call)
{
    Call_JumpIf(call, call->self->z <= call->self->floorz, 0);
}

static void CheckCeiling(call_t *call)
{
    Call_JumpIf(call, Body_Top(call->self) >= call->self->ceilingz, 0);
}

static bool HasFlag(const call_t *call, int selector_index)
{
    const flag_word_t *word = Flag_Find(Arg_Text(call, 0));
    const mobj_t *mobj =
        Pointer_Real(call->self, Arg_Int(call, selector_index));
    const sense_word_t *sense = word ? NULL : Sense_FindFlag(Arg_Text(call, 0));
    if (mobj && sense)
    {
        return mobj->monster
               && Mind_Value(&mobj->monster->mind, sense->sense) == sense->high;
    }
    return mobj && word && word->flag != FLAG_COUNT
           && Actor_HasFlag(mobj, word->flag);
}

static void JumpIfFlag(call_t *call)
{
    Call_JumpIf(call, HasFlag(call, 2), 1);
}

static void CheckFlag(call_t *call)
{
    Call_Return(call, HasFlag(call, 1));
}

static void CheckSpecies(call_t *call)
{
    const mobj_t *mobj = Pointer_Real(call->self, Arg_Int(call, 2));
    Call_JumpIf(call, mobj && Values_Of(mobj)->species == Arg_Int(call, 1), 0);
}

static void CheckClass(call_t *call)
{
    const mobj_t *mobj = Pointer_Real(call->self, Arg_Int(call, 1));
    Call_Return(
        call,
        mobj && Action_IsOfClass(mobj, Arg_Text(call, 0), Arg_Bool(call, 2)));
}

static void GetDistance(call_t *call)
{
    const mobj_t *other = Pointer_Believed(call->self, Arg_Int(call, 1));
    if (other)
    {
        call->result = (Arg_Bool(call, 0) ? Body_Distance3D
                                          : Body_Distance)(call->self, other);
    }
}

static void GetAngle(call_t *call)
{
    const int options = Arg_Int(call, 0);
    const mobj_t *other = Pointer_Believed(call->self, Arg_Int(call, 1));
    if (other)
    {
        const mobj_t *from = options & ZD_GAF_SWITCH ? other : call->self;
        const mobj_t *to = options & ZD_GAF_SWITCH ? call->self : other;
        call->result =
            Number_FromTurn(Body_Bearing(from, to)
                            - (options & ZD_GAF_RELATIVE ? from->angle : 0));
    }
}

static void GetSpawnHealth(call_t *call)
{
    Call_Return(call, call->self->info->spawnhealth);
}

static void GetGibHealth(call_t *call)
{
    Call_Return(call, Damage_GibHealth(call->self));
}

static void GetMissileDamage(call_t *call)
{
    mobj_t *mobj = Pointer_Real(call->self, Arg_Int(call, 2));
    Call_Return(call,
                mobj ? Missile_Damage(mobj, Arg_Int(call, 0), Arg_Int(call, 1))
                     : 0);
}

const binding_t jump_bindings[] = {
    BIND(A_Jump, Jump),
    BIND(A_JumpIf, JumpIf),
    BIND(State, State),
    BIND(ResolveState, State),
    BIND(A_JumpIfHealthLower, JumpIfHealthLower),
    BIND_AS(A_JumpIfCloser, JumpIfCloser, ZD_AAPTR_TARGET),
    BIND_AS(A_JumpIfTracerCloser, JumpIfCloser, ZD_AAPTR_TRACER),
    BIND_AS(A_JumpIfMasterCloser, JumpIfCloser, ZD_AAPTR_MASTER),
    BIND_AS(A_JumpIfTargetInsideMeleeRange, JumpIfInMeleeRange, true),
    BIND_AS(A_JumpIfTargetOutsideMeleeRange, JumpIfInMeleeRange, false),
    BIND(A_JumpIfTargetInLOS, JumpIfInSight),
    BIND_AS(A_JumpIfInTargetLOS, JumpIfInSight, ZD_JLOSF_TARGETLOS),
    BIND(A_JumpIfHigherOrLower, JumpIfHigherOrLower),
    BIND_AS(A_CheckSight, CheckPlayers, BY_SIGHT),
    BIND_AS(A_CheckRange, CheckPlayers, BY_RANGE),
    BIND_AS(A_CheckSightOrRange, CheckPlayers, BY_SIGHT | BY_RANGE),
    BIND(A_CheckFloor, CheckFloor),
    BIND(A_CheckCeiling, CheckCeiling),
    BIND(A_CheckFlag, JumpIfFlag),
    BIND(CheckFlag, CheckFlag),
    BIND(A_CheckSpecies, CheckSpecies),
    BIND(CheckIfTargetInLOS, CheckIfInSight),
    BIND_AS(CheckIfInTargetLOS, CheckIfInSight, ZD_JLOSF_TARGETLOS),
    BIND(CheckClass, CheckClass),
    BIND(GetDistance, GetDistance),
    BIND(GetAngle, GetAngle),
    BIND(GetSpawnHealth, GetSpawnHealth),
    BIND(GetGibHealth, GetGibHealth),
    BIND(GetMissileDamage, GetMissileDamage),
    BIND_END,
};
