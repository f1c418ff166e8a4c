#include "woof/object/flags.h"

#include "doomstat.h"
#include "p_maputl.h"
#include "p_mobj.h"
#include "p_tick.h"
#include "woof/object/extras.h"

typedef struct
{
    int first, second; // bits of flags, and of flags2
} bits_t;

static const bits_t engine_bits[FLAG_COUNT] = {
    [FLAG_AMBUSH] = {MF_AMBUSH, 0},
    [FLAG_CORPSE] = {MF_CORPSE, 0},
    [FLAG_COUNTITEM] = {MF_COUNTITEM, 0},
    [FLAG_COUNTKILL] = {MF_COUNTKILL, 0},
    [FLAG_DROPOFF] = {MF_DROPOFF, 0},
    [FLAG_DROPPED] = {MF_DROPPED, 0},
    [FLAG_E1M8BOSS] = {0, MF2_E1M8BOSS},
    [FLAG_E2M8BOSS] = {0, MF2_E2M8BOSS},
    [FLAG_E3M8BOSS] = {0, MF2_E3M8BOSS},
    [FLAG_E4M6BOSS] = {0, MF2_E4M6BOSS},
    [FLAG_E4M8BOSS] = {0, MF2_E4M8BOSS},
    [FLAG_FLOAT] = {MF_FLOAT, 0},
    [FLAG_FORCERADIUSDMG] = {0, MF2_FORCERADIUSDMG},
    [FLAG_FRIENDLY] = {MF_FRIEND, 0},
    [FLAG_HIGHERMPROB] = {0, MF2_HIGHERMPROB},
    [FLAG_INFLOAT] = {MF_INFLOAT, 0},
    [FLAG_JUSTATTACKED] = {MF_JUSTATTACKED, 0},
    [FLAG_JUSTHIT] = {MF_JUSTHIT, 0},
    [FLAG_LONGMELEERANGE] = {0, MF2_LONGMELEE},
    [FLAG_MAP07BOSS1] = {0, MF2_MAP07BOSS1},
    [FLAG_MAP07BOSS2] = {0, MF2_MAP07BOSS2},
    [FLAG_MISSILE] = {MF_MISSILE, 0},
    [FLAG_MISSILEMORE] = {0, MF2_RANGEHALF},
    [FLAG_NOBLOCKMAP] = {MF_NOBLOCKMAP, 0},
    [FLAG_NOBLOOD] = {MF_NOBLOOD, 0},
    [FLAG_NOCLIP] = {MF_NOCLIP, 0},
    [FLAG_NOGRAVITY] = {MF_NOGRAVITY, 0},
    [FLAG_NORADIUSDMG] = {0, MF2_NORADIUSDMG},
    [FLAG_NOSECTOR] = {MF_NOSECTOR, 0},
    [FLAG_NOTARGET] = {0, MF2_DMGIGNORED},
    [FLAG_NOTDMATCH] = {MF_NOTDMATCH, 0},
    [FLAG_QUICKTORETALIATE] = {0, MF2_NOTHRESHOLD},
    [FLAG_RIPPER] = {0, MF2_RIP},
    [FLAG_SHADOW] = {MF_SHADOW, 0},
    [FLAG_SHOOTABLE] = {MF_SHOOTABLE, 0},
    [FLAG_SHORTMISSILERANGE] = {0, MF2_SHORTMRANGE},
    [FLAG_SKULLFLY] = {MF_SKULLFLY, 0},
    [FLAG_SOLID] = {MF_SOLID, 0},
    [FLAG_SPAWNCEILING] = {MF_SPAWNCEILING, 0},
    [FLAG_SPECIAL] = {MF_SPECIAL, 0},
    [FLAG_TELEPORT] = {MF_TELEPORT, 0},
    [FLAG_TOUCHY] = {MF_TOUCHY, 0}};

void Values_SetFlag(values_t *values, flag_t flag, bool on)
{
    const uint32_t bit = 1u << (flag % 32);
    uint32_t *word = &values->flags[flag / 32];
    *word = on ? *word | bit : *word & ~bit;
}

void Values_SetBounceType(values_t *values, bounce_type_t type)
{
    const bool doom = type == BOUNCE_DOOM || type == BOUNCE_DOOM_COMPAT;
    const bool hexen = type == BOUNCE_HEXEN || type == BOUNCE_HEXEN_COMPAT;
    const bool heretic =
        type == BOUNCE_HERETIC || type == BOUNCE_HERETIC_COMPAT;
    const bool mbf = type == BOUNCE_GRENADE || type == BOUNCE_CLASSIC;
    Values_SetFlag(values, FLAG_BOUNCEONFLOORS, type != BOUNCE_NONE);
    Values_SetFlag(values, FLAG_BOUNCEONCEILINGS, type != BOUNCE_NONE);
    Values_SetFlag(values, FLAG_BOUNCEONWALLS,
                   doom || hexen || type == BOUNCE_GRENADE);
    Values_SetFlag(values, FLAG_ALLOWBOUNCEONACTORS, doom || hexen);
    Values_SetFlag(values, FLAG_BOUNCEAUTOOFF, doom);
    Values_SetFlag(values, FLAG_BOUNCELIKEHERETIC, heretic);
    Values_SetFlag(values, FLAG_MBFBOUNCER, mbf);
}

// The old flags that stand for a property.
static void SetMeaning(values_t *values, flag_t flag, bool on)
{
    switch (flag)
    {
        case FLAG_LOWGRAVITY:
            values->gravity = on ? FIX_ONE / 8 : FIX_ONE;
            break;
        case FLAG_QUARTERGRAVITY:
            values->gravity = on ? FIX_ONE / 4 : FIX_ONE;
            break;
        case FLAG_FIREDAMAGE:
            values->damage_type = on ? Symbol_Find("Fire") : 0;
            break;
        case FLAG_ICEDAMAGE:
            values->damage_type = on ? Symbol_Find("Ice") : 0;
            break;
        case FLAG_DOOMBOUNCE:
            Values_SetBounceType(values, on ? BOUNCE_DOOM : BOUNCE_NONE);
            break;
        case FLAG_HERETICBOUNCE:
            Values_SetBounceType(values, on ? BOUNCE_HERETIC : BOUNCE_NONE);
            break;
        case FLAG_HEXENBOUNCE:
            Values_SetBounceType(values, on ? BOUNCE_HEXEN : BOUNCE_NONE);
            break;
        case FLAG_DONTHURTSPECIES:
            Values_SetFlag(values, FLAG_DONTHARMCLASS, on);
            break;
        default:
            break;
    }
}

static bool IsEngines(flag_t flag)
{
    return engine_bits[flag].first || engine_bits[flag].second;
}

static void Store(int *first, int *second, values_t *values, flag_t flag,
                  bool on)
{
    bits_t bits = engine_bits[flag];
    if (!IsEngines(flag))
    {
        Values_SetFlag(values, flag, on);
        SetMeaning(values, flag, on);
        bits.second = flag == FLAG_BOSS ? MF2_FULLVOLSOUNDS : 0;
    }
    *first = on ? *first | bits.first : *first & ~bits.first;
    *second = on ? *second | bits.second : *second & ~bits.second;
}

bool Flags_ClassHas(int type, flag_t flag)
{
    if (IsEngines(flag))
    {
        return mobjinfo[type].flags & engine_bits[flag].first
               || mobjinfo[type].flags2 & engine_bits[flag].second;
    }
    return Values_HasFlag(&Traits_Of(type)->initial, flag);
}

void Flags_SetForClass(int type, flag_t flag, bool on)
{
    Store(&mobjinfo[type].flags, &mobjinfo[type].flags2,
          &Traits_Of(type)->initial, flag, on);
}

bool Actor_HasFlag(const mobj_t *mobj, flag_t flag)
{
    if (IsEngines(flag))
    {
        return mobj->flags & engine_bits[flag].first
               || mobj->flags2 & engine_bits[flag].second;
    }
    return Traits_Loaded() && Values_HasFlag(Values_Of(mobj), flag);
}

static void Tally(const mobj_t *mobj, int step)
{
    if (mobj->health > 0
        && (mobj->flags & (MF_COUNTKILL | MF_FRIEND)) == MF_COUNTKILL)
    {
        totalkills += step;
        max_kill_requirement += step;
    }
    totalitems += mobj->flags & MF_COUNTITEM ? step : 0;
}

void Flags_Set(mobj_t *mobj, flag_t flag, bool on)
{
    if (Actor_IsGone(mobj)
        || (IsEngines(flag) && Actor_HasFlag(mobj, flag) == on))
    {
        return;
    }
    const bool relinks = flag == FLAG_NOBLOCKMAP || flag == FLAG_NOSECTOR;
    if (relinks)
    {
        Actor_Unlink(mobj);
    }
    Tally(mobj, -1);
    Store(&mobj->flags, &mobj->flags2,
          IsEngines(flag) ? NULL : Values_Edit(mobj), flag, on);
    Tally(mobj, 1);
    if (relinks)
    {
        P_SetThingPosition(mobj);
    }
    if (flag == FLAG_FRIENDLY || flag == FLAG_COUNTKILL)
    {
        P_UpdateThinker(&mobj->thinker);
    }
}
