// The hooks in P_DamageMobjBy, up to a death.

#include "woof/actor/damage.h"

#include "d_player.h"
#include "doomstat.h"
#include "m_random.h"
#include "p_inter.h"
#include "p_tick.h"
#include "woof/actor/hooks.h"
#include "woof/actor/states.h"
#include "woof/object/body.h"
#include "woof/object/classes.h"
#include "woof/object/extras.h"
#include "woof/object/flags.h"
#include "woof/stealth/senses.h"

#define STOCK_TELEFRAG 10000
#define STOCK_MOST_THRUSTING 2000 // more damage overflows the engine's thrust
#define MOST_THRUST FIX(32)
#define POISON_PERIOD 32

static const blow_t *announced;
static wound_t wound = {.plain = true};

void Damage_Deal(mobj_t *victim, mobj_t *inflictor, mobj_t *source, int damage,
                 blow_t blow)
{
    const bool telefrag = blow.type && blow.type == Symbol_Find("Telefrag");
    announced = &blow;
    P_DamageMobjBy(victim, inflictor, Senses_Real(source),
                   Int_Clamp(damage, 0, MOST_HEALTH),
                   blow.melee ? MOD_Melee
                   : telefrag ? MOD_Telefrag
                              : MOD_None);
    announced = NULL;
}

const wound_t *Wound_Now(void)
{
    return &wound;
}

int Wound_Class(void)
{
    return wound.blow.puff   ? wound.blow.puff - 1
           : wound.inflictor ? (int)wound.inflictor->type
                             : NO_TYPE;
}

bool Wound_Has(flag_t flag)
{
    return wound.blow.puff
               ? Flags_ClassHas(Wound_Class(), flag)
               : wound.inflictor && Actor_HasFlag(wound.inflictor, flag);
}

// The type of damage that the engine deals by itself.
static int TypeOf(const mobj_t *inflictor, method_t method)
{
    switch (method)
    {
        case MOD_Melee:
            return Symbol_Find("Melee");
        case MOD_Telefrag:
            return Symbol_Find("Telefrag");
        case MOD_Crush:
            return Symbol_Find("Crush");
        default:
            break;
    }
    if (inflictor && inflictor->player)
    {
        return Symbol_Find("BFGSplash");
    }
    return inflictor ? Values_Of(inflictor)->damage_type : 0;
}

// In fixed point 0.7 is a little less than 0.7. The slack keeps 100 * 0.7
// at 70.
static int Scale(int damage, fix_t factor)
{
    const int64_t slack = factor % 256 ? damage / 2 + 1 : 0;
    return (int)Int_Clamp(((int64_t)damage * factor + slack) >> FIX_BITS, 0,
                          MOST_HEALTH);
}

static int ApplyFactors(const mobj_t *victim, int damage)
{
    const traits_t *traits = Traits_Of(victim->type);
    const typed_t *typed = Typed_Find(&traits->factors, wound.blow.type);
    typed = typed ? typed : Typed_Find(&traits->factors, 0);
    if (Actor_HasFlag(victim, FLAG_FIRERESIST)
        && wound.blow.type == Symbol_Find("Fire"))
    {
        damage /= 2;
    }
    return Scale(Scale(damage, traits->damage_factor),
                 typed ? typed->value : FIX_ONE);
}

static bool IsInvulnerable(const mobj_t *victim)
{
    const bool foiled =
        wound.blow.foils_invulnerable || Wound_Has(FLAG_FOILINVUL);
    return Actor_HasFlag(victim, FLAG_NODAMAGE)
           || (Actor_HasFlag(victim, FLAG_INVULNERABLE) && !foiled);
}

static int ModifiedDamage(const mobj_t *victim, const mobj_t *source,
                          int damage)
{
    if (wound.blow.forced)
    {
        return damage;
    }
    if (wound.telefrag)
    {
        return Actor_HasFlag(victim, FLAG_NODAMAGE) ? 0 : damage;
    }
    if (IsInvulnerable(victim))
    {
        return 0;
    }
    if (source)
    {
        const traits_t *traits = Traits_Of(source->type);
        damage = Scale(damage, traits->damage_multiply);
        damage = source == victim ? Scale(damage, traits->self_factor) : damage;
    }
    return wound.blow.no_factor ? damage : ApplyFactors(victim, damage);
}

static bool FlinchesAnyway(const mobj_t *victim, int raw_damage)
{
    return Wound_Has(FLAG_CAUSEPAIN) || Wound_Has(FLAG_FORCEPAIN)
           || (raw_damage > 0
               && (Actor_HasFlag(victim, FLAG_ALLOWPAIN)
                   || Actor_HasFlag(victim, FLAG_NODAMAGE)));
}

bool ES_Damaging(mobj_t *victim, mobj_t *inflictor, mobj_t *source, int *damage,
                 int method)
{
    const blow_t *blow = announced;
    announced = NULL;
    wound.plain = !blow && !victim->extras && !(inflictor && inflictor->extras)
                  && !(source && source->extras);
    if (wound.plain)
    {
        return true;
    }
    const int raw = *damage;
    wound = (wound_t){
        .blow = blow ? *blow : (blow_t){.type = TypeOf(inflictor, method)},
        .inflictor = inflictor,
        .telefrag = raw >= TELEFRAG_DAMAGE || (!blow && raw == STOCK_TELEFRAG),
        .old_flags = victim->flags,
        .old_height = victim->height};
    const bool spectral = Actor_HasFlag(victim, FLAG_SPECTRAL)
                          && !Wound_Has(FLAG_SPECTRAL) && !wound.telefrag;
    if (!wound.blow.forced && (spectral || Actor_HasFlag(victim, FLAG_DORMANT)))
    {
        return false;
    }
    wound.damage = *damage = ModifiedDamage(victim, source, raw);
    if (Actor_HasFlag(victim, FLAG_STEALTH))
    {
        Values_Edit(victim)->alpha = FIX_ONE;
        Values_Edit(victim)->fading = -1;
    }
    return *damage > 0 || FlinchesAnyway(victim, raw);
}

bool ES_Thrusts(mobj_t *victim, int damage)
{
    if (wound.plain)
    {
        return false;
    }
    if (wound.blow.no_thrust || wound.inflictor == victim
        || Wound_Has(FLAG_NODAMAGETHRUST)
        || Actor_HasFlag(victim, FLAG_DONTTHRUST))
    {
        return true;
    }
    const int mass = Int_Max(Values_Of(victim)->mass, 1);
    const int kickback =
        Int_Clamp(Traits_Of(Wound_Class())->kickback, 0, INT16_MAX);
    const int64_t thrust = (int64_t)damage * kickback * (FIX_ONE / 8) / mass;
    const bool as_stock =
        Traits_Of(victim->type)->from_stock || thrust <= MOST_THRUST;
    if (as_stock && mass == victim->info->mass && kickback == 100
        && damage <= STOCK_MOST_THRUSTING)
    {
        return false;
    }
    Body_Push(victim, Offset_Toward(Body_Bearing(wound.inflictor, victim), 0,
                                    Int_Clamp(thrust, 0, MOST_THRUST)));
    return true;
}

bool ES_PiercesArmor(void)
{
    return !wound.plain && (wound.blow.no_armor || Wound_Has(FLAG_PIERCEARMOR));
}

void ES_HealthTaken(mobj_t *victim)
{
    if (victim->health <= 0 && Actor_HasFlag(victim, FLAG_BUDDHA)
        && !wound.telefrag && !wound.blow.forced && !wound.blow.foils_buddha
        && !Wound_Has(FLAG_FOILBUDDHA))
    {
        Actor_SetHealth(victim, 1);
    }
}

static int TypedState(const mobj_t *mobj, const char *label, int type)
{
    const int state = type ? States_Find(mobj, label, type) : 0;
    return state ? state : States_Find(mobj, label, 0);
}

bool ES_IsPlainWound(void)
{
    return wound.plain;
}

bool ES_Pain(mobj_t *victim)
{
    const traits_t *traits = Traits_Of(victim->type);
    const int own_type =
        Wound_Class() == NO_TYPE ? 0 : Traits_Of(Wound_Class())->pain_type;
    const int type = own_type ? own_type : wound.blow.type;
    const typed_t *typed = Typed_Find(&traits->pain_chances, type);
    const bool rolled = P_Random(pr_painchance)
                        < (typed ? typed->value : victim->info->painchance);
    const bool forced = Wound_Has(FLAG_FORCEPAIN);
    const bool numb = victim->flags & MF_SKULLFLY
                      || Actor_HasFlag(victim, FLAG_NOPAIN)
                      || Wound_Has(FLAG_PAINLESS);
    const bool flinched =
        !numb
        && (forced
            || (rolled && wound.damage >= Values_Of(victim)->pain_threshold));

    if (traits->is_new && victim->health <= traits->wound_health
        && States_Enter(victim, TypedState(victim, "Wound", wound.blow.type)))
    {
        return true;
    }
    const int state =
        traits->is_new && type ? States_Find(victim, "Pain", type) : 0;
    States_Enter(victim, !flinched ? 0
                         : state   ? state
                                   : victim->info->painstate);
    return flinched;
}

static bool Serves(const mobj_t *minion, const mobj_t *master)
{
    return minion->extras && minion->extras->master
           && minion->extras->master->type == master->type && !master->player
           && !Body_AreHostile(minion, master);
}

bool ES_MayTurnOn(const mobj_t *victim, const mobj_t *source)
{
    if (!victim->extras && !source->extras)
    {
        return true;
    }
    const bool infight = !source->player && !Body_AreHostile(victim, source);
    const bool peaceable = Actor_HasFlag(victim, FLAG_NOINFIGHTING)
                           || (Actor_HasFlag(victim, FLAG_NOINFIGHTSPECIES)
                               && Body_ShareSpecies(victim, source))
                           || Serves(victim, source) || Serves(source, victim);
    const bool committed = victim->target
                           && Senses_Real(victim->target) != source
                           && Actor_HasFlag(victim, FLAG_NOTARGETSWITCH);
    const bool fair_game = !Actor_HasFlag(source, FLAG_NEVERTARGET)
                           && (source->flags & MF_SHOOTABLE
                               || Traits_Of(source->type)->from_stock);
    return fair_game && !committed && !(infight && peaceable);
}

int ES_Threshold(const mobj_t *mobj)
{
    return mobj->extras
               ? Int_Clamp(Values_Of(mobj)->def_threshold, 0, INT16_MAX)
               : BASETHRESHOLD;
}

int ES_BlastDamage(const mobj_t *victim, int damage)
{
    return victim->extras ? Scale(damage, Traits_Of(victim->type)->blast_factor)
                          : damage;
}

bool Damage_Heal(mobj_t *mobj, int amount, int most)
{
    most = most > 0 ? most : mobj->player ? maxhealth : mobj->info->spawnhealth;
    if (mobj->health <= 0 || mobj->health >= most || amount <= 0)
    {
        return false;
    }
    Actor_SetHealth(mobj, Int_Min((int64_t)mobj->health + amount, most));
    return true;
}

void Damage_Poison(mobj_t *victim, int type, mobj_t *source)
{
    const poison_t *poison = &Traits_Of(type)->poison;
    if (poison->damage > 0 && !Actor_HasFlag(victim, FLAG_INVULNERABLE))
    {
        extras_t *extras = Extras_Of(victim);
        poison_t *felt = &extras->values.poisoned;
        const poison_t earlier =
            felt->left > 0 && felt->damage > 0 ? *felt : (poison_t){0};
        *felt = *poison;
        if (Flags_ClassHas(type, FLAG_ADDITIVEPOISONDAMAGE))
        {
            felt->damage =
                Int_Min((int64_t)felt->damage + earlier.damage, MOST_DAMAGE);
        }
        if (Flags_ClassHas(type, FLAG_ADDITIVEPOISONDURATION))
        {
            felt->left = Int_Min((int64_t)felt->left + earlier.left, INT32_MAX);
        }
        P_SetTarget(&extras->poisoner, Senses_Real(source));
    }
}

void Damage_FeelPoison(mobj_t *mobj)
{
    extras_t *extras = Extras_Of(mobj);
    poison_t *poison = &extras->values.poisoned;
    if (poison->damage <= 0 || poison->left <= 0)
    {
        return;
    }
    poison->left--;
    if (leveltime % (poison->period > 0 ? poison->period : POISON_PERIOD) == 0)
    {
        // Poison with no duration wears off by 1 health each time.
        const int damage = poison->damage;
        poison->damage -= poison->left > INT32_MAX / 2;
        Damage_Deal(mobj, NULL, extras->poisoner, damage,
                    (blow_t){.type = poison->type ? poison->type
                                                  : Symbol_Find("Poison")});
    }
}
