// Speed, facing, weaving and moving at once.

#include "decorate/expr/arithmetic.h"
#include "woof/actor/actions/bindings.h"
#include "woof/actor/actions/pointers.h"
#include "woof/actor/spawn.h"
#include "woof/actor/states.h"
#include "woof/actor/touch.h"
#include "woof/actor/weapons/wielding.h"
#include "woof/object/flags.h"

#define WAVE_STEPS 64
#define WAVE_HEIGHT 8
#define HOVER_HEIGHT FIX(96)

static void Stop(call_t *call)
{
    Body_SetVelocity(call->self, (vec3_t){0});
}

static void Recoil(call_t *call)
{
    Body_Push(call->self, Offset_Toward(call->self->angle + BAM_180, 0,
                                        Arg_Fixed(call, 0)));
}

static void ChangeVelocity(call_t *call)
{
    mobj_t *mobj = Pointer_Real(call->self, Arg_Int(call, 4));
    const int options = Arg_Int(call, 3);
    vec3_t change = {Arg_Fixed(call, 0), Arg_Fixed(call, 1),
                     Arg_Fixed(call, 2)};
    if (!mobj)
    {
        return;
    }
    if (options & ZD_CVF_RELATIVE)
    {
        // Here y is to the left.
        change =
            Offset_Turned((vec3_t){change.x, -change.y, change.z}, mobj->angle);
    }
    (options & ZD_CVF_REPLACE ? Body_SetVelocity : Body_Push)(mobj, change);
}

static void ScaleVelocity(call_t *call)
{
    mobj_t *mobj = Pointer_Real(call->self, Arg_Int(call, 1));
    const fix_t scale = Arg_Fixed(call, 0);
    if (mobj)
    {
        Body_SetVelocity(mobj, (vec3_t){Fix_Mul(mobj->momx, scale),
                                        Fix_Mul(mobj->momy, scale),
                                        Fix_Mul(mobj->momz, scale)});
    }
}

static void SetPitch(call_t *call)
{
    mobj_t *mobj = Pointer_Real(call->self, Arg_Int(call, 2));
    const fix_t most = Arg_Int(call, 1) & ZD_SPF_FORCECLAMP ? FIX(89) : FIX_MAX;
    if (mobj && mobj->player && Edition_Has(2))
    {
        Wielder_SetPitch(mobj->player, Arg_Fixed(call, 0));
    }
    else if (mobj)
    {
        Values_Edit(mobj)->pitch = Int_Clamp(Arg_Fixed(call, 0), -most, most);
    }
}

static void Turn(call_t *call)
{
    call->self->angle += Arg_Angle(call, 0);
}

// How far the wave moves in one step, which this takes.
static fix_t Wave(int32_t *phase, int speed, fix_t size)
{
    if (!size && Corrected(CORRECT_ODD_ARGUMENTS))
    {
        return 0;
    }
    const bam_t step = BAM_180 / (WAVE_STEPS / 2);
    const fix_t before = Angle_Sin((bam_t)*phase * step);
    *phase = (int32_t)(((uint32_t)*phase + (uint32_t)speed) % WAVE_STEPS);
    return Fix_Mul(WAVE_HEIGHT * (Angle_Sin((bam_t)*phase * step) - before),
                   size);
}

static void WeaveBy(mobj_t *mobj, int speed, int climb_speed, fix_t width,
                    fix_t height)
{
    values_t *values = Values_Edit(mobj);
    const vec3_t offset = {0, -Wave(&values->weave_xy, speed, width),
                           Wave(&values->weave_z, climb_speed, height)};
    const vec3_t place =
        Place_Moved(Body_Place(mobj), Offset_Turned(offset, mobj->angle));
    mobj_t *blocker;
    if (Actor_HasFlag(mobj, FLAG_NOINTERACTION))
    {
        Body_Relocate(mobj, place);
    }
    else if (offset.y)
    {
        Touch_Move(mobj, Vec3_Flat(place), &blocker);
    }
    mobj->z = place.z;
}

static void Weave(call_t *call)
{
    WeaveBy(call->self, Arg_Int(call, 0), Arg_Int(call, 1), Arg_Fixed(call, 2),
            Arg_Fixed(call, 3));
}

static void BishopMissileWeave(call_t *call)
{
    WeaveBy(call->self, 2, 2, FIX(2), FIX_ONE);
}

static void CStaffMissileSlither(call_t *call)
{
    WeaveBy(call->self, 3, 0, FIX_ONE, 0);
}

static void SentinelBob(call_t *call)
{
    mobj_t *self = call->self;
    const int64_t wanted =
        Int_Min((int64_t)self->floorz + HOVER_HEIGHT,
                (int64_t)self->ceilingz - self->height - FIX(16));
    if (self->flags & MF_INFLOAT)
    {
        self->momz = 0;
    }
    else if (!self->threshold)
    {
        Body_Push(self, (vec3_t){0, 0, self->z > wanted ? -FIX_ONE : FIX_ONE});
        self->reactiontime = self->z <= wanted ? 4 : 0;
    }
}

static vec3_t WarpPlace(const call_t *call, mobj_t *mover, const mobj_t *mark,
                        bam_t angle)
{
    const int options = Arg_Int(call, 5);
    const vec3_t given = {Arg_Fixed(call, 1), Arg_Fixed(call, 2),
                          Arg_Fixed(call, 3)};
    const vec3_t by_size = {Fix_Mul(Arg_Fixed(call, 8), mark->radius), 0,
                            Fix_Mul(Arg_Fixed(call, 7), mark->height)};
    const bool absolute =
        options & (ZD_WARPF_ABSOLUTEOFFSET | ZD_WARPF_ABSOLUTEPOSITION);
    const vec3_t offset =
        Place_Moved(absolute ? given : Offset_Turned(given, angle),
                    Offset_Turned(by_size, angle));
    vec3_t place = Place_Moved(
        options & ZD_WARPF_ABSOLUTEPOSITION ? (vec3_t){0} : Body_Place(mark),
        offset);
    if (options & ZD_WARPF_TOFLOOR)
    {
        place.z =
            Fix_Saturate((int64_t)Touch_Probe(mover, place).floor + offset.z);
    }
    return place;
}

static void Arrive(const call_t *call, mobj_t *mover, const mobj_t *mark)
{
    const int options = Arg_Int(call, 5);
    const int smooth = ZD_WARPF_INTERPOLATE | ZD_WARPF_WARPINTERPOLATION
                       | ZD_WARPF_COPYINTERPOLATION;
    const int64_t pitch =
        Values_Of(options & ZD_WARPF_COPYPITCH ? mark : mover)->pitch;
    Values_Edit(mover)->pitch = Fix_Saturate(pitch + Arg_Fixed(call, 9));
    mover->interp = options & smooth ? mover->interp : false;
    if (options & (ZD_WARPF_COPYVELOCITY | ZD_WARPF_STOP))
    {
        Body_SetVelocity(mover, options & ZD_WARPF_STOP ? (vec3_t){0}
                                                        : Body_Velocity(mark));
    }
}

static void Warp(call_t *call)
{
    const int options = Arg_Int(call, 5);
    const bool swapped = options & ZD_WARPF_MOVEPTR;
    mobj_t *mover =
        swapped ? Pointer_Real(call->self, Arg_Int(call, 0)) : call->self;
    const mobj_t *mark =
        swapped ? call->self : Pointer_Believed(call->self, Arg_Int(call, 0));
    if (!mover || !mark)
    {
        return;
    }
    const bam_t facing =
        options & ZD_WARPF_USECALLERANGLE ? mover->angle : mark->angle;
    const bam_t angle =
        Arg_Angle(call, 4) + (options & ZD_WARPF_ABSOLUTEANGLE ? 0 : facing);
    const vec3_t place = WarpPlace(call, mover, mark, angle);
    if (!(options & ZD_WARPF_NOCHECKPOSITION) && !Body_HasRoom(mover, place))
    {
        return;
    }
    if (!(options & ZD_WARPF_TESTONLY))
    {
        Body_Relocate(mover, place);
        mover->angle = angle;
        Arrive(call, mover, mark);
    }
    Call_JumpIf(call, true, 6);
}

static mobj_t *PickSpot(const call_t *call, const mobj_t *mover)
{
    const int type = Arg_Class(call, 1);
    mobj_t *picked = NULL;
    int count = 0;
    for (mobj_t *spot = Actor_Next(NULL); spot; spot = Actor_Next(spot))
    {
        const fix_t distance =
            (int)spot->type == type ? Body_Distance(mover, spot) : -1;
        if (distance >= Int_Max(Arg_Fixed(call, 4), 0)
            && (Arg_Fixed(call, 5) <= 0 || distance <= Arg_Fixed(call, 5))
            && Random_Between(Actor_Generator(), 0, count++) == 0)
        {
            picked = spot;
        }
    }
    return picked;
}

// The more it is hurt, the likelier.
static bool DecidesToFlee(const mobj_t *mobj)
{
    static const int chances[] = {192, 120, 120, 120, 64, 64, 32, 16, 0};
    const int eighths = mobj->health / Int_Max(mobj->info->spawnhealth / 8, 1);
    return Actor_Roll() < chances[Int_Clamp(eighths, 0, COUNT_OF(chances) - 1)];
}

static void Teleport(call_t *call)
{
    const int options = Arg_Int(call, 3);
    mobj_t *mover = Pointer_Real(call->self, Arg_Int(call, 6));
    if (!mover
        || (Actor_HasFlag(mover, FLAG_NOTELEPORT)
            && !(options & ZD_TF_OVERRIDE))
        || (options & ZD_TF_RANDOMDECIDE && !DecidesToFlee(mover)))
    {
        return;
    }
    const mobj_t *spot = PickSpot(call, mover);
    if (!spot)
    {
        return;
    }
    const vec3_t old = Body_Place(mover);
    const vec3_t place = {spot->x, spot->y,
                          options & ZD_TF_USESPOTZ ? spot->z : spot->floorz};
    if (!(options & (ZD_TF_TELEFRAG | ZD_TF_FORCED))
        && !Body_HasRoom(mover, place))
    {
        return;
    }
    Body_Relocate(mover, place);
    mover->interp = false;
    mover->angle = options & ZD_TF_KEEPANGLE ? mover->angle : spot->angle;
    Body_SetVelocity(mover, options & ZD_TF_KEEPVELOCITY ? Body_Velocity(mover)
                                                         : (vec3_t){0});
    if (options & ZD_TF_TELEFRAG)
    {
        Body_Stomp(mover);
    }
    const int fog = options & ZD_TF_USEACTORFOG ? MT_TFOG : Arg_Class(call, 2);
    Spawn_Fog(options & ZD_TF_NOSRCFOG ? NO_TYPE : fog, old);
    Spawn_Fog(options & ZD_TF_NODESTFOG ? NO_TYPE : fog, place);

    const int state = Arg_Bool(call, 0)
                          ? Arg_State(call, 0)
                          : States_Find(call->self, "Teleport", 0);
    Call_ReturnState(call,
                     state > 0 && !(options & ZD_TF_NOJUMP) ? state : NO_STATE);
}

const binding_t movement_bindings[] = {
    BIND(A_Stop, Stop),
    BIND(A_Recoil, Recoil),
    BIND(A_ChangeVelocity, ChangeVelocity),
    BIND(A_ScaleVelocity, ScaleVelocity),
    BIND(A_SetPitch, SetPitch),
    BIND(A_Turn, Turn),
    BIND(A_Weave, Weave),
    BIND(A_BishopMissileWeave, BishopMissileWeave),
    BIND(A_CStaffMissileSlither, CStaffMissileSlither),
    BIND(A_SentinelBob, SentinelBob),
    BIND(A_Warp, Warp),
    BIND(A_Teleport, Teleport),
    BIND_END,
};
