#include "woof/stealth/stealth.h"

#include "r_state.h"

#include "base/edition.h"
#include "woof/core/lifecycle.h"
#include "woof/object/classes.h"
#include "woof/object/definitions.h"
#include "woof/stealth/light.h"
#include "woof/stealth/maskers.h"
#include "woof/stealth/noises.h"
#include "woof/stealth/patrols.h"
#include "woof/stealth/signs.h"
#include "woof/stealth/world.h"
#include "woof/stealth/wounds.h"

// Picking a spot to search explores the ground round it.
#define PLANS_A_TIC 8

// See HEARING_WORK_A_TIC.
#define WARNING_WORK_A_TIC 15000
#define HUNTING_WORK_A_TIC 25000
#define ALARM_WORK_A_TIC 20000
#define SETTLING_WORK_A_TIC 20000

#define IDLE_PLANS_A_TIC 12

stealth_t stealth;
bool es_senses_on;

static void LevelStarting(void)
{
    LIST_FREE(&stealth.noises.waiting);
    LIST_FREE(&stealth.bodies);
    LIST_FREE(&stealth.evidence);
    LIST_FREE(&stealth.maskers);
    LIST_FREE(&stealth.alarms);
    LIST_FREE(&stealth.flickering);
    LIST_FREE(&stealth.patrols);
    stealth =
        (stealth_t){.patrol_point_type = Class_Find("PatrolPoint"),
                    // For tools that look at the level before its first tic.
                    .settling_work = INT32_MAX};
    for (int slot = 0; slot < PLAYER_SLOTS; slot++)
    {
        Feet_Init(&stealth.feet[slot]);
        stealth.lights[slot] =
            (player_light_t){.sector = NO_SECTOR, .flash_until = NEVER};
    }
    es_senses_on = Definitions_Active();
    World_Reset();
}

// What would make the first tic long.
static void LevelReady(void)
{
    World_FindStarts();
    if (Noises_On() && Senses_InUse() && Corrected(CORRECT_SENSES_BUDGET))
    {
        Patrols_Update();
        Monsters_FormSquads();
    }
}

static void MobjSpawned(mobj_t *mobj)
{
    if (Noises_On())
    {
        Patrols_NoteSpawn(mobj);
        Wounds_NoteSpawn(mobj);
        Maskers_NoteSpawn(mobj);
        Monsters_Enrol(mobj);
    }
}

static void MobjRemoved(mobj_t *mobj)
{
    Maskers_NoteRemoval(mobj);
    Monsters_Remove(mobj);
}

static void BeforeThinkers(void)
{
    if (Noises_On())
    {
        stealth.settling_work = SETTLING_WORK_A_TIC;
        Patrols_Relink();
        Monsters_Welcome();
        const bool teleported = Noises_Footsteps();
        const bool brighter = Light_StartTic();
        stealth.stir = teleported ? STIR_ALL
                       : brighter ? STIR_LIGHT
                                  : STIR_NONE;
        stealth.plans_left = PLANS_A_TIC;
        stealth.sight_lines = 0;
        stealth.warning_work = WARNING_WORK_A_TIC;
        stealth.hunting_work = HUNTING_WORK_A_TIC;
        stealth.alarm_work = ALARM_WORK_A_TIC;
        stealth.idle_plans_left = IDLE_PLANS_A_TIC;
        Alarms_SoundWaiting();
        Signs_Expire();
    }
    Noises_Sound();
}

static void Sync(stream_t *stream)
{
    Stream_Bool(stream, &stealth.patrols_stale);
    Patrol_SyncMap(stream, &stealth.patrols);
    Monsters_Sync(stream);
    NoiseQueue_Sync(stream, &stealth.noises, World_Now(), numsectors);
    Light_Sync(stream);
    for (int slot = 0; slot < PLAYER_SLOTS; slot++)
    {
        Feet_Sync(stream, &stealth.feet[slot]);
    }
    Bodies_Sync(stream, &stealth.bodies, World_Now());
    if (Edition_Has(2))
    {
        Stream_Range(stream, &stealth.plans_left, -FOR_EVER, FOR_EVER);
        Evidence_Sync(stream, &stealth.evidence, World_Now(), numsectors);
        Alarms_Sync(stream);
        Stream_Range(stream, &stealth.patrols_unlinked, 0,
                     stealth.patrols.count);
    }
    if (Edition_Has(2) && stream->reading && !stream->failed)
    {
        Monsters_AfterLoad();
        Maskers_Find();
    }
}

void Senses_Start(void)
{
    static const lifecycle_t part = {.level_ending = Monsters_Clear,
                                     .level_starting = LevelStarting,
                                     .level_ready = LevelReady,
                                     .mobj_spawned = MobjSpawned,
                                     .mobj_removed = MobjRemoved,
                                     .before_thinkers = BeforeThinkers,
                                     .reseeded = Monsters_Reseed,
                                     .sync = Sync};
    Lifecycle_Join(&part);
}
