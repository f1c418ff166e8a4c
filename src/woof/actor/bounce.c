// Bouncing off walls, things, floors and ceilings.

#include "r_defs.h"
#include "s_sound.h"
#include "woof/actor/damage.h"
#include "woof/actor/missile.h"
#include "woof/actor/motion.h"
#include "woof/actor/states.h"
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

static void Bounced(mobj_t *mobj, const char *label)
{
    const int own = Traits_Of(mobj->type)->bounce_sound;
    const int sound = own ? own : mobj->info->seesound;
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

bool Bounce_OffWall(mobj_t *mobj, const line_t *line)
{
    if (!Actor_HasFlag(mobj, FLAG_BOUNCEONWALLS))
    {
        return false;
    }
    if (!RunsOut(mobj, NULL))
    {
        const bam_t course = Angle_Of(mobj->momx, mobj->momy);
        Rebound(mobj, line ? 2 * Angle_Of(line->dx, line->dy) - course
                           : course + BAM_180);
        Bounced(mobj, "Bounce.Wall");
    }
    return true;
}

bool Bounce_OffThing(mobj_t *mobj, mobj_t *thing)
{
    const bool alive = thing->player || Body_IsMonster(thing);
    const bool bounces =
        Actor_HasFlag(mobj, FLAG_BOUNCEONACTORS)
        || (!alive && Actor_HasFlag(mobj, FLAG_ALLOWBOUNCEONACTORS));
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

bool Bounce_OffPlane(mobj_t *mobj, bool floor)
{
    if (!Actor_HasFlag(mobj,
                       floor ? FLAG_BOUNCEONFLOORS : FLAG_BOUNCEONCEILINGS))
    {
        return false;
    }
    if (RunsOut(mobj, NULL))
    {
        return true;
    }
    mobj->momz = -mobj->momz;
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
