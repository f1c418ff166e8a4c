#include "dsdhacked.h"
#include "woof/actor/actions/actions.h"
#include "woof/actor/actor.h"
#include "woof/actor/blast.h"
#include "woof/actor/hooks.h"
#include "woof/actor/states.h"
#include "woof/core/lifecycle.h"
#include "woof/object/definitions.h"
#include "woof/object/extras.h"
#include "woof/object/flags.h"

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

static void Begin(mobj_t *mobj, const traits_t *traits)
{
    values_t *values = Values_Edit(mobj);
    values->marks |= MARK_FRESH;
    mobj->flags = mobj->info->flags; // old complevels strip some
    mobj->threshold = (short)Int_Clamp(traits->threshold, 0, INT16_MAX);
    mobj->momz = Actor_LimitSpeed(traits->rise);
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
        if (traits->is_new)
        {
            Begin(mobj, traits);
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
}
