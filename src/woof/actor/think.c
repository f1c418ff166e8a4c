// An object with extras from spawn to removal, and its share of P_MobjThinker.

#include "doomstat.h"
#include "dsdhacked.h"

#include "woof/actor/actions/actions.h"
#include "woof/actor/actor.h"
#include "woof/actor/blast.h"
#include "woof/actor/damage.h"
#include "woof/actor/hands/hands.h"
#include "woof/actor/hands/hooks.h"
#include "woof/actor/hooks.h"
#include "woof/actor/missile.h"
#include "woof/actor/motion.h"
#include "woof/actor/spawn.h"
#include "woof/actor/states.h"
#include "woof/actor/weapons/arsenal.h"
#include "woof/core/lifecycle.h"
#include "woof/object/body.h"
#include "woof/object/definitions.h"
#include "woof/object/extras.h"
#include "woof/object/flags.h"

#define MOST_BIRTHS 30000 // leaves room for the most crowded maps
#define RESPAWN_WAIT (12 * TICRATE)
#define FADE_IN (FIX(2) / TICRATE)
#define FADE_OUT (FIX(3) / 2 / TICRATE)

void P_NightmareRespawn(mobj_t *mobj);

static void Begin(mobj_t *mobj, values_t *values)
{
    if (Values_HasFlag(values, FLAG_DORMANT))
    {
        Values_SetFlag(values, FLAG_DORMANT, false);
        States_Activate(mobj, false);
    }
    States_RunNoDelay(mobj);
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
    const bool waits = respawnmonsters || !Corrected(CORRECT_RESPAWNING);
    mobj->movecount = (short)Int_Min(mobj->movecount + 1, RESPAWN_WAIT);
    if ((mobj->movecount == RESPAWN_WAIT || !waits) && leveltime % 32 == 0
        && Actor_Roll() <= 4)
    {
        P_NightmareRespawn(mobj);
    }
}

// Those that the engine would not respawn by itself.
static bool AlsoRespawns(const mobj_t *mobj)
{
    const bool always = Actor_HasFlag(mobj, FLAG_ALWAYSRESPAWN);
    const bool counts = mobj->flags & MF_COUNTKILL;
    if (!Corrected(CORRECT_RESPAWNING))
    {
        return mobj->tics == -1 && !respawnmonsters && counts && always;
    }
    const bool left_to_engine = mobj->tics == -1 && respawnmonsters && counts;
    return mobj->health <= 0 && !mobj->player && !left_to_engine
           && (mobj->tics == -1 || ES_CanRaise(mobj))
           && (always
               || (respawnmonsters && Body_IsMonster(mobj)
                   && !Actor_HasFlag(mobj, FLAG_NEVERRESPAWN)));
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
    values->marks &= ~(MARK_FRESH | MARK_PUSHED);
    if (first && IsOneTooMany(mobj))
    {
        States_Runaway(mobj->type, Traits_Of(mobj->type)->spawned_by,
                       "is spawned no further: there are too many");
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
    if (values->marks & MARK_UNCONSCIOUS)
    {
        Knockout_Think(mobj);
    }

    // The engine respawns whatever counts as a kill and has stopped animating.
    if (mobj->tics == -1
        && (mobj->health > 0 || Values_HasFlag(values, FLAG_NEVERRESPAWN)))
    {
        mobj->movecount = 0;
    }
    else if (AlsoRespawns(mobj))
    {
        MaybeRespawn(mobj);
    }
    // It would also count a first frame of no tics down to "for ever".
    mobj->tics += mobj->tics == 0;
}

bool ES_ActorThink(mobj_t *mobj)
{
    if (mobj->flags & MF_MISSILE && Using_FliesThroughFlame(mobj))
    {
        Missile_Explode(mobj, NULL);
    }
    const bool moved = Actor_IsGone(mobj) || Motion_Run(mobj);
    Think(mobj);
    return moved || Actor_IsGone(mobj);
}

static void LevelEnding(void)
{
    Extras_LevelEnding();
    Quakes_Clear();
    for (int type = 0; Traits_Loaded() && type < num_mobj_types; type++)
    {
        Traits_Of(type)->live = Traits_Of(type)->births = 0;
    }
}

static void LevelStarting(void)
{
    if (Definitions_Active())
    {
        Extras_LevelStarting();
    }
}

static void InitSpawned(mobj_t *mobj, const traits_t *traits)
{
    values_t *values = Values_Edit(mobj);
    values->marks |= MARK_FRESH;
    mobj->flags = mobj->info->flags; // old complevels strip some
    mobj->threshold = (short)Int_Clamp(traits->threshold, 0, INT16_MAX);
    mobj->momz = Actor_LimitSpeed(traits->rise);
    if (!values->gravity && Corrected(CORRECT_ACTOR_MOTION))
    {
        mobj->flags |= MF_NOGRAVITY;
    }
    if (!mobj->info->meleestate && Corrected(CORRECT_ATTACK_RANGES))
    {
        mobj->flags2 &= ~MF2_LONGMELEE;
    }
    if (Corrected(CORRECT_FAST_ACTORS))
    {
        const bool ready = Body_IsMonster(mobj)
                           && (gameskill == sk_nightmare
                               || Actor_HasFlag(mobj, FLAG_ALWAYSFAST));
        mobj->reactiontime = (short)(ready ? 0 : mobj->info->reactiontime);
    }
    if (Corrected(CORRECT_RESPAWNING))
    {
        mobj->spawnpoint.x = (short)(mobj->x >> FIX_BITS);
        mobj->spawnpoint.y = (short)(mobj->y >> FIX_BITS);
    }
    if (Values_HasFlag(values, FLAG_STEALTH))
    {
        values->alpha = 0;
    }
    const int64_t room = (int64_t)mobj->ceilingz - mobj->height - mobj->floorz;
    if (Values_HasFlag(values, FLAG_SPAWNFLOAT) && mobj->z == mobj->floorz
        && room > FIX(48))
    {
        mobj->z += FIX(40) + (room - FIX(40)) * Actor_Roll() / 256;
    }
    States_Begin(mobj);
}

static void Spawned(mobj_t *mobj)
{
    if (Definitions_Active())
    {
        traits_t *traits = Traits_Of(mobj->type);
        traits->live++;
        traits->spawned_by = States_Running();
        if (traits->is_new)
        {
            InitSpawned(mobj, traits);
        }
    }
}

static void Removed(mobj_t *mobj)
{
    if (Definitions_Active())
    {
        Traits_Of(mobj->type)->live--;
        Extras_Removed(mobj);
    }
}

static void TicEnded(void)
{
    Quakes_Run();
    Extras_TicEnded();
}

static void Sync(stream_t *stream)
{
    if (Definitions_Active())
    {
        Extras_Sync(stream);
        Quakes_Sync(stream);
    }
}

void Actor_Load(const program_t *program)
{
    Traits_Load(program);
    Arsenal_DescribeStock();
    Actions_Load();
}

void Actor_Start(void)
{
    static const lifecycle_t part = {.level_ending = LevelEnding,
                                     .level_starting = LevelStarting,
                                     .mobj_spawned = Spawned,
                                     .mobj_removed = Removed,
                                     .tic_ended = TicEnded,
                                     .sync = Sync};
    Lifecycle_Join(&part);
    Hands_Start();
}
