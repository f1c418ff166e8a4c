#include "woof/actor/shot.h"

#include <assert.h>
#include <string.h>

#include "decorate/expr/arithmetic.h"
#include "p_map.h"
#include "p_tick.h"
#include "s_sound.h"
#include "woof/actor/damage.h"
#include "woof/actor/hands/hands.h"
#include "woof/actor/hooks.h"
#include "woof/actor/missile.h"
#include "woof/actor/spawn.h"
#include "woof/actor/states.h"
#include "woof/object/body.h"
#include "woof/object/classes.h"
#include "woof/object/definitions.h"
#include "woof/object/extras.h"
#include "woof/object/flags.h"
#include "woof/stealth/hooks.h"
#include "woof/stealth/senses.h"

#define LONGEST_SHOT FIX(8192)
#define STEEPEST_SLOPE FIX(3)
#define LONGEST_BLOW (MELEERANGE + FIX_ONE)
#define MOST_VICTIMS 64

// Hits are noted as the engine traces, and dealt with afterwards: an action
// that they start may trace a line of its own.
typedef struct
{
    const shot_t *shot;
    bool met_wall;
    vec3_t end;
    int count;
    mobj_t *victims[MOST_VICTIMS];
    vec3_t places[MOST_VICTIMS];
} trace_t;

static trace_t *tracing;

static int PuffOf(const shot_t *shot)
{
    return Class_Replacement(shot->puff == NO_TYPE ? MT_PUFF : shot->puff);
}

static int PuffState(const mobj_t *puff, const shot_t *shot,
                     const mobj_t *victim)
{
    const int state = !victim ? States_Find(puff, "Crash", 0)
                      : victim->flags & MF_NOBLOOD ? 0
                                                   : puff->info->xdeathstate;
    const bool melee = Corrected(CORRECT_PUFFS) ? !strcmp(shot->type, "Melee")
                                                : shot->range <= LONGEST_BLOW;
    return state || !melee ? state : puff->info->meleestate;
}

static mobj_t *Puff(const shot_t *shot, vec3_t place, mobj_t *victim)
{
    if (PuffOf(shot) == MT_PUFF)
    {
        attackrange = shot->range;
        P_SpawnPuff(place.x, place.y, place.z);
        return NULL;
    }
    Senses_Puffed(place, PuffOf(shot));
    mobj_t *puff = Spawn_Exactly(
        PuffOf(shot),
        Place_Moved(place, (vec3_t){0, 0, Actor_Spread() * 1024}));
    if (!puff)
    {
        return NULL;
    }
    puff->z = Int_Clamp(puff->z, puff->floorz, puff->ceilingz);
    puff->angle = shot->angle + BAM_180;
    if (Actor_HasFlag(puff, FLAG_PUFFGETSOWNER))
    {
        P_SetTarget(&puff->target, shot->shooter);
    }
    if (victim)
    {
        Missile_NoteVictim(puff, victim);
    }
    if (puff->tics > 0 && Actor_HasFlag(puff, FLAG_RANDOMIZE)
        && Corrected(CORRECT_PUFFS))
    {
        puff->tics = Int_Max(puff->tics - Actor_Roll() % 4, 1);
    }
    const int sound =
        victim && (puff->info->seesound || !Corrected(CORRECT_PUFFS))
            ? puff->info->seesound
            : puff->info->attacksound;
    if (sound)
    {
        S_StartSound(puff, sound);
    }
    States_Enter(puff, PuffState(puff, shot, victim));
    return puff;
}

static int DamageTypeOf(const shot_t *shot)
{
    const int own = Traits_Of(PuffOf(shot))->initial.damage_type;
    return own ? own : Symbol_Find(shot->type);
}

mobj_t *Shot_Strike(const shot_t *shot, mobj_t *victim, vec3_t place)
{
    const int type = PuffOf(shot);
    const bool bleeds = !(victim->flags & MF_NOBLOOD)
                        && !Actor_HasFlag(victim, FLAG_INVULNERABLE)
                        && !Actor_HasFlag(victim, FLAG_DORMANT);
    mobj_t *puff = !bleeds || Flags_ClassHas(type, FLAG_PUFFONACTORS)
                       ? Puff(shot, place, victim)
                       : NULL;
    if (bleeds && !Flags_ClassHas(type, FLAG_BLOODLESSIMPACT))
    {
        Spawn_Blood(victim, place, shot->damage);
    }
    mobj_t *source = shot->source ? shot->source : shot->shooter;
    Damage_Poison(victim, type, source);
    Damage_Deal(victim, shot->shooter, source, shot->damage,
                (blow_t){.type = DamageTypeOf(shot), .puff = type + 1});
    return puff;
}

static bool PassesThrough(const shot_t *shot, const mobj_t *thing)
{
    const int puff = PuffOf(shot);
    const bool allowed = Flags_ClassHas(puff, FLAG_ALLOWTHRUFLAGS);
    return Actor_HasFlag(thing, FLAG_NONSHOOTABLE)
           || (Flags_ClassHas(puff, FLAG_THRUACTORS)
               && (allowed || !Corrected(CORRECT_PUFFS)))
           || (allowed && Flags_ClassHas(puff, FLAG_THRUSPECIES)
               && Traits_Of(puff)->initial.species == Values_Of(thing)->species)
           || (Actor_HasFlag(thing, FLAG_GHOST)
               && Flags_ClassHas(puff, FLAG_THRUGHOST))
           || (Actor_HasFlag(thing, FLAG_SPECTRAL)
               && !Flags_ClassHas(puff, FLAG_SPECTRAL))
           || (Flags_ClassHas(puff, FLAG_MTHRUSPECIES)
               && Body_ShareSpecies(thing, shot->shooter));
}

static shot_t StockShot(mobj_t *shooter, int damage)
{
    return (shot_t){.shooter = shooter,
                    .angle = shooter->angle,
                    .range = attackrange,
                    .damage = damage,
                    .type = attackrange > LONGEST_BLOW ? "Hitscan" : "Melee",
                    .puff = MT_PUFF};
}

static bool PuffIsReplaced(void)
{
    return Definitions_Active() && Class_Replacement(MT_PUFF) != MT_PUFF;
}

bool ES_ShotMeets(mobj_t *shooter, mobj_t *thing, int32_t x, int32_t y,
                  int32_t z, int damage, bool *goes_on)
{
    if (!tracing && !thing->extras && !PuffIsReplaced())
    {
        return false;
    }
    const shot_t shot = tracing ? *tracing->shot : StockShot(shooter, damage);
    *goes_on = PassesThrough(&shot, thing);
    if (*goes_on)
    {
        return true;
    }
    if (!tracing)
    {
        Shot_Strike(&shot, thing, (vec3_t){x, y, z});
        return true;
    }
    tracing->victims[tracing->count] = thing;
    tracing->places[tracing->count++] = (vec3_t){x, y, z};
    *goes_on = shot.pierces && tracing->count < MOST_VICTIMS;
    tracing->end = *goes_on ? tracing->end : (vec3_t){x, y, z};
    return true;
}

bool ES_ShotStops(mobj_t *shooter, int32_t x, int32_t y, int32_t z)
{
    if (tracing)
    {
        tracing->met_wall = true;
        tracing->end = (vec3_t){x, y, z};
        return true;
    }
    if (PuffIsReplaced())
    {
        const shot_t shot = StockShot(shooter, 0);
        Puff(&shot, (vec3_t){x, y, z}, NULL);
    }
    return PuffIsReplaced();
}

// Only for the length of a trace, which skips the shooter.
static void Displace(mobj_t *shooter, vec3_t place)
{
    shooter->x = place.x;
    shooter->y = place.y;
    shooter->z = place.z;
}

shot_result_t Shot_Fire(const shot_t *shot)
{
    mobj_t *shooter = shot->shooter;
    const fix_t range = Int_Clamp(shot->range, FIX_ONE, LONGEST_SHOT);
    const fix_t slope = Int_Clamp(
        Fix_Div(Angle_Sin(shot->climb), Int_Abs(Angle_Cos(shot->climb))),
        -STEEPEST_SLOPE, STEEPEST_SLOPE);
    const vec3_t whole = {range, 0, Fix_Mul(range, slope)};
    const vec3_t muzzle = {shooter->x, shooter->y,
                           Body_Middle(shooter) + FIX(8)};
    trace_t trace = {
        .shot = shot,
        .end = Place_Moved(muzzle, Offset_Turned(whole, shot->angle))};
    const vec3_t own = Body_Place(shooter);
    Displace(shooter, Place_Moved(own, shot->offset));
    assert(!tracing);
    tracing = &trace;
    P_LineAttack(shooter, shot->angle, range, slope, shot->damage);
    tracing = NULL;
    Displace(shooter, own);

    const bool by_player = shooter->player && Edition_Has(2);
    if (by_player)
    {
        Senses_Striking(shooter, !strcmp(shot->type, "Melee"));
    }
    Using_Splash(shooter, DamageTypeOf(shot), muzzle, trace.end, 0);
    shot_result_t result = {.end = trace.end};
    for (int i = 0; i < trace.count; i++)
    {
        result.victim = trace.victims[i];
        result.puff = Shot_Strike(shot, trace.victims[i], trace.places[i]);
    }
    if (trace.met_wall
        || (!trace.count && Flags_ClassHas(PuffOf(shot), FLAG_ALWAYSPUFF)))
    {
        result.puff = Puff(shot, trace.end, NULL);
    }
    if (by_player)
    {
        ES_HitscanEnded();
    }
    return result;
}

shot_t Shot_Bullet(mobj_t *shooter, int damage)
{
    const fix_t slope =
        P_AimLineAttack(shooter, shooter->angle, MISSILERANGE, 0);
    const bool by_pitch = !linetarget && Corrected(CORRECT_HITSCANS);
    return (shot_t){.shooter = shooter,
                    .angle = shooter->angle,
                    .climb = by_pitch
                                 ? -Number_ToAngle(Values_Of(shooter)->pitch)
                                 : Angle_Of(FIX_ONE, slope),
                    .range = MISSILERANGE,
                    .damage = damage,
                    .type = "Hitscan",
                    .puff = NO_TYPE};
}
