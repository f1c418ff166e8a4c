#include "woof/actor/missile.h"

#include <stdio.h>

#include "doomstat.h"
#include "m_random.h"
#include "p_inter.h"
#include "p_map.h"
#include "p_tick.h"
#include "s_sound.h"
#include "woof/actor/actions/actions.h"
#include "woof/actor/damage.h"
#include "woof/actor/hands/hands.h"
#include "woof/actor/hooks.h"
#include "woof/actor/motion.h"
#include "woof/actor/spawn.h"
#include "woof/actor/states.h"
#include "woof/actor/touch.h"
#include "woof/object/body.h"
#include "woof/object/extras.h"
#include "woof/object/flags.h"
#include "woof/object/hooks.h"
#include "woof/stealth/hooks.h"

mobj_t *Missile_Ahead(mobj_t *shooter, int type, vec3_t start)
{
    mobj_t *missile = Spawn_Object(type, start);
    if (!missile)
    {
        return NULL;
    }
    if (missile->info->seesound)
    {
        S_StartSound(missile, missile->info->seesound);
    }
    P_SetTarget(&missile->target, shooter);
    missile->angle = shooter->angle;
    Body_SetVelocity(missile,
                     Offset_Toward(missile->angle, 0, Body_Speed(missile)));
    return missile;
}

mobj_t *Missile_Aim(mobj_t *shooter, int type, vec3_t start, vec3_t eye,
                    mobj_t *target)
{
    mobj_t *missile = Missile_Ahead(shooter, type, start);
    if (!missile)
    {
        return NULL;
    }
    const mobj_t *mark = ES_MissileAim(shooter, target, missile->type);
    vec3_t line =
        Place_Moved(Body_Place(mark), (vec3_t){-eye.x, -eye.y, -eye.z});

    // A level shot from above the target's head would never hit it.
    const int64_t excess = (int64_t)start.z - eye.z - mark->height;
    line.z =
        Motion_Hugs(missile) ? 0 : Fix_Saturate(line.z - Int_Max(excess, 0));
    missile->angle =
        line.x || line.y ? Angle_Of(line.x, line.y) : shooter->angle;
    if (mark->flags & MF_SHADOW && !ES_SeesInvisible(shooter))
    {
        missile->angle += (bam_t)Actor_Spread() << 20;
    }
    Body_SetVelocity(missile, Offset_Toward(missile->angle, Offset_Climb(line),
                                            Body_Speed(missile)));
    return missile;
}

void Missile_Steer(mobj_t *missile, bam_t angle)
{
    const vec3_t ahead = {Body_GroundSpeed(missile), 0, missile->momz};
    missile->angle = angle;
    Body_SetVelocity(missile, Offset_Turned(ahead, angle));
}

static void CutShort(mobj_t *mobj)
{
    if (mobj->tics > 0 && Actor_HasFlag(mobj, FLAG_RANDOMIZE))
    {
        mobj->tics = Int_Max(mobj->tics - (Actor_Roll() & 3), 1);
    }
}

bool Missile_Launch(mobj_t *missile)
{
    CutShort(missile);
    Motion_Hug(missile);

    // It starts a little ahead, but never as far as a wall by its shooter.
    const fix_t room = missile->target ? missile->target->radius : 0;
    vec3_t lead = Body_Velocity(missile);
    do
    {
        lead = (vec3_t){lead.x / 2, lead.y / 2, lead.z / 2};
    } while (Offset_Length(lead) >= Int_Max(room, FIX_ONE));

    const vec3_t place = Place_Moved(Body_Place(missile), lead);
    mobj_t *blocker;
    missile->z = place.z;
    if (Touch_Move(missile, Vec3_Flat(place), &blocker)
        || !(missile->flags & MF_MISSILE)
        || (!blocker
            && Actor_HasFlag(missile, Corrected(CORRECT_BOUNCING)
                                          ? FLAG_MBFBOUNCER
                                          : FLAG_BOUNCEONWALLS)))
    {
        return true;
    }
    Missile_Explode(missile, blocker);
    return false;
}

bool ES_Launch(mobj_t *missile)
{
    return Missile_Launch(missile);
}

mobj_t *Missile_Fire(mobj_t *shooter, int type, fix_t height, mobj_t *target)
{
    const vec3_t start =
        Place_Moved(Body_Place(shooter), (vec3_t){0, 0, height});
    const vec3_t eye = Place_Moved(start, (vec3_t){0, 0, -FIX(32)});
    mobj_t *missile = Missile_Aim(shooter, type, start, eye, target);
    if (missile)
    {
        if (Actor_HasFlag(missile, FLAG_SEEKERMISSILE))
        {
            P_SetTarget(&missile->tracer, target);
        }
        Missile_Launch(missile);
    }
    return missile;
}

int Missile_Damage(mobj_t *missile, int mask, int add)
{
    const traits_t *traits = Traits_Of(missile->type);
    if (traits->damage_code)
    {
        return Actions_Evaluate(missile, traits->damage_code);
    }
    if (traits->exact_damage != UNSET)
    {
        return traits->exact_damage;
    }
    // The engine's own roll, so that a derived class fights as its parent.
    const int64_t times = (P_Random(pr_damage) & mask) + (int64_t)add;
    return (int)Int_Clamp(times * missile->info->damage, -MOST_HEALTH,
                          MOST_HEALTH);
}

bool Missile_IsHarmful(const mobj_t *missile)
{
    return missile->info->damage || Traits_Of(missile->type)->damage_code;
}

static bool IsImmune(const mobj_t *victim, const mobj_t *shooter)
{
    const int group = victim->info->projectile_group;
    if (!victim->player && !shooter->player && Body_AreFriends(victim, shooter)
        && (Body_FollowsZDoom(victim, CORRECT_FRIENDS)
            || Body_FollowsZDoom(shooter, CORRECT_FRIENDS)))
    {
        return !Actor_HasFlag(shooter, FLAG_HARMFRIENDS);
    }
    const bool own_group = group >= PG_END && Corrected(CORRECT_MISSILE_HITS);
    if (victim->player || deh_species_infighting || group == PG_GROUPLESS
        || (Actor_HasFlag(victim, FLAG_DOHARMSPECIES) && !own_group))
    {
        return false;
    }
    const bool named = Traits_Of(victim->type)->names_species
                       || Traits_Of(shooter->type)->names_species;
    const bool grouped = group != PG_DEFAULT && (group != PG_BARON || !named);
    return !Body_AreHostile(victim, shooter)
           && (grouped ? group == shooter->info->projectile_group
                       : Body_ShareSpecies(victim, shooter));
}

static fix_t HeightTo(const mobj_t *missile, const mobj_t *thing)
{
    const fix_t height = Traits_Of(thing->type)->pass_height;
    const bool aimed_by_eye =
        direct_vertical_aiming && missile->target && missile->target->player;
    return height > 0
               ? height
               : Int_Max(thing->height, aimed_by_eye ? thing->actualheight : 0);
}

static bool Misses(const mobj_t *missile, const mobj_t *thing)
{
    const mobj_t *shooter = missile->target;
    return missile->z > (int64_t)thing->z + HeightTo(missile, thing)
           || Body_Top(missile) < thing->z
           || Actor_HasFlag(thing, FLAG_NONSHOOTABLE)
           || (thing == shooter && !Actor_HasFlag(missile, FLAG_HITOWNER))
           || (Actor_HasFlag(thing, FLAG_GHOST)
               && Actor_HasFlag(missile, FLAG_THRUGHOST))
           || (Actor_HasFlag(thing, FLAG_SPECTRAL)
               && !Actor_HasFlag(missile, FLAG_SPECTRAL))
           || (shooter && Actor_HasFlag(missile, FLAG_MTHRUSPECIES)
               && Body_ShareSpecies(thing, shooter));
}

static void Hurt(mobj_t *missile, mobj_t *victim, int damage)
{
    Damage_Poison(victim, missile->type, missile->target);
    if (damage < 0)
    {
        Damage_Heal(victim, -damage, 0);
        return;
    }
    Damage_Deal(victim, missile, missile->target, damage,
                (blow_t){.type = Values_Of(missile)->damage_type});
}

static bool Rips(const mobj_t *missile, const mobj_t *thing)
{
    return missile->flags2 & MF2_RIP && !Actor_HasFlag(thing, FLAG_DONTRIP)
           && !(Actor_HasFlag(missile, FLAG_NOBOSSRIP)
                && Actor_HasFlag(thing, FLAG_BOSS));
}

static void Rip(mobj_t *missile, mobj_t *victim)
{
    if (!Motion_FirstRip(missile, victim))
    {
        return;
    }
    const int damage = Missile_Damage(missile, 3, 2);
    if (!(victim->flags & MF_NOBLOOD)
        && !Actor_HasFlag(missile, FLAG_BLOODLESSIMPACT))
    {
        Spawn_Blood(victim, Body_Place(missile), damage);
    }
    if (missile->info->ripsound)
    {
        S_StartSound(missile, missile->info->ripsound);
    }
    Hurt(missile, victim, damage);
}

static bool Reflect(mobj_t *missile, mobj_t *mirror)
{
    bam_t angle = Body_Bearing(mirror, missile);
    if (!Actor_HasFlag(mirror, FLAG_REFLECTIVE)
        || Actor_HasFlag(missile, FLAG_DONTREFLECT)
        || (Actor_HasFlag(mirror, FLAG_SHIELDREFLECT)
            && Angle_Between(angle, mirror->angle) > BAM_45))
    {
        return false;
    }
    mobj_t *shooter = missile->target;
    const fix_t speed = Body_Speed(missile);
    if (shooter && Actor_HasFlag(mirror, FLAG_AIMREFLECT))
    {
        const vec3_t line = {
            Body_Distance(missile, shooter), 0,
            Fix_Saturate((int64_t)Body_Middle(shooter) - missile->z)};
        missile->angle = Body_Bearing(missile, shooter);
        Body_SetVelocity(
            missile, Offset_Toward(missile->angle, Offset_Climb(line), speed));
    }
    else if (Actor_HasFlag(mirror, FLAG_MIRRORREFLECT))
    {
        missile->angle += BAM_180;
        Body_SetVelocity(missile,
                         (vec3_t){-missile->momx / 2, -missile->momy / 2,
                                  -missile->momz / 2});
    }
    else if (!Actor_HasFlag(mirror, FLAG_THRUREFLECT))
    {
        const bool aside = Actor_HasFlag(mirror, FLAG_DEFLECT)
                           || Actor_HasFlag(mirror, FLAG_SHIELDREFLECT);
        angle += aside ? (Actor_Roll() & 1 ? BAM_45 : -BAM_45)
                       : Angle_FromDegrees(FIX(Actor_Roll() % 16 - 8));
        missile->angle = angle;
        Body_SetVelocity(
            missile,
            Offset_Turned((vec3_t){speed / 2, 0, -missile->momz / 2}, angle));
    }
    if (Actor_HasFlag(missile, FLAG_SEEKERMISSILE))
    {
        P_SetTarget(&missile->tracer, shooter);
    }
    P_SetTarget(&missile->target, mirror);
    return true;
}

bool Missile_Meets(mobj_t *missile, mobj_t *thing)
{
    if (Misses(missile, thing))
    {
        return true;
    }
    if (Actor_HasFlag(missile, FLAG_ALLOWBOUNCEONACTORS)
        && !Missile_IsHarmful(missile) && Corrected(CORRECT_BOUNCING))
    {
        return !(thing->flags & MF_SOLID);
    }
    const bool mended = Corrected(CORRECT_MISSILE_HITS);
    if (missile->target && (thing != missile->target || mended)
        && IsImmune(thing, missile->target))
    {
        return mended && Reflect(missile, thing);
    }
    if (!(thing->flags & MF_SHOOTABLE))
    {
        return !(thing->flags & MF_SOLID)
               || (mended && Reflect(missile, thing));
    }
    if (Rips(missile, thing))
    {
        Rip(missile, thing);
        numspechit = 0;
        return true;
    }
    const int mask = Actor_HasFlag(missile, FLAG_STRIFEDAMAGE) ? 3 : 7;
    Hurt(missile, thing, Missile_Damage(missile, mask, 1));
    return Reflect(missile, thing);
}

void Missile_NoteVictim(mobj_t *missile, mobj_t *victim)
{
    if (Actor_HasFlag(missile, FLAG_HITTARGET))
    {
        P_SetTarget(&missile->target, victim);
    }
    if (Actor_HasFlag(missile, FLAG_HITMASTER))
    {
        P_SetTarget(&Extras_Of(missile)->master, victim);
    }
    if (Actor_HasFlag(missile, FLAG_HITTRACER))
    {
        P_SetTarget(&missile->tracer, victim);
    }
}

static int ExplosionState(const mobj_t *missile, const mobj_t *victim,
                          const char *cause)
{
    int state = 0;
    if (*cause && Corrected(CORRECT_MISSILE_HITS))
    {
        char label[128];
        snprintf(label, sizeof(label), "Death.%s", cause);
        state = States_Find(missile, label, 0);
    }
    if (victim && victim->flags & (MF_SHOOTABLE | MF_CORPSE))
    {
        state =
            victim->flags & MF_NOBLOOD ? States_Find(missile, "Crash", 0) : 0;
        state = state ? state : missile->info->xdeathstate;
    }
    return state ? state : missile->info->deathstate;
}

static void Explode(mobj_t *missile, mobj_t *victim, const char *cause)
{
    if (Actor_IsGone(missile))
    {
        return;
    }
    if (!Traits_Of(missile->type)->is_new)
    {
        P_ExplodeMissile(missile);
        return;
    }
    Using_FliesThroughFlame(missile); // it may not have had a tic yet
    Body_SetVelocity(missile, (vec3_t){0});
    missile->flags &= ~MF_SHOOTABLE;
    ES_MissileHit(missile);
    if (victim)
    {
        Missile_NoteVictim(missile, victim);
    }
    if (missile->info->deathsound)
    {
        S_StartSoundOrigin(missile->target, missile, missile->info->deathsound);
    }
    if (P_SetMobjState(missile, ExplosionState(missile, victim, cause)))
    {
        CutShort(missile);
    }
    // Only now: what its first frames fire is still its shooter's.
    missile->flags &= ~MF_MISSILE;
}

void Missile_Explode(mobj_t *missile, mobj_t *victim)
{
    Explode(missile, victim, "");
}

void Missile_ExplodeAs(mobj_t *missile, const char *cause)
{
    Explode(missile, NULL, cause);
}

bool Missile_CanSeek(const mobj_t *seeker, const mobj_t *prey)
{
    const bool unseen =
        prey->flags & MF_SHADOW
        || (Actor_HasFlag(prey, FLAG_INVISIBLE) && Corrected(CORRECT_SEEKING));
    return !Actor_HasFlag(prey, FLAG_CANTSEEK)
           && !(unseen && Actor_HasFlag(seeker, FLAG_DONTSEEKINVISIBLE));
}

bool ES_ShakesOff(const mobj_t *prey, const mobj_t *seeker)
{
    return (prey->extras || seeker->extras) && Corrected(CORRECT_SEEKING)
           && !Missile_CanSeek(seeker, prey);
}
