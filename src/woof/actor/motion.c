#include "woof/actor/motion.h"

#include "doomstat.h"
#include "p_map.h"
#include "p_spec.h"
#include "p_tick.h"
#include "r_defs.h"
#include "r_state.h"
#include "s_sound.h"

#include "woof/actor/damage.h"
#include "woof/actor/hooks.h"
#include "woof/actor/missile.h"
#include "woof/actor/spawn.h"
#include "woof/actor/states.h"
#include "woof/actor/touch.h"
#include "woof/object/body.h"
#include "woof/object/classes.h"
#include "woof/object/extras.h"
#include "woof/object/flags.h"

// Below this upward speed BOUNCEAUTOOFF ends the bouncing.
#define LEAST_REBOUND FIX(3)

// True if this bounce was the last, which ends it.
static bool RunsOut(mobj_t *mobj, mobj_t *victim)
{
    values_t *values = Values_Edit(mobj);
    if (values->bounces_left <= 0 || --values->bounces_left > 0)
    {
        return false;
    }
    if (mobj->flags & MF_MISSILE)
    {
        Missile_Explode(mobj, victim);
    }
    else
    {
        Values_SetBounceType(values, BOUNCE_NONE);
        Body_SetVelocity(mobj, (vec3_t){0});
        States_Enter(mobj, mobj->info->deathstate);
    }
    return true;
}

// Off anything but a ceiling.
static bool CanBounce(const mobj_t *mobj)
{
    return mobj->flags & MF_MISSILE || Actor_HasFlag(mobj, FLAG_MBFBOUNCER)
           || !Corrected(CORRECT_BOUNCING);
}

static void Bounced(mobj_t *mobj, const char *label)
{
    const traits_t *traits = Traits_Of(mobj->type);
    const bool see_sound = Corrected(CORRECT_BOUNCING)
                               ? traits->bounces_with_see_sound
                               : !traits->bounce_sound;
    const int sound = see_sound ? mobj->info->seesound : traits->bounce_sound;
    if (sound)
    {
        S_StartSound(mobj, sound);
    }
    if (Actor_HasFlag(mobj, FLAG_USEBOUNCESTATE))
    {
        States_Enter(mobj, Class_NearestState(mobj->type, label));
    }
}

static void Rebound(mobj_t *mobj, bam_t angle)
{
    const fix_t speed = Fix_Mul(Body_GroundSpeed(mobj),
                                Traits_Of(mobj->type)->wall_bounce_factor);
    mobj->angle = angle;
    Body_SetVelocity(mobj,
                     Offset_Turned((vec3_t){speed, 0, mobj->momz}, angle));
}

// The BounceOff functions return true if the object bounced, or if its bounces
// ran out and it died.
static bool BounceOffWall(mobj_t *mobj, const line_t *line)
{
    if (!Actor_HasFlag(mobj, FLAG_BOUNCEONWALLS) || !CanBounce(mobj))
    {
        return false;
    }
    if (!RunsOut(mobj, NULL))
    {
        const bam_t course = Angle_Of(mobj->momx, mobj->momy);
        Rebound(mobj, line ? 2 * Angle_Of(line->dx, line->dy) - course
                           : course + BAM_180);
        if (Body_GroundSpeed(mobj) < FIX_ONE && Corrected(CORRECT_BOUNCING))
        {
            Body_SetVelocity(
                mobj,
                Offset_Turned((vec3_t){FIX(2), 0, mobj->momz}, mobj->angle));
        }
        Bounced(mobj, "Bounce.Wall");
    }
    return true;
}

static bool BounceOffThing(mobj_t *mobj, mobj_t *thing)
{
    const bool alive = thing->player || Body_IsMonster(thing);
    const bool allowed = Actor_HasFlag(mobj, FLAG_ALLOWBOUNCEONACTORS);
    const bool bounces =
        !Corrected(CORRECT_BOUNCING)
            ? Actor_HasFlag(mobj, FLAG_BOUNCEONACTORS) || (allowed && !alive)
            : (mobj->flags & MF_MISSILE ? allowed
                                        : Actor_HasFlag(mobj, FLAG_MBFBOUNCER))
                  && (!alive || Actor_HasFlag(mobj, FLAG_BOUNCEONACTORS));
    const bool shootable = thing->flags & (MF_SHOOTABLE | MF_CORPSE);
    if (!bounces
        || (shootable && Actor_HasFlag(mobj, FLAG_DONTBOUNCEONSHOOTABLES)))
    {
        return false;
    }
    if (!RunsOut(mobj, thing))
    {
        Missile_NoteVictim(mobj, thing);
        Rebound(mobj, Body_Bearing(thing, mobj)
                          + Angle_FromDegrees(FIX(Actor_Roll() % 16 - 8)));
        Bounced(mobj, shootable && !(thing->flags & MF_NOBLOOD)
                          ? "Bounce.Actor.Creature"
                          : "Bounce.Actor");
    }
    return true;
}

static void LoseSpeed(mobj_t *mobj)
{
    const fix_t kept = Traits_Of(mobj->type)->bounce_factor;
    const fix_t kept_across =
        Actor_HasFlag(mobj, FLAG_MBFBOUNCER) ? FIX_ONE : kept;
    Body_SetVelocity(mobj, (vec3_t){Fix_Mul(mobj->momx, kept_across),
                                    Fix_Mul(mobj->momy, kept_across),
                                    Fix_Mul(mobj->momz, kept)});
}

static void SettleIfSpent(mobj_t *mobj, bool floor)
{
    values_t *values = Values_Edit(mobj);
    const bool falls = !(mobj->flags & MF_NOGRAVITY);
    if (Values_HasFlag(values, FLAG_MBFBOUNCER))
    {
        const int64_t least =
            falls ? (int64_t)values->mass * values->gravity / 64 : 0;
        mobj->momz = Int_Abs(mobj->momz) < least ? 0 : mobj->momz;
    }
    else if (falls && mobj->momz < LEAST_REBOUND
             && (Values_HasFlag(values, FLAG_BOUNCEAUTOOFF)
                 || (floor
                     && Values_HasFlag(values, FLAG_BOUNCEAUTOOFFFLOORONLY))))
    {
        Values_SetBounceType(values, BOUNCE_NONE);
    }
}

static bool BounceOffPlane(mobj_t *mobj, bool floor)
{
    if (floor ? !Actor_HasFlag(mobj, FLAG_BOUNCEONFLOORS) || !CanBounce(mobj)
              : !Actor_HasFlag(mobj, FLAG_BOUNCEONCEILINGS))
    {
        return false;
    }
    if (RunsOut(mobj, NULL))
    {
        return true;
    }
    mobj->momz = -mobj->momz;
    if ((mobj->momx || mobj->momy) && Corrected(CORRECT_BOUNCING))
    {
        mobj->angle = Angle_Of(mobj->momx, mobj->momy);
    }
    if (Actor_HasFlag(mobj, FLAG_BOUNCELIKEHERETIC))
    {
        States_Enter(mobj, mobj->info->deathstate);
        return true;
    }
    LoseSpeed(mobj);
    SettleIfSpent(mobj, floor);
    Bounced(mobj, floor ? "Bounce.Floor" : "Bounce.Ceiling");
    return true;
}

#define MOST_STEPS 256 // of one tic's move
#define JUMP_DOWN_REACH FIX(144)
#define JUMP_DOWN_DEPTH FIX(128)
#define TRAIL_PIECES 8 // that a FastProjectile leaves in a tic

extern fixed_t tmdropoffz;

static const mobj_t *moving;
static mobjs_t ripped;

bool Motion_Hugs(const mobj_t *mobj)
{
    return Actor_HasFlag(mobj, FLAG_FLOORHUGGER)
           || Actor_HasFlag(mobj, FLAG_CEILINGHUGGER);
}

void Motion_Hug(mobj_t *mobj)
{
    if (Motion_Hugs(mobj))
    {
        mobj->z = Actor_HasFlag(mobj, FLAG_FLOORHUGGER)
                      ? mobj->floorz
                      : mobj->ceilingz - mobj->height;
    }
}

bool Motion_FirstRip(const mobj_t *missile, mobj_t *victim)
{
    for (int i = 0; missile == moving && i < ripped.count; i++)
    {
        if (ripped.items[i] == victim)
        {
            return false;
        }
    }
    if (missile == moving)
    {
        LIST_PUSH(&ripped, victim);
    }
    return true;
}

static void ExplodeOrVanish(mobj_t *missile, bool sky)
{
    if (sky && !Actor_HasFlag(missile, FLAG_SKYEXPLODE))
    {
        P_RemoveMobj(missile);
    }
    else
    {
        Missile_ExplodeAs(missile, sky ? "Sky" : "");
    }
}

static bool MetSkyWall(const mobj_t *mobj)
{
    const sector_t *beyond = ceilingline ? ceilingline->backsector : NULL;
    return beyond && beyond->ceilingpic == skyflatnum
           && mobj->z >= beyond->ceilingheight;
}

// Keeps the part of its speed that runs along the wall.
static void Slide(mobj_t *mobj, const line_t *wall)
{
    const bam_t along = Angle_Of(wall->dx, wall->dy);
    const fix_t speed = Offset_Turned(Body_Velocity(mobj), along).x;
    const vec3_t velocity =
        Offset_Turned((vec3_t){speed, 0, mobj->momz}, along);
    mobj_t *blocker;
    Body_SetVelocity(mobj, velocity);
    if (Int_Abs(speed) < mobj->radius
        && !Touch_Move(mobj, Vec3_Flat(Place_Moved(Body_Place(mobj), velocity)),
                       &blocker))
    {
        mobj->momx = mobj->momy = 0;
    }
}

static void Collide(mobj_t *mobj, mobj_t *blocker)
{
    const line_t *wall = blocker ? NULL : blockline;
    const bool sky = !blocker && MetSkyWall(mobj);
    if (blocker ? BounceOffThing(mobj, blocker)
                : !sky && BounceOffWall(mobj, wall))
    {
        return;
    }
    if (mobj->flags & MF_MISSILE && blocker)
    {
        Missile_Explode(mobj, blocker);
    }
    else if (mobj->flags & MF_MISSILE)
    {
        ExplodeOrVanish(mobj, sky);
    }
    else if (wall && Actor_HasFlag(mobj, FLAG_SLIDESONWALLS))
    {
        Slide(mobj, wall);
    }
    else
    {
        mobj->momx = mobj->momy = 0;
    }
}

static bool Step(mobj_t *mobj, vec3_t step)
{
    // MF_TELEPORT lets it over any step and under any lintel.
    const int added = Motion_Hugs(mobj) ? MF_TELEPORT & ~mobj->flags : 0;
    mobj_t *blocker;
    mobj->flags |= added;
    const bool moved = Touch_Move(
        mobj, Vec3_Flat(Place_Moved(Body_Place(mobj), step)), &blocker);
    mobj->flags &= ~added;
    if (!moved && !Actor_IsGone(mobj))
    {
        Collide(mobj, blocker);
    }
    return moved;
}

static bool IsAirborneOrSliding(const mobj_t *mobj)
{
    const bool hangs_over =
        mobj->floorz != mobj->subsector->sector->floorheight;
    return mobj->flags & (MF_MISSILE | MF_SKULLFLY) || mobj->z > mobj->floorz
           || Actor_HasFlag(mobj, FLAG_NOFRICTION)
           || (mobj->flags & MF_CORPSE && hangs_over
               && Body_GroundSpeed(mobj) > FIX_ONE / 4);
}

static void SlowDown(mobj_t *mobj)
{
    if (IsAirborneOrSliding(mobj))
    {
        return;
    }
    const bool stops =
        Int_Abs(mobj->momx) < STOPSPEED && Int_Abs(mobj->momy) < STOPSPEED;
    const fix_t kept = Int_Min(
        Fix_Mul(P_GetFriction(mobj, NULL), Traits_Of(mobj->type)->friction),
        FIX_ONE);
    mobj->momx = stops ? 0 : Fix_Mul(mobj->momx, kept);
    mobj->momy = stops ? 0 : Fix_Mul(mobj->momy, kept);
}

// `eighths` of its move were made before it hit anything.
static void LeaveTrail(mobj_t *mobj, vec3_t start, vec3_t move, int eighths)
{
    const traits_t *traits = Traits_Of(mobj->type);
    for (int i = 1; i <= eighths; i++)
    {
        vec3_t place = Place_Moved(
            start, (vec3_t){Fix_Scale(move.x, i, TRAIL_PIECES),
                            Fix_Scale(move.y, i, TRAIL_PIECES),
                            Fix_Scale(move.z, i, TRAIL_PIECES) - FIX(8)});
        place.z = Fix_Saturate(Int_Max(place.z, mobj->floorz)
                               + traits->missile_height);
        mobj_t *piece = Spawn_Object(traits->missile_type, place);
        if (piece)
        {
            piece->angle = mobj->angle;
            P_SetTarget(&piece->target, mobj);
        }
    }
}

// Steps are short enough to skip no wall. A fast missile climbs as it goes;
// the result is how far.
static fix_t MoveAcross(mobj_t *mobj)
{
    const vec3_t whole = Body_Velocity(mobj);
    const int64_t longest =
        Int_Clamp(mobj->radius - FIX_ONE, FIX(2), MAXMOVE / 2);
    const int64_t length = Int_Max(Int_Abs(whole.x), Int_Abs(whole.y));
    const int steps = (int)Int_Min(1 + length / longest, MOST_STEPS);
    const bool climbs = Traits_Of(mobj->type)->kind == KIND_FAST_PROJECTILE;
    const vec3_t step = {whole.x / steps, whole.y / steps,
                         climbs ? whole.z / steps : 0};
    const vec3_t start = Body_Place(mobj);
    fix_t climbed = 0;
    int taken = 0;
    for (; taken < steps; taken++)
    {
        // A teleporter, a mirror or an action may have changed its course.
        if (!Step(mobj, step) || mobj->momx != whole.x || mobj->momy != whole.y)
        {
            break;
        }
        mobj->z += step.z;
        climbed += step.z;
        if (climbs
            && (mobj->z <= mobj->floorz || Body_Top(mobj) > mobj->ceilingz))
        {
            break;
        }
    }
    if (climbs && !Actor_IsGone(mobj) && Corrected(CORRECT_SPAWNING))
    {
        LeaveTrail(mobj, start, whole, taken * TRAIL_PIECES / steps);
    }
    SlowDown(mobj);
    return mobj->momz == whole.z ? climbed : 0;
}

static void Float(mobj_t *mobj)
{
    const mobj_t *target = mobj->target;
    if (!target || Actor_HasFlag(mobj, FLAG_DORMANT)
        || (mobj->flags & (MF_FLOAT | MF_SKULLFLY | MF_INFLOAT)) != MF_FLOAT)
    {
        return;
    }
    const mobj_t *measured =
        Body_FollowsZDoom(mobj, CORRECT_ACTOR_MOTION) ? target : mobj;
    const int64_t above = (int64_t)target->z + measured->height / 2 - mobj->z;
    const fix_t speed = Actor_LimitSpeed(Values_Of(mobj)->float_speed);
    if (Body_Distance(mobj, target) < 3 * Int_Abs(above))
    {
        mobj->z = Place_Moved(Body_Place(mobj),
                              (vec3_t){0, 0, above < 0 ? -speed : speed})
                      .z;
    }
}

static void HitPlane(mobj_t *mobj, bool floor)
{
    const sector_t *sector = mobj->subsector->sector;
    const bool into = floor ? mobj->momz < 0 : mobj->momz > 0;
    const bool sky =
        (floor ? sector->floorpic : sector->ceilingpic) == skyflatnum;
    mobj->z = floor ? mobj->floorz : mobj->ceilingz - mobj->height;
    if (into && !(sky && Actor_HasFlag(mobj, FLAG_DONTBOUNCEONSKY))
        && BounceOffPlane(mobj, floor))
    {
        return;
    }
    const bool skims = Motion_Hugs(mobj)
                       || (floor && Actor_HasFlag(mobj, FLAG_NOEXPLODEFLOOR))
                       || (floor && !into
                           && (Actor_HasFlag(mobj, FLAG_STEPMISSILE)
                               || Actor_HasFlag(mobj, FLAG_BOUNCEONFLOORS)));
    if ((mobj->flags & (MF_MISSILE | MF_NOCLIP)) == MF_MISSILE && !skims)
    {
        ExplodeOrVanish(mobj, sky);
    }
    else if (into)
    {
        const bool rebounds =
            mobj->flags & MF_SKULLFLY
            && !(floor && Body_FollowsZDoom(mobj, CORRECT_CHARGING));
        mobj->momz = rebounds ? -mobj->momz : 0;
    }
}

// What has just left a ledge starts to fall twice as fast.
static int64_t Pull(const mobj_t *mobj, fix_t old_floor)
{
    if (!Corrected(CORRECT_ACTOR_MOTION))
    {
        return Values_Of(mobj)->gravity;
    }
    const bool weightless = Traits_Of(mobj->type)->kind == KIND_FAST_PROJECTILE;
    const int times = weightless                            ? 0
                      : !mobj->momz && mobj->z == old_floor ? 2
                                                            : 1;
    return (int64_t)Values_Of(mobj)->gravity * times;
}

static void MoveUpright(mobj_t *mobj, fix_t climbed, fix_t old_floor)
{
    mobj->z =
        Place_Moved(Body_Place(mobj), (vec3_t){0, 0, mobj->momz - climbed}).z;
    if (mobj->z > mobj->floorz && !(mobj->flags & MF_NOGRAVITY))
    {
        mobj->momz = Actor_LimitSpeed(mobj->momz - Pull(mobj, old_floor));
    }
    Float(mobj);
    if (mobj->z <= mobj->floorz)
    {
        HitPlane(mobj, true);
    }
    else if (Body_Top(mobj) > mobj->ceilingz)
    {
        HitPlane(mobj, false);
    }
}

static void EndCharge(mobj_t *mobj)
{
    mobj->flags &= ~MF_SKULLFLY;
    mobj->momz = 0;
    if (!States_Enter(mobj, mobj->info->seestate))
    {
        States_Enter(mobj, States_Idle(mobj));
    }
}

static void Move(mobj_t *mobj)
{
    const fix_t old_floor = mobj->floorz;
    fix_t climbed = 0;
    if (mobj->momx || mobj->momy)
    {
        climbed = MoveAcross(mobj);
    }
    else if (mobj->flags & MF_SKULLFLY)
    {
        EndCharge(mobj);
    }
    else if (mobj->flags & MF_MISSILE
             && (mobj->momz || Corrected(CORRECT_MISSILE_HITS))
             && Missile_IsHarmful(mobj))
    {
        Step(mobj, (vec3_t){0}); // it hits what overlaps it
    }
    Motion_Hug(mobj);
    if (!Actor_IsGone(mobj) && (mobj->z != mobj->floorz || mobj->momz))
    {
        MoveUpright(mobj, climbed, old_floor);
    }
    if (mobj->z <= mobj->floorz && !Actor_IsGone(mobj))
    {
        mobj->intflags |= mobj->momx || mobj->momy ? 0 : MIF_ARMED;
        Damage_Land(mobj);
    }
}

bool Motion_Run(mobj_t *mobj)
{
    if (Actor_IsGone(mobj))
    {
        return true;
    }
    if (Actor_HasFlag(mobj, FLAG_NOINTERACTION))
    {
        if (Corrected(CORRECT_ACTOR_MOTION))
        {
            Flags_Set(mobj, FLAG_NOBLOCKMAP, true);
        }
        if (mobj->momx || mobj->momy || mobj->momz)
        {
            Body_Relocate(mobj,
                          Place_Moved(Body_Place(mobj), Body_Velocity(mobj)));
        }
        return true;
    }
    if (!Actor_MovesItself(mobj))
    {
        return false;
    }
    moving = mobj;
    ripped.count = 0;
    Move(mobj);
    moving = NULL;
    return true;
}

static bool JumpsDown(const mobj_t *mobj)
{
    const mobj_t *target = mobj->target;
    return Actor_HasFlag(mobj, FLAG_JUMPDOWN) && target
           && target->z <= tmdropoffz
           && Body_Distance(mobj, target) < JUMP_DOWN_REACH
           && (int64_t)tmfloorz - tmdropoffz <= JUMP_DOWN_DEPTH;
}

bool ES_MindsLedges(const mobj_t *mobj)
{
    return Actor_MovesItself(mobj);
}

bool ES_MayOverhang(const mobj_t *mobj, bool pushed)
{
    const int64_t most = Traits_Of(mobj->type)->dropoff_height;
    // One that already hangs over a ledge may walk, though no farther out.
    const bool backs_off =
        tmdropoffz >= mobj->dropoffz && mobj->floorz - tmfloorz <= most;
    const bool held = Actor_HasFlag(mobj, FLAG_NODROPOFF);
    return (mobj->flags & (MF_DROPOFF | MF_FLOAT | MF_MISSILE)
            && !(held && Corrected(CORRECT_ACTOR_MOTION)))
           || (pushed && !held) || (int64_t)tmfloorz - tmdropoffz <= most
           || backs_off || JumpsDown(mobj) || mobj->z - tmfloorz > most;
}
