// The hooks in P_DamageMobjBy, up to a death.

#include "woof/actor/damage.h"

#include "d_items.h"
#include "d_player.h"
#include "doomstat.h"
#include "m_random.h"
#include "p_inter.h"
#include "p_tick.h"
#include "woof/actor/hands/hands.h"
#include "woof/actor/hooks.h"
#include "woof/actor/states.h"
#include "woof/object/body.h"
#include "woof/object/classes.h"
#include "woof/object/extras.h"
#include "woof/object/flags.h"
#include "woof/object/hand.h"
#include "woof/stealth/senses.h"

#define STOCK_TELEFRAG 10000
#define STOCK_MOST_THRUSTING 2000 // more damage overflows the engine's thrust
#define MOST_THRUST FIX(32)
#define FIRST_POISON_PERIOD 32 // tics, before CORRECT_POISON

// Hexen's poison takes 1 health for each 5 points, at this pace.
#define HEXEN_DOSE 5
#define HEXEN_PERIOD 16 // tics
#define HEXEN_MOST_DOSES 20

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
    const bool resists = Actor_HasFlag(victim, FLAG_FIRERESIST)
                         && wound.blow.type == Symbol_Find("Fire");
    if (resists && Corrected(CORRECT_DAMAGE_RULES))
    {
        return Scale(Scale(damage, traits->damage_factor),
                     typed ? typed->value : FIX_ONE / 2);
    }
    typed = typed ? typed : Typed_Find(&traits->factors, 0);
    damage /= resists ? 2 : 1;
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

int Wound_DeathType(void)
{
    const int own =
        Wound_Class() == NO_TYPE ? 0 : Traits_Of(Wound_Class())->death_type;
    return own ? own : wound.blow.type;
}

static bool HasNoDeathForIt(const mobj_t *victim)
{
    const int type = Wound_DeathType();
    return Traits_Of(victim->type)->only_typed_deaths && !wound.telefrag
           && !(type && States_Find(victim, "Death", type))
           && !Damage_Freezes(victim, type);
}

// True if the blow carried it, and so does only half of its damage at once.
static bool GivesHexenPoison(mobj_t *victim)
{
    const traits_t *traits =
        Wound_Class() == NO_TYPE ? NULL : Traits_Of(Wound_Class());
    if (!victim->player || !traits || traits->poison.damage <= 0
        || traits->poison.left != HEXEN_POISON || !Corrected(CORRECT_POISON))
    {
        return false;
    }
    extras_t *extras = Extras_Of(victim);
    poison_t *felt = &extras->values.poisoned;
    const int64_t earlier =
        extras->values.marks & MARK_HEXEN_POISON ? felt->left : 0;
    const int64_t doses =
        earlier + 1 + (traits->poison.damage - 1) / HEXEN_DOSE;
    *felt = (poison_t){1, Int_Min(doses, HEXEN_MOST_DOSES), HEXEN_PERIOD,
                       wound.blow.type};
    extras->values.marks |= MARK_HEXEN_POISON;
    P_SetTarget(&extras->poisoner, wound.source);
    return true;
}

static int ModifiedDamage(mobj_t *victim, const mobj_t *source, int damage)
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
    damage /= GivesHexenPoison(victim) ? 2 : 1;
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

// The mod's weapon that the source holds, or NO_TYPE.
static int WeaponOf(const mobj_t *source)
{
    return source && source->player ? Hand_Weapon(source->player) : NO_TYPE;
}

bool ES_Damaging(mobj_t *victim, mobj_t *inflictor, mobj_t *source, int *damage,
                 int method)
{
    const blow_t *blow = announced;
    announced = NULL;
    wound.plain = !blow && !victim->extras && !(inflictor && inflictor->extras)
                  && !(source && source->extras) && WeaponOf(source) == NO_TYPE;
    if (wound.plain)
    {
        return true;
    }
    const int raw = *damage;
    wound = (wound_t){
        .blow = blow ? *blow : (blow_t){.type = TypeOf(inflictor, method)},
        .inflictor = inflictor,
        .source = source,
        .telefrag = raw >= TELEFRAG_DAMAGE || (!blow && raw == STOCK_TELEFRAG),
        .old_flags = victim->flags,
        .old_height = victim->height};
    // Its Inactive state may deal blows of its own.
    const wound_t this_one = wound;
    Using_Wet(victim, wound.blow.type);
    wound = this_one;
    if (Actor_IsGone(victim) && Edition_Has(2))
    {
        return false;
    }
    const bool spectral = Actor_HasFlag(victim, FLAG_SPECTRAL)
                          && !Wound_Has(FLAG_SPECTRAL) && !wound.telefrag;
    if (!wound.blow.forced
        && (spectral || Actor_HasFlag(victim, FLAG_DORMANT)
            || HasNoDeathForIt(victim)))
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
    const player_t *player = wound.source ? wound.source->player : NULL;
    if (player && weaponinfo[player->readyweapon].flags & WPF_NOTHRUST
        && Corrected(CORRECT_DAMAGE_RULES))
    {
        return true;
    }
    const int mass = Int_Max(Values_Of(victim)->mass, 1);
    const int own = Traits_Of(Wound_Class())->kickback;
    const int weapon = WeaponOf(wound.source);
    const int kickback =
        weapon != NO_TYPE && (!own || own == 100)
            ? (int)Int_Clamp(Traits_Of(weapon)->weapon.kickback, 0, INT16_MAX)
        : !own && Corrected(CORRECT_DAMAGE_RULES)
            ? 100
            : Int_Clamp(own, 0, INT16_MAX);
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

int ES_ArmorSaves(int armor_type, int damage)
{
    const int percent = armor_type - ARMOR_BY_PERCENT;
    return percent >= 0 && percent <= 100
               ? (int)((int64_t)damage * percent / 100)
               : damage / (armor_type == 1 ? 3 : 2);
}

void ES_Shatter(mobj_t *victim, const mobj_t *inflictor)
{
    const int type = announced   ? announced->type
                     : inflictor ? Values_Of(inflictor)->damage_type
                                 : 0;
    if (Values_Of(victim)->marks & MARK_FROZEN && type != Symbol_Find("Ice"))
    {
        victim->tics = 1;
        Body_SetVelocity(victim, (vec3_t){0});
    }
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

    if (victim->threshold && wound.source
        && wound.source == Senses_Real(victim->target)
        && Body_FollowsZDoom(victim, CORRECT_RETALIATION))
    {
        victim->threshold = (short)ES_Threshold(victim);
    }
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
    const bool loyal = Body_FollowsZDoom(victim, CORRECT_FRIENDS)
                       && Body_AreFriends(victim, source);
    return fair_game && !committed && !loyal && !(infight && peaceable);
}

bool ES_IsIgnored(const mobj_t *victim, const mobj_t *source)
{
    return source->flags2 & MF2_DMGIGNORED
           && !(Body_AreHostile(victim, source)
                && (Body_FollowsZDoom(victim, CORRECT_RETALIATION)
                    || Body_FollowsZDoom(source, CORRECT_RETALIATION)));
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
    if (most <= 0 || (!mobj->player && Corrected(CORRECT_DAMAGE_RULES)))
    {
        most = mobj->player ? maxhealth : mobj->info->spawnhealth;
    }
    if (amount < 0 && Corrected(CORRECT_DAMAGE_RULES))
    {
        // A percentage of the most, to heal up to.
        most =
            (int)Int_Min((int64_t)most * -(int64_t)amount / 100, MOST_HEALTH);
        amount = most;
    }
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
    const bool immune =
        Actor_HasFlag(victim, FLAG_INVULNERABLE)
        && !(Flags_ClassHas(type, FLAG_FOILINVUL) && Corrected(CORRECT_POISON));
    if (poison->damage > 0 && !immune
        && !(poison->left == HEXEN_POISON && Corrected(CORRECT_POISON)))
    {
        extras_t *extras = Extras_Of(victim);
        extras->values.marks &= ~MARK_HEXEN_POISON;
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
    const bool by_doses = Corrected(CORRECT_POISON);
    const int period = poison->period > 0 ? poison->period
                       : by_doses         ? TICRATE
                                          : FIRST_POISON_PERIOD;
    const bool due = leveltime % period == 0;
    poison->left -= due || !by_doses;
    if (due)
    {
        const int damage = poison->damage;
        poison->damage -= !by_doses && poison->left > HEXEN_POISON / 2;
        Damage_Deal(
            mobj, NULL, extras->poisoner, damage,
            (blow_t){.type =
                         poison->type ? poison->type : Symbol_Find("Poison"),
                     .no_armor = extras->values.marks & MARK_HEXEN_POISON});
    }
}
