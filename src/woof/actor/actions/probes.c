// Questions about the surroundings: who is near, what blocks, what is in the
// line of fire.

#include <strings.h>

#include "decorate/expr/arithmetic.h"
#include "p_map.h"
#include "p_maputl.h"
#include "r_defs.h"
#include "r_main.h"
#include "woof/actor/actions/bindings.h"
#include "woof/actor/actions/pointers.h"
#include "woof/actor/touch.h"
#include "woof/object/flags.h"
#include "woof/stealth/senses.h"

#define LONGEST_LINE FIX(8192)

bool Action_IsOfClass(const mobj_t *mobj, const char *name, bool or_derived)
{
    if (or_derived
        && (!strcasecmp(name, "Actor")
            || (mobj->type == MT_PLAYER && !strcasecmp(name, "PlayerPawn"))))
    {
        return true;
    }
    const int type = Class_Find(name);
    return type != NO_TYPE
           && (or_derived ? Class_IsA(mobj->type, type)
                          : (int)mobj->type == type);
}

static bool IsCounted(mobj_t *centre, mobj_t *mobj, fix_t reach, int options)
{
    const bool dead = mobj->health <= 0;
    return Body_Distance(centre, mobj) < reach
           && (options & ZD_CPXF_NOZ || Body_HeightGap(centre, mobj) < reach)
           && (dead ? options & (ZD_CPXF_COUNTDEAD | ZD_CPXF_DEADONLY)
                    : !(options & ZD_CPXF_DEADONLY))
           && (!(options & ZD_CPXF_CHECKSIGHT) || Senses_Sees(centre, mobj));
}

static bool IsBetter(const mobj_t *centre, const mobj_t *mobj,
                     const mobj_t *best, int options)
{
    if (!best)
    {
        return true;
    }
    const fix_t farther =
        Body_Distance(centre, mobj) - Body_Distance(centre, best);
    return (options & ZD_CPXF_CLOSEST && farther < 0)
           || (options & ZD_CPXF_FARTHEST && farther > 0);
}

// The class and the distance are at `index`; the options and the centre last.
static int CountNear(const call_t *call, int index)
{
    static const int bits[] = {ZD_CPXF_SETTARGET, ZD_CPXF_SETMASTER,
                               ZD_CPXF_SETTRACER};
    const int options = Arg_Int(call, call->count - 2);
    mobj_t *centre =
        Pointer_Believed(call->self, Arg_Int(call, call->count - 1));
    mobj_t *best = NULL;
    int count = 0;
    int last_type = NO_TYPE;
    bool matches = false;
    for (mobj_t *real = centre ? Actor_Next(NULL) : NULL; real;
         real = Actor_Next(real))
    {
        if ((int)real->type != last_type)
        {
            last_type = real->type;
            matches = Action_IsOfClass(real, Arg_Text(call, index),
                                       options & ZD_CPXF_ANCESTOR);
        }
        mobj_t *mobj =
            matches ? Pointer_Perceived(Pointer_AsKnown(call->self, real))
                    : NULL;
        if (mobj && mobj != centre
            && IsCounted(centre, mobj, Arg_Fixed(call, index + 1), options))
        {
            count++;
            best = IsBetter(centre, mobj, best, options) ? mobj : best;
        }
    }
    mobj_t *setter =
        options & ZD_CPXF_SETONPTR ? Senses_Real(centre) : call->self;
    if (best && setter)
    {
        Pointer_SetChosen(setter, options, bits, best);
    }
    return count;
}

static void CheckProximity(call_t *call)
{
    const int options = Arg_Int(call, 4);
    const int found = CountNear(call, 1);
    const int wanted = Arg_Int(call, 3);
    if (Arg_Fixed(call, 2) <= 0 && Corrected(CORRECT_JUMPS))
    {
        return;
    }
    Call_JumpIf(call,
                options & ZD_CPXF_EXACT         ? found == wanted
                : options & ZD_CPXF_LESSOREQUAL ? found <= wanted
                                                : found >= wanted,
                0);
}

static void CountProximity(call_t *call)
{
    Call_Return(call, CountNear(call, 0));
}

static void CheckBlock(call_t *call)
{
    static const int bits[] = {ZD_CBF_SETTARGET, ZD_CBF_SETMASTER,
                               ZD_CBF_SETTRACER};
    const int options = Arg_Int(call, 1);
    mobj_t *mobj = Pointer_Believed(call->self, Arg_Int(call, 2));
    if (!mobj)
    {
        return;
    }
    const vec3_t given = {Arg_Fixed(call, 3), Arg_Fixed(call, 4),
                          Arg_Fixed(call, 5)};
    const bam_t angle =
        Arg_Angle(call, 6)
        + (options & ZD_CBF_ABSOLUTEANGLE ? 0 : call->self->angle);
    const vec3_t place =
        options & ZD_CBF_ABSOLUTEPOS
            ? Place_Moved(given, (vec3_t){0})
            : Place_Moved(Body_Place(mobj), Offset_Turned(given, angle));
    const probe_t probe = Touch_Probe(mobj, place);
    const bool cramped = place.z < probe.floor
                         || (int64_t)place.z + mobj->height > probe.ceiling;
    const bool over_ledge = (int64_t)probe.floor - probe.lowest_floor
                            > Traits_Of(mobj->type)->dropoff_height;
    if (probe.blocker)
    {
        Pointer_SetChosen(options & ZD_CBF_SETONPTR ? mobj : call->self,
                          options, bits, probe.blocker);
    }
    Call_JumpIf(call,
                probe.blocker
                    ? !(options & ZD_CBF_NOACTORS)
                    : !(options & ZD_CBF_NOLINES)
                          && (!probe.clear || cramped
                              || (options & ZD_CBF_DROPOFF && over_ledge)),
                0);
}

static void GetZAt(call_t *call)
{
    const int options = Arg_Int(call, 3);
    const mobj_t *mobj = Pointer_Believed(call->self, Arg_Int(call, 4));
    if (mobj)
    {
        const vec3_t given = {Arg_Fixed(call, 0), Arg_Fixed(call, 1), 0};
        const bam_t angle = Arg_Angle(call, 2)
                            + (options & ZD_GZF_ABSOLUTEANG ? 0 : mobj->angle);
        const vec3_t place =
            options & ZD_GZF_ABSOLUTEPOS
                ? given
                : Place_Moved(Body_Place(mobj), Offset_Turned(given, angle));
        const sector_t *sector = R_PointInSubsector(place.x, place.y)->sector;
        call->result = options & ZD_GZF_CEILING ? sector->ceilingheight
                                                : sector->floorheight;
    }
}

static struct
{
    mobj_t *self, *target, *hit;
    int options;
    vec3_t start, line;
    fix_t share; // of the line, up to what stopped it
    bool blocked, by_thing;
} fire;

// The CLOFF_JUMP bits that the thing answers to.
static int KindsOf(const mobj_t *thing)
{
    const bool hostile = Body_AreHostile(fire.self, thing);
    const bool friendly = Body_AreFriends(fire.self, thing);
    const bool monster = Body_IsMonster(thing);
    if (!Corrected(CORRECT_JUMPS))
    {
        return !thing->player && !monster ? ZD_CLOFF_JUMPOBJECT
               : hostile                  ? ZD_CLOFF_JUMPENEMY
               : friendly                 ? ZD_CLOFF_JUMPFRIEND
                                          : ZD_CLOFF_JUMPNONHOSTILE;
    }
    return (hostile ? ZD_CLOFF_JUMPENEMY : 0)
           | (friendly ? ZD_CLOFF_JUMPFRIEND : 0)
           | (!monster   ? ZD_CLOFF_JUMPOBJECT
              : !hostile ? ZD_CLOFF_JUMPNONHOSTILE
                         : 0);
}

// 1 to jump, 0 to pass through, -1 to be blocked.
static int Judge(const mobj_t *thing)
{
    const int options = fire.options;
    const bool mended = Corrected(CORRECT_JUMPS);
    if (thing == fire.target)
    {
        return !(options & ZD_CLOFF_SKIPTARGET)               ? 1
               : mended && !(options & ZD_CLOFF_BEYONDTARGET) ? -1
                                                              : 0;
    }
    const bool ghost = Actor_HasFlag(thing, FLAG_GHOST);
    if ((!mended && !(thing->flags & (MF_SHOOTABLE | MF_SOLID)))
        || (options & ZD_CLOFF_MUSTBESHOOTABLE
            && !(thing->flags & MF_SHOOTABLE))
        || (options & ZD_CLOFF_MUSTBESOLID && !(thing->flags & MF_SOLID))
        || options & (ghost ? ZD_CLOFF_IGNOREGHOST : ZD_CLOFF_MUSTBEGHOST))
    {
        return 0;
    }
    const int jump = KindsOf(thing);
    const int skip = jump * (ZD_CLOFF_SKIPENEMY / ZD_CLOFF_JUMPENEMY);
    return options & jump ? 1 : options & skip ? 0 : -1;
}

static boolean MeetInLineOfFire(intercept_t *in)
{
    const int64_t z = (int64_t)fire.start.z + Fix_Mul(fire.line.z, in->frac);
    fire.share = in->frac;
    if (in->isaline)
    {
        P_LineOpening(in->d.line);
        fire.blocked = !in->d.line->backsector || z < openbottom || z > opentop;
        return !fire.blocked;
    }
    mobj_t *thing = in->d.thing;
    const bool in_line = thing != fire.self && z >= thing->z
                         && z <= Body_Top(thing)
                         && Pointer_AsKnown(fire.self, thing) == thing;
    const int verdict = in_line ? Judge(thing) : 0;
    fire.hit = verdict > 0 ? thing : NULL;
    fire.blocked = fire.by_thing = verdict < 0;
    return !verdict;
}

static void AimLineOfFire(const call_t *call, fix_t range)
{
    const mobj_t *self = call->self;
    const mobj_t *target = fire.target;
    const int options = fire.options;
    const fix_t across = options & ZD_CLOFF_MUL_WIDTH ? self->radius : FIX_ONE;
    const fix_t lift =
        Fix_Mul(Arg_Fixed(call, 6),
                options & ZD_CLOFF_MUL_HEIGHT ? self->height : FIX_ONE);
    const fix_t base =
        options & ZD_CLOFF_FROMBASE ? 0 : self->height / 2 + FIX(8);
    const bam_t angle = target && !(options & ZD_CLOFF_NOAIM_HORZ)
                            ? Body_Bearing(self, target)
                            : self->angle;
    const vec3_t offset = {Fix_Mul(Arg_Fixed(call, 9), across),
                           Fix_Mul(Arg_Fixed(call, 7), across),
                           Fix_Saturate((int64_t)base + lift)};
    fire.start = Place_Moved(
        Body_Place(self),
        Offset_Turned(offset, Corrected(CORRECT_JUMPS) ? angle : self->angle));
    const int64_t eye = (int64_t)fire.start.z
                        - (options & ZD_CLOFF_AIM_VERT_NOOFFSET ? lift : 0);
    const bam_t climb =
        target && !(options & ZD_CLOFF_NOAIM_VERT)
            ? Angle_Of(Body_Distance(self, target), Body_Middle(target) - eye)
            : -Number_ToAngle(Values_Of(self)->pitch);
    fire.line = Offset_Toward(angle + Arg_Angle(call, 4),
                              climb - Arg_Angle(call, 5), range);
}

static void CheckLineOfFire(call_t *call)
{
    static const int bits[] = {ZD_CLOFF_SETTARGET, ZD_CLOFF_SETMASTER,
                               ZD_CLOFF_SETTRACER};
    mobj_t *self = call->self;
    const int options = Arg_Int(call, 1);
    const fix_t range = Arg_Fixed(call, 2) > 0
                            ? Int_Min(Arg_Fixed(call, 2), LONGEST_LINE)
                            : MISSILERANGE;
    mobj_t *target = Pointer_Believed(
        self, Arg_Bool(call, 8) ? Arg_Int(call, 8) : ZD_AAPTR_TARGET);
    if (target ? !(options & ZD_CLOFF_CHECKPARTIAL) && Arg_Bool(call, 2)
                     && Body_Distance3D(self, target) > range
               : !(options & ZD_CLOFF_ALLOWNULL))
    {
        return;
    }
    fire.self = self;
    fire.target = target;
    fire.options = options;
    fire.hit = NULL;
    fire.blocked = fire.by_thing = false;
    AimLineOfFire(call, range);
    const vec3_t end = Place_Moved(fire.start, fire.line);
    P_PathTraverse(fire.start.x, fire.start.y, end.x, end.y,
                   PT_ADDLINES | PT_ADDTHINGS, MeetInLineOfFire);

    const bool far_enough =
        Fix_Mul(range, fire.hit || fire.blocked ? fire.share : FIX_ONE)
        >= Arg_Fixed(call, 3);
    if (fire.hit && far_enough)
    {
        Pointer_SetChosen(self, options, bits, fire.hit);
    }
    Call_JumpIf(call,
                far_enough
                    && (fire.hit
                        || (!fire.by_thing && options & ZD_CLOFF_JUMP_ON_MISS
                            && (fire.blocked || !Corrected(CORRECT_JUMPS)))),
                0);
}

const binding_t probe_bindings[] = {
    BIND(A_CheckProximity, CheckProximity),
    BIND(CountProximity, CountProximity),
    BIND(A_CheckBlock, CheckBlock),
    BIND(GetZAt, GetZAt),
    BIND(A_CheckLOF, CheckLineOfFire),
    BIND_END,
};
