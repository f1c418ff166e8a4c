// The hooks in P_KillMobj, and what happens to a corpse: Crash, Crush and
// Raise.

#include <string.h>

#include "doomstat.h"
#include "m_random.h"
#include "p_action.h"
#include "p_tick.h"
#include "s_sound.h"
#include "sounds.h"
#include "woof/actor/damage.h"
#include "woof/actor/hands/hands.h"
#include "woof/actor/hooks.h"
#include "woof/actor/missile.h"
#include "woof/actor/states.h"
#include "woof/actor/touch.h"
#include "woof/object/body.h"
#include "woof/object/classes.h"
#include "woof/object/definitions.h"
#include "woof/object/extras.h"
#include "woof/object/flags.h"
#include "woof/stealth/hooks.h"
#include "woof/stealth/senses.h"

int Damage_GibHealth(const mobj_t *mobj)
{
    const int own = Traits_Of(mobj->type)->gib_health;
    return own == UNSET ? -mobj->info->spawnhealth : (int)-Int_Abs(own);
}

// "Label.Extreme.Type", "Label.Type", "Label.Extreme" or "Label".
static int PickState(const mobj_t *mobj, const char *label,
                     const char *extreme_label, int type, bool extreme)
{
    int state = extreme && type ? States_Find(mobj, extreme_label, type) : 0;
    state = !state && type ? States_Find(mobj, label, type) : state;
    state = !state && extreme ? States_Find(mobj, extreme_label, 0) : state;
    return state ? state : States_Find(mobj, label, 0);
}

bool Damage_Freezes(const mobj_t *mobj, int type)
{
    return type == Symbol_Find("Ice")
           && Body_FollowsZDoom(mobj, CORRECT_FREEZING) && Body_IsMonster(mobj)
           && !Actor_HasFlag(mobj, FLAG_NOICEDEATH)
           && !States_Find(mobj, "Death", type);
}

static bool IsExtreme(const mobj_t *mobj, int type)
{
    return (type && type == Symbol_Find("Extreme"))
           || ((mobj->health < Damage_GibHealth(mobj)
                || Wound_Has(FLAG_EXTREMEDEATH))
               && !Wound_Has(FLAG_NOEXTREMEDEATH));
}

static int DeathState(const mobj_t *mobj, int type)
{
    if (Damage_Freezes(mobj, type))
    {
        return States_Find(mobj, "GenericFreezeDeath", 0);
    }
    const bool extreme = IsExtreme(mobj, type);
    if (Traits_Of(mobj->type)->is_new)
    {
        const int state =
            extreme && type ? States_Find(mobj, "XDeath", type) : 0;
        return state ? state
                     : PickState(mobj, "Death", "Death.Extreme", type, extreme);
    }
    return extreme && mobj->info->xdeathstate ? mobj->info->xdeathstate
                                              : mobj->info->deathstate;
}

// Takes back what P_KillMobj did that ZDoom would not.
static void LieDown(mobj_t *mobj, int type)
{
    const traits_t *traits = Traits_Of(mobj->type);
    if (Corrected(CORRECT_DEATHS))
    {
        mobj->flags &= ~MF_NOGRAVITY; // the engine spares a lost soul's kin
    }
    if (Actor_HasFlag(mobj, FLAG_DONTFALL))
    {
        mobj->flags |= Wound_Now()->old_flags & MF_NOGRAVITY;
    }
    const bool corpse =
        traits->from_stock || Body_IsMonster(mobj) || mobj->info->raisestate;
    if (!corpse || Actor_HasFlag(mobj, FLAG_DONTCORPSE))
    {
        mobj->flags &= ~MF_CORPSE;
    }
    const bool burnt = type == Symbol_Find("Fire") && traits->burn_height >= 0;
    const fix_t height = burnt ? traits->burn_height : traits->death_height;
    mobj->height = height >= 0 ? Int_Min(height, LARGEST_BODY) : mobj->height;
    Values_Edit(mobj)->marks |= MARK_KILLED;
    Values_Edit(mobj)->damage_type = type ? type : Values_Of(mobj)->damage_type;
}

// A_Explode and Crash go by what the death leaves: the blow's type only if a
// label was written for it, and health below GibHealth after any XDeath.
static void RecordDeath(mobj_t *mobj, int type, int state)
{
    const bool named = type && type != Symbol_Find("Extreme");
    const int typed = named ? States_Find(mobj, "Death", type) : 0;
    const bool frozen = Damage_Freezes(mobj, type);
    const bool extreme = IsExtreme(mobj, type) && !frozen && state != typed
                         && state != mobj->info->deathstate;
    const bool kept =
        frozen
        || (state != mobj->info->xdeathstate && state != mobj->info->deathstate)
        || (typed && state == typed);
    Values_Edit(mobj)->damage_type = kept ? type : 0;
    if (extreme)
    {
        Actor_SetHealth(
            mobj, Int_Min(mobj->health, (int64_t)Damage_GibHealth(mobj) - 1));
    }
}

void ES_Die(mobj_t *mobj, mobj_t *source)
{
    const wound_t *wound = Wound_Now();
    if (wound->old_flags & MF_MISSILE)
    {
        mobj->flags = wound->old_flags;
        mobj->height = wound->old_height;
        Missile_ExplodeAs(mobj, Symbol_Text(wound->blow.type));
        return;
    }

    const int type = Wound_DeathType();
    const int state = DeathState(mobj, type);
    if (Traits_Of(mobj->type)->is_new)
    {
        LieDown(mobj, type);
        if (Corrected(CORRECT_DEATHS))
        {
            RecordDeath(mobj, type, state);
        }
    }
    if (source && state >= NUMSTATES && Traits_Of(mobj->type)->is_new)
    {
        // A death's actions reward the killer.
        P_SetTarget(&mobj->target, Senses_Known(mobj, source));
    }
    P_SetMobjState(mobj, state);

    const int cut = P_Random(pr_killtics) & 3;
    mobj->tics = mobj->tics > 0 ? Int_Max(mobj->tics - cut, 1) : mobj->tics;
    if (mobj->info->droppeditem != MT_NULL)
    {
        P_SpawnMobj(mobj->x, mobj->y, ONFLOORZ, mobj->info->droppeditem)
            ->flags |= MF_DROPPED;
    }
}

void Damage_Land(mobj_t *mobj)
{
    values_t *values = Values_Edit(mobj);
    if ((values->marks & (MARK_KILLED | MARK_CRASHED)) == MARK_KILLED
        && !Values_HasFlag(values, FLAG_DONTCORPSE))
    {
        values->marks |= MARK_CRASHED;
        States_Enter(mobj, PickState(mobj, "Crash", "Crash.Extreme",
                                     values->damage_type,
                                     mobj->health < Damage_GibHealth(mobj)));
    }
}

bool ES_Crushed(mobj_t *mobj)
{
    Knockout_Finish(mobj);
    if (mobj->health > 0 || !Traits_Of(mobj->type)->is_new)
    {
        return false;
    }
    if (!(mobj->flags & MF_CORPSE) || Actor_HasFlag(mobj, FLAG_DONTGIB))
    {
        return true;
    }
    const int state = States_Find(mobj, "Crush", 0);
    if (Values_Of(mobj)->marks & MARK_FROZEN)
    {
        ES_Shatter(mobj, NULL);
        return true;
    }
    if (Corrected(CORRECT_DEATHS) && !state && mobj->flags & MF_NOBLOOD)
    {
        Actor_Doom(mobj);
        return true;
    }
    if (Corrected(CORRECT_DEATHS) && Actor_HasFlag(mobj, FLAG_BOSSDEATH)
        && mobj->tics != -1)
    {
        A_BossDeath(mobj); // its Death will not get that far
    }
    if (state)
    {
        mobj->flags &= ~MF_SOLID;
        mobj->height = mobj->radius = 0;
        Flags_Set(mobj, FLAG_DONTGIB, true);
    }
    return States_Enter(mobj, state);
}

bool ES_CanRaise(const mobj_t *corpse)
{
    const frame_t *frame =
        corpse->extras
            ? Library_Frame(loaded.library, (int)(corpse->state - states))
            : NULL;
    return frame && frame->can_raise;
}

bool ES_Reviving(mobj_t *mobj)
{
    if (!mobj->extras)
    {
        return false;
    }
    const values_t *initial = &Traits_Of(mobj->type)->initial;
    values_t *values = Values_Edit(mobj);
    memcpy(values->flags, initial->flags, sizeof(values->flags));
    values->marks &= ~(MARK_KILLED | MARK_CRASHED | MARK_DROPPED | MARK_FROZEN);
    values->damage_type = initial->damage_type;
    values->poisoned = initial->poisoned;
    mobj->flags2 = mobj->info->flags2;
    Flags_Set(mobj, FLAG_NOBLOCKMAP, mobj->info->flags & MF_NOBLOCKMAP);
    Flags_Set(mobj, FLAG_NOSECTOR, mobj->info->flags & MF_NOSECTOR);
    return Corrected(CORRECT_RAISING);
}

void Damage_Restore(mobj_t *mobj)
{
    ES_Reviving(mobj);
    mobj->flags = (mobj->info->flags & ~MF_FRIEND) | (mobj->flags & MF_FRIEND);
    mobj->height = mobj->info->height;
    mobj->radius = mobj->info->radius;
    mobj->health = mobj->info->spawnhealth;
    P_UpdateThinker(&mobj->thinker);
    if ((mobj->flags & (MF_COUNTKILL | MF_FRIEND)) == MF_COUNTKILL)
    {
        totalkills++;
        max_kill_requirement++;
    }
}

bool Damage_HasRoom(mobj_t *corpse, vec3_t place)
{
    const mobj_t lying = *corpse;
    corpse->flags |= MF_SOLID;
    corpse->height = corpse->info->height;
    corpse->radius = corpse->info->radius;
    const bool fits = Body_HasRoom(corpse, place);
    corpse->flags = lying.flags;
    corpse->height = lying.height;
    corpse->radius = lying.radius;
    return fits;
}

bool Damage_Raise(mobj_t *corpse, const mobj_t *raiser, bool needs_room)
{
    if (!(corpse->flags & MF_CORPSE)
        || (corpse->tics != -1 && !ES_CanRaise(corpse)) || corpse->player
        || !corpse->info->raisestate
        || (needs_room && !Damage_HasRoom(corpse, Body_Place(corpse))))
    {
        return false;
    }
    corpse->momx = corpse->momy = 0;
    Extras_Of(corpse);
    Damage_Restore(corpse);
    S_StartSound(corpse, sfx_slop);
    if (raiser)
    {
        Flags_Set(corpse, FLAG_FRIENDLY, raiser->flags & MF_FRIEND);
    }
    P_SetTarget(&corpse->target, NULL);
    P_SetTarget(&corpse->lastenemy, NULL);
    ES_Raised(corpse);
    P_SetMobjState(corpse, corpse->info->raisestate);
    return true;
}
