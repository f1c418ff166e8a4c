// What an object with extras does in each tic, before it animates.

#include "woof/actor/think.h"

#include "doomstat.h"
#include "woof/actor/damage.h"
#include "woof/actor/hooks.h"
#include "woof/actor/motion.h"
#include "woof/actor/spawn.h"
#include "woof/actor/states.h"
#include "woof/object/body.h"
#include "woof/object/extras.h"
#include "woof/object/flags.h"

#define MOST_BIRTHS 30000 // leaves room for the most crowded maps
#define RESPAWN_WAIT (12 * TICRATE)
#define FADE_IN (FIX(2) / TICRATE)
#define FADE_OUT (FIX(3) / 2 / TICRATE)

void P_NightmareRespawn(mobj_t *mobj);

void Actor_Activate(mobj_t *mobj, bool on)
{
    const kind_t kind = Traits_Of(mobj->type)->kind;
    const int state = States_Find(mobj, on ? "Active" : "Inactive", 0);
    if (kind == KIND_SWITCHABLE || (kind == KIND_SWITCHING && on))
    {
        States_Enter(mobj, state);
    }
    else if (Body_IsMonster(mobj) && mobj->health > 0
             && Values_HasFlag(Values_Of(mobj), FLAG_DORMANT) == on)
    {
        Flags_Set(mobj, FLAG_DORMANT, !on);
        if (!States_Enter(mobj, state))
        {
            mobj->tics = on ? 1 : -1;
        }
    }
}

static void Begin(mobj_t *mobj, values_t *values)
{
    if (Values_HasFlag(values, FLAG_DORMANT))
    {
        Values_SetFlag(values, FLAG_DORMANT, false);
        Actor_Activate(mobj, false);
    }
    States_FirstThought(mobj);
}

static void Fade(const mobj_t *mobj, values_t *values)
{
    const int64_t step = mobj->health <= 0 || values->fading > 0 ? FADE_IN
                         : values->fading < 0                    ? -FADE_OUT
                                                                 : 0;
    values->alpha = (fix_t)Int_Clamp(values->alpha + step, 0, FIX_ONE);
}

// At the engine's own pace.
static void MaybeRespawn(mobj_t *mobj)
{
    mobj->movecount = (short)Int_Min(mobj->movecount + 1, RESPAWN_WAIT);
    if (mobj->movecount == RESPAWN_WAIT && leveltime % 32 == 0
        && Actor_Roll() <= 4)
    {
        P_NightmareRespawn(mobj);
    }
}

// A new object thinks in the tic of its birth, so a class that spawns itself at
// once would keep that tic from ending.
static bool IsOneTooMany(const mobj_t *mobj)
{
    traits_t *traits = Traits_Of(mobj->type);
    traits->births = traits->birth_tic == leveltime ? traits->births + 1 : 1;
    traits->birth_tic = leveltime;
    return traits->births > MOST_BIRTHS || traits->live > MOST_BIRTHS;
}

static void Think(mobj_t *mobj)
{
    if (Actor_IsGone(mobj))
    {
        return;
    }
    values_t *values = Values_Edit(mobj);
    const bool first = values->marks & MARK_FRESH;
    values->marks &= ~MARK_FRESH;
    if (first && IsOneTooMany(mobj))
    {
        States_Runaway(mobj->type, "is spawned no further: there are too many");
        Actor_Doom(mobj);
        return;
    }
    if (Traits_Of(mobj->type)->kind == KIND_RANDOM_SPAWNER)
    {
        Spawn_Randomly(mobj, first);
        return;
    }
    if (first)
    {
        Begin(mobj, values);
    }
    if (Values_HasFlag(values, FLAG_STEALTH))
    {
        Fade(mobj, values);
    }
    Damage_FeelPoison(mobj);

    // The engine respawns whatever counts as a kill and has stopped animating.
    if (mobj->tics == -1
        && (mobj->health > 0 || Values_HasFlag(values, FLAG_NEVERRESPAWN)))
    {
        mobj->movecount = 0;
    }
    else if (mobj->tics == -1 && !respawnmonsters && mobj->flags & MF_COUNTKILL
             && Values_HasFlag(values, FLAG_ALWAYSRESPAWN))
    {
        MaybeRespawn(mobj);
    }
    // It would also count a first frame of no tics down to "for ever".
    mobj->tics += mobj->tics == 0;
}

bool ES_ActorThink(mobj_t *mobj)
{
    const bool moved = Motion_Run(mobj);
    Think(mobj);
    return moved || Actor_IsGone(mobj);
}
