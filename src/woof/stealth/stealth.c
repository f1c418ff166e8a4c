// The senses' part in each level and tic.

#include "woof/core/lifecycle.h"
#include "woof/stealth/bodies.h"
#include "woof/stealth/footsteps.h"
#include "woof/stealth/hooks.h"
#include "woof/stealth/light.h"
#include "woof/stealth/monsters.h"
#include "woof/stealth/noises.h"
#include "woof/stealth/patrols.h"
#include "woof/stealth/think.h"
#include "woof/stealth/world.h"
#include "woof/stealth/wounds.h"

static void LevelStarting(void)
{
    World_Reset();
    Noises_Reset();
    Light_Reset();
    Footsteps_Reset();
    Bodies_Reset();
    Patrols_Reset();
}

static void MobjSpawned(mobj_t *mobj)
{
    if (Noises_On())
    {
        Patrols_NoteSpawn(mobj);
        Wounds_NoteSpawn(mobj);
        Monsters_Enrol(mobj);
    }
}

static void BeforeThinkers(void)
{
    if (Noises_On())
    {
        Monsters_Welcome();
        const bool jumped = Footsteps_Tick();
        const bool brighter = Light_StartTic();
        Think_StartTic(jumped ? STIR_ALL : brighter ? STIR_LIGHT : STIR_NONE);
    }
    Noises_Sound();
}

static void Sync(stream_t *stream)
{
    Patrols_Sync(stream);
    Monsters_Sync(stream);
    Noises_Sync(stream);
    Light_Sync(stream);
    Footsteps_Sync(stream);
    Bodies_Sync(stream);
}

void Senses_Start(void)
{
    static const lifecycle_t part = {.level_ending = Monsters_Clear,
                                     .level_starting = LevelStarting,
                                     .mobj_spawned = MobjSpawned,
                                     .mobj_removed = Monsters_Remove,
                                     .before_thinkers = BeforeThinkers,
                                     .reseeded = Monsters_Reseed,
                                     .sync = Sync};
    Lifecycle_Join(&part);
}
