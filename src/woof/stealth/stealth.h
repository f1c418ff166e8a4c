// All that the senses keep about the current level. stealth.c owns it: it
// clears it for each level, runs its share of each tic, and saves it.

#ifndef WOOF_STEALTH_STEALTH_H
#define WOOF_STEALTH_STEALTH_H

#include "mind/senses/bodies.h"
#include "mind/senses/evidence.h"
#include "mind/senses/footsteps.h"
#include "mind/senses/noise_queue.h"
#include "woof/stealth/alarms.h"
#include "woof/stealth/monsters.h"

// Which of the resting monsters must think in this tic all the same.
typedef enum
{
    STIR_NONE,
    STIR_LIGHT, // those for whom an enemy was too dark to see
    STIR_ALL
} stir_t;

// A player's light, as at the start of the tic.
typedef struct
{
    int32_t sector; // where `level` was read; NO_SECTOR if nowhere yet
    int32_t level;
    int32_t flash_until; // tic
    bool flashing;
} player_light_t;

typedef struct
{
    monster_list_t monsters;
    int32_t next_serial;
    mobjs_t newcomers;    // yet to get a post and a squad; counted
    bool flood_listeners; // some have had behaviour without hearing
    bool off_blockmap;    // some have had NOBLOCKMAP

    bool alarm_raised; // until the mission has counted it

    noise_queue_t noises;
    body_list_t bodies;
    evidence_list_t evidence;
    mobjs_t maskers;
    alarm_list_t alarms; // that wait for a tic with work to spare
    feet_t feet[PLAYER_SLOTS];
    player_light_t lights[PLAYER_SLOTS];

    // By sector, whether it has a lighting effect; as known at that tic. Found
    // when it is asked for, so not saved.
    LIST(bool) flickering;
    int32_t flickering_at;

    patrol_map_t patrols;
    int patrol_point_type;
    bool patrols_stale; // a point has spawned since they were read
    int32_t
        patrols_unlinked; // so many of the first have yet to be linked again

    // Of the present tic.
    stir_t stir;
    int32_t plans_left;  // searchers who may still pick a spot
    int idle_plans_left; // for glances and rounds

    // What may still be spent; see HEARING_WORK_A_TIC.
    int warning_work, hunting_work, alarm_work, settling_work;

    int sight_lines; // traced for minds so far
    mobj_t *tracer;  // whose hitscan is being traced, or NULL
    bool tracing_melee;
} stealth_t;

extern stealth_t stealth;

#endif
