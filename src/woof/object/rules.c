// Hooks where Woof hard-codes what a ZDoom flag or property can change: step
// height, teleporting, line triggers and walking speed.

#include "r_defs.h"
#include "woof/object/body.h"
#include "woof/object/extras.h"
#include "woof/object/flags.h"
#include "woof/object/hooks.h"

#define LONGEST_STRIDE FIX(1024)

static bool Has(const mobj_t *mobj, flag_t flag)
{
    return mobj->extras && Actor_HasFlag(mobj, flag);
}

bool ES_SeesInvisible(const mobj_t *mobj)
{
    return Has(mobj, FLAG_SEEINVISIBLE);
}

bool ES_EscapesAutoaim(const mobj_t *mobj, const mobj_t *shooter)
{
    return Has(mobj, FLAG_NONSHOOTABLE)
           || (shooter->player && Has(mobj, FLAG_NOTAUTOAIMED));
}

bool ES_Stomps(const mobj_t *mobj)
{
    return Has(mobj, FLAG_TELESTOMP);
}

bool ES_CrossesMonsterLines(const mobj_t *mobj)
{
    return Has(mobj, FLAG_NOBLOCKMONST)
           || (Has(mobj, FLAG_BLOCKASPLAYER) && !Corrected(CORRECT_LINE_FLAGS));
}

bool ES_BlockedAsPlayer(const mobj_t *mobj)
{
    return Has(mobj, FLAG_BLOCKASPLAYER) && Corrected(CORRECT_LINE_FLAGS);
}

bool ES_UsesLines(const mobj_t *mobj)
{
    return !mobj->extras
           || (Actor_HasFlag(mobj, FLAG_CANUSEWALLS)
               && !(Actor_HasFlag(mobj, FLAG_NOTRIGGER)
                    && Corrected(CORRECT_LINE_FLAGS)));
}

static bool IsTeleporter(int special)
{
    return special == 39 || special == 97 || special == 125 || special == 126
           || special == 207 || special == 208 || special == 243
           || special == 244 || (special >= 262 && special <= 269);
}

bool ES_SetsOff(const mobj_t *mobj, const line_t *line)
{
    return mobj->player
           || (Has(mobj, FLAG_ACTIVATEMCROSS) && !Has(mobj, FLAG_NOTRIGGER)
               && !(Has(mobj, FLAG_NOTELEPORT) && IsTeleporter(line->special)));
}

static bool HasSpecialMotion(const mobj_t *mobj)
{
    static const flag_t flags[] = {FLAG_BOUNCEONFLOORS, FLAG_BOUNCEONCEILINGS,
                                   FLAG_BOUNCEONWALLS,  FLAG_SLIDESONWALLS,
                                   FLAG_NOFRICTION,     FLAG_NODROPOFF,
                                   FLAG_JUMPDOWN};
    const values_t *values = Values_Of(mobj);
    const traits_t *traits = Traits_Of(mobj->type);
    for (int i = 0; i < COUNT_OF(flags); i++)
    {
        if (Values_HasFlag(values, flags[i]))
        {
            return true;
        }
    }
    return values->gravity != FIX_ONE || values->float_speed != FLOATSPEED
           || traits->friction != FIX_ONE || traits->dropoff_height != FIX(24)
           || traits->has_crash;
}

// What derives from a stock class, and asks for nothing more, moves as it does.
bool Actor_MovesItself(const mobj_t *mobj)
{
    const traits_t *traits = Traits_Of(mobj->type);
    return !mobj->player
           && (!traits->from_stock
               || (traits->is_new && mobj->flags & MF_MISSILE)
               || (mobj->flags & MF_FLOAT
                   && Body_FollowsZDoom(mobj, CORRECT_ACTOR_MOTION))
               || HasSpecialMotion(mobj));
}

int32_t ES_StepHeight(const mobj_t *mobj)
{
    if (!mobj->extras)
    {
        return FIX(24);
    }
    const bool stumbles = mobj->flags & MF_MISSILE && Actor_MovesItself(mobj)
                          && !Actor_HasFlag(mobj, FLAG_STEPMISSILE);
    return stumbles ? 0 : Traits_Of(mobj->type)->step_height;
}

bool ES_StaysAloft(const mobj_t *mobj)
{
    return mobj->extras && Actor_MovesItself(mobj) && mobj->z > mobj->floorz
           && (mobj->flags & MF_NOGRAVITY || mobj->momz
               || (int64_t)mobj->z - mobj->floorz
                      > Traits_Of(mobj->type)->step_height);
}

int32_t ES_FloatSpeed(const mobj_t *mobj)
{
    return mobj->extras && Corrected(CORRECT_ACTOR_MOTION)
               ? Actor_LimitSpeed(Values_Of(mobj)->float_speed)
               : FLOATSPEED;
}

fix_t Actor_WalkingSpeed(const mobj_t *mobj)
{
    if (!mobj->extras)
    {
        return Fix_FromInt(mobj->info->speed);
    }
    const values_t *values = Values_Of(mobj);
    return values->marks & MARK_ROOTED
               ? 0
               : (fix_t)Int_Clamp(values->speed, -LONGEST_STRIDE,
                                  LONGEST_STRIDE);
}
