// Looking, chasing, facing and alerting, and the actions of Earshot's senses.

#include <strings.h>

#include "doomstat.h"
#include "p_action.h"
#include "p_tick.h"
#include "r_defs.h"
#include "s_sound.h"

#include "decorate/expr/arithmetic.h"
#include "vocab/acoustics.h"
#include "woof/actor/actions/bindings.h"
#include "woof/actor/actions/pointers.h"
#include "woof/actor/chase.h"
#include "woof/actor/states.h"
#include "woof/object/flags.h"
#include "woof/stealth/errands.h"
#include "woof/stealth/overrides.h"
#include "woof/stealth/senses.h"

static void MakeNoise(call_t *call)
{
    Senses_MakeNoise(call->self, Int_Clamp(Arg_Int(call, 0), 0, FULL_LOUDNESS));
}

static void Alarm(call_t *call)
{
    Senses_Alarm(call->self, Arg_Fixed(call, 0));
}

static void Investigate(call_t *call)
{
    Errands_Investigate(call->self,
                        Pointer_Believed(call->self, Arg_Int(call, 0)));
}

static void SetSense(call_t *call)
{
    const sense_word_t *word = Sense_Find(Arg_Text(call, 0));
    if (word)
    {
        Overrides_Set(call->self, word,
                      word->form == SENSE_DECIMAL ? Arg_Fixed(call, 1)
                                                  : Arg_Int(call, 1));
    }
}

static void JumpIfMode(call_t *call)
{
    Call_JumpIf(call, Senses_Mode(call->self) == Mode_Find(Arg_Text(call, 0)),
                1);
}

#define AIM_HEIGHT FIX(32)

static void LookEx(call_t *call)
{
    const int options = Arg_Int(call, 0);
    const fix_t fov = Int_Clamp(Arg_Fixed(call, 4), 0, FIX(360));
    const look_limits_t limits = {.min_sight = Arg_Fixed(call, 1),
                                  .max_sight = Arg_Fixed(call, 2),
                                  .max_hearing = Arg_Fixed(call, 3),
                                  .half_fov = Angle_FromDegrees(fov / 2),
                                  .blind = options & ZD_LOF_NOSIGHTCHECK,
                                  .deaf = options & ZD_LOF_NOSOUNDCHECK,
                                  .see_state = Int_Max(Arg_State(call, 5), 0),
                                  .silent = options & ZD_LOF_NOSEESOUND};
    Look_Run(call->self, limits, options);
}

static void TurretLook(call_t *call)
{
    mobj_t *self = call->self;
    Look_Run(self, (look_limits_t){.blind = true}, 0);
    if (self->state != &states[call->state] && Look_HasOwnHearing(self))
    {
        self->threshold = 10;
    }
}

// Its Spawn frames come in a set order: two glances and then a stroll.
static void Look2(call_t *call)
{
    mobj_t *self = call->self;
    TurretLook(call);
    const int spawn = self->info->spawnstate;
    if (self->target || self->state != &states[call->state])
    {
        return;
    }
    if (Actor_Roll() < 30)
    {
        Call_ReturnState(call, Class_StateAfter(spawn, 1 + (Actor_Roll() & 1)));
    }
    else if (!Actor_HasFlag(self, FLAG_STANDSTILL) && Actor_Roll() < 40)
    {
        Call_ReturnState(call, Class_StateAfter(spawn, 3));
    }
}

// A label that the call left out, which is no state.
static bool IsLeftOut(const call_t *call, int index)
{
    const int label = Arg_Int(call, index);
    return label < 0 && !strcasecmp(Symbol_Text(-label), "_Usual");
}

static void Chase(call_t *call)
{
    if (IsLeftOut(call, 0) && IsLeftOut(call, 1))
    {
        Chase_Run(call->self, Chase_Usual(call->self));
        return;
    }
    const chase_t chase = {Int_Max(Arg_State(call, 0), 0),
                           Int_Max(Arg_State(call, 1), 0), Arg_Int(call, 2)};
    Chase_Run(call->self, chase);
}

static void FastChase(call_t *call)
{
    chase_t chase = Chase_Usual(call->self);
    chase.options = ZD_CHF_FASTCHASE | ZD_CHF_NIGHTMAREFAST;
    Chase_Run(call->self, chase);
}

static void ExtChase(call_t *call)
{
    const chase_t usual = Chase_Usual(call->self);
    const chase_t chase = {
        Arg_Bool(call, 0) ? usual.melee : 0,
        Arg_Bool(call, 1) ? usual.missile : 0,
        (Arg_Bool(call, 2) ? 0 : ZD_CHF_NOPLAYACTIVE)
            | (Arg_Bool(call, 3) ? ZD_CHF_NIGHTMAREFAST : 0)};
    Chase_Run(call->self, chase);
}

static void Wander(call_t *call)
{
    Chase_Wander(call->self, Arg_Int(call, 0));
}

static void AlertMonsters(call_t *call)
{
    mobj_t *self = call->self;
    const int options = Arg_Int(call, 1);
    mobj_t *target = self->player || options & ZD_AMF_TARGETEMITTER
                         ? self
                         : Pointer_Real(self, ZD_AAPTR_TARGET);
    if (target && target != self && !target->player
        && !(options & ZD_AMF_TARGETNONPLAYER))
    {
        target = NULL;
    }
    mobj_t *known = Pointer_Believed(self, ZD_AAPTR_TARGET);
    const bool from_target =
        options & ZD_AMF_EMITFROMTARGET && target && known == target;
    Look_Alert(target, from_target ? target : self, Arg_Fixed(call, 0));
}

static void Unhear(mobj_t *mobj)
{
    Values_Edit(mobj)->marks &= ~(MARK_BRIEFED | MARK_HEARD);
}

static void ClearSoundTarget(call_t *call)
{
    P_SetTarget(&call->self->subsector->sector->soundtarget, NULL);
    Unhear(call->self);
}

// The engine keeps the last noise in the sector, not in the monster.
static void ClearLastHeard(call_t *call)
{
    if (Look_HasOwnHearing(call->self))
    {
        Unhear(call->self);
    }
    else
    {
        ClearSoundTarget(call);
    }
}

static void ClearTarget(call_t *call)
{
    Senses_Forget(call->self);
    ClearLastHeard(call);
}

// A limit of 0 is none.
static bam_t TurnedToward(bam_t from, bam_t to, fix_t limit)
{
    const bam_t most = Angle_FromDegrees(limit);
    if (limit <= 0 || limit >= FIX(180) || Angle_Between(from, to) <= most)
    {
        return to;
    }
    return to - from < BAM_180 ? from + most : from - most;
}

// The offset goes the way of a turn that the limit cut short, and else left.
static bam_t TurnedPast(bam_t from, bam_t to, fix_t limit, bam_t offset)
{
    const bam_t turned = TurnedToward(from, to, limit);
    const bool right = turned != to && to - from >= BAM_180;
    return right && Corrected(CORRECT_FACING) ? turned - offset
                                              : turned + offset;
}

static void Tilt(mobj_t *mobj, bam_t climb, fix_t limit)
{
    values_t *values = Values_Edit(mobj);
    values->pitch = Number_FromTurn(
        TurnedToward(Number_ToAngle(values->pitch), -climb, limit));
}

static fix_t AimHeight(const mobj_t *mobj)
{
    return mobj->height > AIM_HEIGHT ? mobj->z + AIM_HEIGHT : Body_Middle(mobj);
}

static void FacePitch(const call_t *call, const mobj_t *other)
{
    const int options = Arg_Int(call, 4);
    const int64_t mark = options & ZD_FAF_TOP      ? Body_Top(other)
                         : options & ZD_FAF_MIDDLE ? Body_Middle(other)
                         : options & ZD_FAF_BOTTOM ? other->z
                                                   : AimHeight(other);
    const int64_t rise = mark + Arg_Fixed(call, 5) - AimHeight(call->self);
    const bam_t early = Corrected(CORRECT_FACING) ? 0 : Arg_Angle(call, 3);
    Tilt(call->self, Angle_Of(Body_Distance(call->self, other), rise) - early,
         Arg_Fixed(call, 1));
    if (Corrected(CORRECT_FACING))
    {
        values_t *values = Values_Edit(call->self);
        values->pitch =
            Fix_Saturate((int64_t)values->pitch + Arg_Fixed(call, 3));
    }
}

static void Face(call_t *call)
{
    mobj_t *self = call->self;
    mobj_t *other = Pointer_Believed(self, call->variant);
    if (!other)
    {
        return;
    }
    const bam_t old = self->angle;
    Action_Face(self, other);
    if (other->flags & MF_SHADOW && (Arg_Bool(call, 0) || Arg_Bool(call, 2))
        && Corrected(CORRECT_FACING))
    {
        self->angle = Body_Bearing(self, other); // only a plain turn is fooled
    }
    self->angle =
        TurnedPast(old, self->angle, Arg_Fixed(call, 0), Arg_Angle(call, 2));
    if (Arg_Fixed(call, 1) <= FIX(180))
    {
        FacePitch(call, other);
    }
}

void Action_Face(mobj_t *self, mobj_t *other)
{
    mobj_t *target = self->target;
    self->target = other;
    A_FaceTarget(self);
    self->target = target;
    Values_Edit(self)->fading = 1;
}

static void FaceMovementDirection(call_t *call)
{
    mobj_t *mobj = Pointer_Real(call->self, Arg_Int(call, 4));
    const int options = Arg_Int(call, 3);
    if (mobj && !(options & ZD_FMDF_NOANGLE) && (mobj->momx || mobj->momy))
    {
        mobj->angle = TurnedPast(mobj->angle, Angle_Of(mobj->momx, mobj->momy),
                                 Arg_Fixed(call, 1), Arg_Angle(call, 0));
    }
    if (mobj && !(options & ZD_FMDF_NOPITCH))
    {
        Tilt(mobj, Offset_Climb(Body_Velocity(mobj)), Arg_Fixed(call, 2));
    }
    Call_Return(call, mobj != NULL);
}

const binding_t walking_bindings[] = {
    BIND_TO(A_Look, A_Look),
    BIND(A_LookEx, LookEx),
    BIND(A_Look2, Look2),
    BIND(A_TurretLook, TurretLook),
    BIND(A_Chase, Chase),
    BIND(A_FastChase, FastChase),
    BIND(A_ExtChase, ExtChase),
    BIND_TO(A_VileChase, A_VileChase),
    BIND_TO(A_Hoof, A_Hoof),
    BIND_TO(A_Metal, A_Metal),
    BIND_TO(A_BabyMetal, A_BabyMetal),
    BIND(A_Wander, Wander),
    BIND(A_AlertMonsters, AlertMonsters),
    BIND(A_ClearTarget, ClearTarget),
    BIND(A_ClearLastHeard, ClearLastHeard),
    BIND(A_ClearSoundTarget, ClearSoundTarget),
    BIND_AS(A_FaceTarget, Face, ZD_AAPTR_TARGET),
    BIND_AS(A_FaceTracer, Face, ZD_AAPTR_TRACER),
    BIND_AS(A_FaceMaster, Face, ZD_AAPTR_MASTER),
    BIND(A_FaceMovementDirection, FaceMovementDirection),
    BIND(A_MakeNoise, MakeNoise),
    BIND_TO(A_Forget, Senses_Forget),
    BIND(A_Alarm, Alarm),
    BIND(A_Investigate, Investigate),
    BIND(A_SetSense, SetSense),
    BIND(A_JumpIfMode, JumpIfMode),
    BIND_END,
};
