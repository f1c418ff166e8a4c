// Blasts, and hurting, killing, removing and raising other actors.

#include "doomstat.h"
#include "p_map.h"
#include "p_tick.h"
#include "r_defs.h"
#include "r_main.h"
#include "woof/actor/actions/bindings.h"
#include "woof/actor/actions/pointers.h"
#include "woof/actor/blast.h"
#include "woof/actor/chase.h"
#include "woof/actor/damage.h"
#include "woof/actor/missile.h"
#include "woof/actor/shot.h"
#include "woof/actor/spawn.h"
#include "woof/actor/states.h"
#include "woof/actor/touch.h"
#include "woof/object/flags.h"
#include "woof/stealth/hooks.h"

#define MOST_MUSHROOM 128 // units; a missile for each 8 across and along

static void Nails(mobj_t *self, int count, int damage, int puff)
{
    for (int i = 0; i < count; i++)
    {
        Shot_Fire(&(shot_t){
            .shooter = self,
            .source = self->info->flags & MF_MISSILE ? self->target : NULL,
            .angle = (bam_t)(((uint64_t)i << 32) / count),
            .range = MISSILERANGE,
            .damage = damage,
            .type = "Hitscan",
            .puff = puff});
    }
}

static void Explode(call_t *call)
{
    mobj_t *self = call->self;
    // With no damage given, the properties take the place of the options too.
    const bool plain = Arg_Int(call, 0) < 0 && Corrected(CORRECT_BLASTS);
    const int options = plain ? 0 : Arg_Int(call, 2);
    blast_t blast = Blast_Usual(self);
    if (Arg_Int(call, 0) >= 0)
    {
        blast.damage = Arg_Int(call, 0);
        blast.reach = Arg_Fixed(call, Arg_Fixed(call, 1) > 0 ? 1 : 0);
        blast.source = options & ZD_XF_NOTMISSILE ? self : blast.source;
        blast.hurts_source = options & ZD_XF_HURTSOURCE;
        blast.no_thrust = options & ZD_XF_THRUSTLESS;
        blast.lifts = options & ZD_XF_THRUSTZ;
        blast.spares_allies = options & ZD_XF_NOALLIES;
        blast.round = options & ZD_XF_CIRCULAR;
    }
    blast.core = Arg_Fixed(call, 4);
    if (Arg_Bool(call, 8) || options & ZD_XF_EXPLICITDAMAGETYPE)
    {
        blast.type = Arg_Int(call, 8);
    }
    Nails(self, Int_Min(Arg_Int(call, 5), MOST_REPEATS), Arg_Int(call, 6),
          Arg_Class(call, 7));
    Call_Return(call, Blast_SetOff(&blast));
    if (Arg_Bool(call, 3) && !plain && self->target && self->target->player)
    {
        Look_Alert(self->target, self, 0);
    }
}

static void NailBomb(call_t *call)
{
    const blast_t blast = Blast_Usual(call->self);
    Nails(call->self, 30, 10, NO_TYPE);
    Blast_SetOff(&blast);
}

static void Detonate(call_t *call)
{
    blast_t blast = Blast_Usual(call->self);
    blast.damage = Missile_Damage(call->self, 0, 1);
    blast.reach = Fix_FromInt(blast.damage);
    blast.hurts_source = true;
    Blast_SetOff(&blast);
}

static void FireFragment(const call_t *call, vec3_t line)
{
    mobj_t *self = call->self;
    const vec3_t start = Place_Moved(Body_Place(self), (vec3_t){0, 0, FIX(32)});
    mobj_t *spore = Missile_Ahead(self, Arg_Class(call, 0), start);
    if (!spore)
    {
        return;
    }
    if (Arg_Int(call, 2) & ZD_MSF_DONTHURT && self->target)
    {
        P_SetTarget(&spore->target, self->target);
    }
    line.z = Fix_Mul(Offset_Length(line), Arg_Fixed(call, 3));
    spore->angle = Angle_Of(line.x, line.y);
    spore->flags &= ~MF_NOGRAVITY;
    const fix_t speed = Fix_Mul(Body_Speed(spore), Arg_Fixed(call, 4));
    const bool classic =
        Arg_Int(call, 2) & ZD_MSF_CLASSIC && Corrected(CORRECT_BLASTS);
    Body_SetVelocity(
        spore, classic
                   ? Offset_Turned(
                       (vec3_t){speed, 0, Fix_Mul(speed, Arg_Fixed(call, 3))},
                       spore->angle)
                   : Offset_Toward(spore->angle, Offset_Climb(line), speed));
    Missile_Launch(spore);
}

static void Mushroom(call_t *call)
{
    blast_t blast = Blast_Usual(call->self);
    blast.hurts_source = !(Arg_Int(call, 2) & ZD_MSF_DONTHURT);
    if (Corrected(CORRECT_BLASTS))
    {
        blast.damage = 128;
        blast.reach = FIX(128);
    }
    Blast_SetOff(&blast);
    const int width =
        Int_Clamp(Arg_Bool(call, 1)           ? Arg_Int(call, 1)
                  : Corrected(CORRECT_BLASTS) ? Missile_Damage(call->self, 0, 1)
                                              : call->self->info->damage,
                  0, MOST_MUSHROOM);
    for (int x = -width; x <= width; x += 8)
    {
        for (int y = -width; y <= width; y += 8)
        {
            FireFragment(call, (vec3_t){FIX(x), FIX(y), 0});
        }
    }
}

static void RadiusThrust(call_t *call)
{
    const int options = Arg_Int(call, 2);
    blast_t blast = Blast_Usual(call->self);
    blast.damage = Arg_Bool(call, 0) ? Arg_Int(call, 0) : 128;
    blast.reach = Arg_Fixed(call, 1) > 0 ? Arg_Fixed(call, 1)
                                         : Fix_FromInt(Int_Abs(blast.damage));
    blast.core = Arg_Fixed(call, 3);
    blast.species = Arg_Int(call, 4);
    blast.source = options & ZD_RTF_NOTMISSILE ? call->self : blast.source;
    blast.hurts_source = options & ZD_RTF_AFFECTSOURCE;
    blast.lifts = options & ZD_RTF_THRUSTZ;
    blast.harmless = true;
    Blast_SetOff(&blast);
}

// The variant is the place of the duration among the arguments.
static void Quake(call_t *call)
{
    Action_Sound(call->self, Arg_Sound(call, call->variant + 3));
    const bool extended = call->variant > 1;
    Quakes_Start(
        (quake_t){.place = {call->self->x, call->self->y},
                  .left = Arg_Int(call, call->variant),
                  .reach = Arg_Fixed(call, call->variant + 1),
                  .intensity = {Arg_Fixed(call, 0), Arg_Fixed(call, extended)},
                  .harmless = extended && Arg_Int(call, 7) & ZD_QF_SHAKEONLY});
}

void Action_Kill(mobj_t *victim, int type)
{
    Damage_Deal(victim, NULL, NULL, victim->health,
                (blow_t){.type = type, .no_armor = true, .forced = true});
}

static void Die(call_t *call)
{
    Action_Kill(call->self, Arg_Int(call, 0));
}

static void Countdown(call_t *call)
{
    mobj_t *self = call->self;
    self->reactiontime -= self->reactiontime > 0;
    if (self->reactiontime <= 0)
    {
        self->flags &= ~MF_SKULLFLY;
        Missile_Explode(self, NULL);
    }
}

static void CountdownArg(call_t *call)
{
    mobj_t *self = call->self;
    const int index = Arg_Int(call, 0);
    if (index < 0 || index >= ARG_COUNT)
    {
        return;
    }
    int32_t *count = &Values_Edit(self)->args[index];
    *count -= *count > INT32_MIN;
    if (*count != -1)
    {
        return;
    }
    if (self->flags & MF_MISSILE)
    {
        Missile_Explode(self, NULL);
    }
    else if (self->flags & MF_SHOOTABLE)
    {
        Action_Kill(self, 0);
    }
    else if (!States_Enter(self, Arg_State(call, 1))
             && !States_Enter(self, self->info->deathstate))
    {
        Action_Vanish(self);
    }
}

static void ForEach(call_t *call, int selector,
                    void (*apply)(call_t *call, mobj_t *mobj))
{
    mobjs_t all = Pointer_All(call->self, selector);
    for (int i = 0; i < all.count; i++)
    {
        apply(call, all.items[i]);
    }
    LIST_FREE(&all);
}

static void HurtOne(call_t *call, mobj_t *victim)
{
    const int options = Arg_Int(call, 2);
    const filter_t filter = Filter_Read(call, 3, options, ZD_DMSS_EXFILTER);
    const bool kills = options & ZD_DMSS_KILL;
    const int64_t amount =
        (int64_t)Arg_Int(call, 0) + (kills ? victim->health : 0);
    mobj_t *inflictor = Pointer_Real(call->self, Arg_Int(call, 6));
    if (!Filter_Passes(&filter, victim) || amount == 0)
    {
        return;
    }
    if (amount < 0)
    {
        Damage_Heal(victim, Int_Min(-amount, MOST_HEALTH), 0);
        return;
    }
    const blow_t blow = {.type = inflictor && options & ZD_DMSS_INFLICTORDMGTYPE
                                     ? Values_Of(inflictor)->damage_type
                                     : Arg_Int(call, 1),
                         .no_armor = kills || !(options & ZD_DMSS_AFFECTARMOR),
                         .no_factor = kills || options & ZD_DMSS_NOFACTOR,
                         .foils_invulnerable = options & ZD_DMSS_FOILINVUL,
                         .foils_buddha = options & ZD_DMSS_FOILBUDDHA};
    Damage_Deal(victim, inflictor, Pointer_Real(call->self, Arg_Int(call, 5)),
                Int_Min(amount, MOST_HEALTH), blow);
}

static void Hurt(call_t *call)
{
    ForEach(call, call->variant, HurtOne);
}

static void KillOne(call_t *call, mobj_t *victim)
{
    const int options = Arg_Int(call, 1);
    const filter_t filter = Filter_Read(call, 2, options, ZD_KILS_EXFILTER);
    if (!Filter_Passes(&filter, victim))
    {
        return;
    }
    const bool proof = Actor_HasFlag(victim, FLAG_NODAMAGE)
                       || (Actor_HasFlag(victim, FLAG_INVULNERABLE)
                           && !(options & ZD_KILS_FOILINVUL))
                       || (Actor_HasFlag(victim, FLAG_BUDDHA)
                           && !(options & ZD_KILS_FOILBUDDHA));
    if (victim->flags & MF_MISSILE && options & ZD_KILS_KILLMISSILES
        && !(proof && Corrected(CORRECT_ODD_ARGUMENTS)))
    {
        Missile_Explode(victim, NULL);
    }
    if (!(options & ZD_KILS_NOMONSTERS))
    {
        Damage_Deal(victim, Pointer_Real(call->self, Arg_Int(call, 5)),
                    Pointer_Real(call->self, Arg_Int(call, 4)), victim->health,
                    (blow_t){.type = Arg_Int(call, 0),
                             .no_armor = true,
                             .no_factor = true,
                             .foils_invulnerable = options & ZD_KILS_FOILINVUL,
                             .foils_buddha = options & ZD_KILS_FOILBUDDHA});
    }
}

static void Kill(call_t *call)
{
    ForEach(call, call->variant, KillOne);
}

// Its options and filter are always its last three arguments.
static void RemoveOne(call_t *call, mobj_t *mobj)
{
    const int options = Arg_Int(call, call->count - 3);
    const filter_t filter =
        Filter_Read(call, call->count - 2, options, ZD_RMVF_EXFILTER);
    const bool wanted = Body_IsMonster(mobj) ? !(options & ZD_RMVF_NOMONSTERS)
                        : mobj->flags & MF_MISSILE ? options & ZD_RMVF_MISSILES
                                                   : options & ZD_RMVF_MISC;
    const bool spared =
        call->variant < 0 && !Arg_Bool(call, 0) && mobj->health > 0;
    // In ZDoom RMVF_MISC takes monsters and missiles too.
    const int any = ZD_RMVF_EVERYTHING
                    | (Corrected(CORRECT_ODD_ARGUMENTS) ? ZD_RMVF_MISC : 0);
    if ((wanted || options & any) && !spared && Filter_Passes(&filter, mobj))
    {
        Actor_Doom(mobj);
    }
}

static void Remove(call_t *call)
{
    ForEach(call, call->variant ? call->variant : Int_Max(Arg_Int(call, 0), 0),
            RemoveOne);
}

static void RaiseOne(call_t *call, mobj_t *corpse)
{
    const int options = Arg_Int(call, 0);
    Call_Return(
        call,
        Damage_Raise(corpse,
                     options & ZD_RF_TRANSFERFRIENDLINESS ? call->self : NULL,
                     !(options & ZD_RF_NOCHECKPOSITION)));
}

static void Raise(call_t *call)
{
    ForEach(call, call->variant, RaiseOne);
}

static void Respawn(call_t *call)
{
    mobj_t *self = call->self;
    const int options = Arg_Int(call, 0);
    const vec3_t old = Body_Place(self);
    const bool has_home =
        self->spawnpoint.type
        || (Traits_Of(self->type)->is_new && Corrected(CORRECT_RESPAWNING));
    vec3_t home = {has_home ? FIX(self->spawnpoint.x) : old.x,
                   has_home ? FIX(self->spawnpoint.y) : old.y, 0};
    home.z = R_PointInSubsector(home.x, home.y)->sector->floorheight;
    if (self->player
        || (!(options & ZD_RSF_TELEFRAG) && !Damage_HasRoom(self, home)))
    {
        return;
    }
    Damage_Restore(self);
    Body_Relocate(self, home);
    self->interp = false;
    if (options & ZD_RSF_TELEFRAG)
    {
        Body_Stomp(self);
    }
    if (!(options & ZD_RSF_KEEPTARGET))
    {
        P_SetTarget(&self->target, NULL);
        P_SetTarget(&self->lastenemy, NULL);
    }
    if (options & ZD_RSF_FOG)
    {
        Spawn_Fog(MT_TFOG, old);
        Spawn_Fog(MT_TFOG, home);
    }
    ES_Raised(self);
    States_Enter(self, self->info->spawnstate);
}

const binding_t harm_bindings[] = {
    BIND(A_Explode, Explode),
    BIND(A_NailBomb, NailBomb),
    BIND(A_Detonate, Detonate),
    BIND(A_Mushroom, Mushroom),
    BIND(A_RadiusThrust, RadiusThrust),
    BIND_AS(A_Quake, Quake, 1),
    BIND_AS(A_QuakeEx, Quake, 3),
    BIND(A_Die, Die),
    BIND(A_Countdown, Countdown),
    BIND(A_CountdownArg, CountdownArg),
    BIND_AS(A_DamageSelf, Hurt, ZD_AAPTR_DEFAULT),
    BIND_AS(A_DamageTarget, Hurt, ZD_AAPTR_TARGET),
    BIND_AS(A_DamageMaster, Hurt, ZD_AAPTR_MASTER),
    BIND_AS(A_DamageTracer, Hurt, ZD_AAPTR_TRACER),
    BIND_AS(A_DamageChildren, Hurt, KIN_CHILDREN),
    BIND_AS(A_DamageSiblings, Hurt, KIN_SIBLINGS),
    BIND_AS(A_KillTarget, Kill, ZD_AAPTR_TARGET),
    BIND_AS(A_KillMaster, Kill, ZD_AAPTR_MASTER),
    BIND_AS(A_KillTracer, Kill, ZD_AAPTR_TRACER),
    BIND_AS(A_KillChildren, Kill, KIN_CHILDREN),
    BIND_AS(A_KillSiblings, Kill, KIN_SIBLINGS),
    BIND(A_Remove, Remove),
    BIND_AS(A_RemoveTarget, Remove, ZD_AAPTR_TARGET),
    BIND_AS(A_RemoveMaster, Remove, ZD_AAPTR_MASTER),
    BIND_AS(A_RemoveTracer, Remove, ZD_AAPTR_TRACER),
    BIND_AS(A_RemoveChildren, Remove, KIN_CHILDREN),
    BIND_AS(A_RemoveSiblings, Remove, KIN_SIBLINGS),
    BIND_AS(A_RaiseSelf, Raise, ZD_AAPTR_DEFAULT),
    BIND_AS(A_RaiseMaster, Raise, ZD_AAPTR_MASTER),
    BIND_AS(A_RaiseChildren, Raise, KIN_CHILDREN),
    BIND_AS(A_RaiseSiblings, Raise, KIN_SIBLINGS),
    BIND(A_Respawn, Respawn),
    BIND_END,
};
