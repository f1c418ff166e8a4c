// The state that this folder keeps for a level, and its share of the lifecycle.

#include <string.h>

#include "doomstat.h"
#include "p_map.h"
#include "p_tick.h"

#include "woof/actor/hands/internal.h"
#include "woof/actor/states.h"
#include "woof/actor/touch.h"
#include "woof/core/lifecycle.h"
#include "woof/core/saved.h"
#include "woof/level/lamps.h"
#include "woof/object/definitions.h"
#include "woof/object/sense_table.h"
#include "woof/stealth/errands.h"
#include "woof/stealth/signs.h"
#include "woof/stealth/world.h"

// A monster reaches this far past its own box and the thing's.
#define ARMS_LENGTH FIX(64)

// Shorter than any box, so that no wall is stepped over.
#define STRIDE FIX(8)
#define HIGHEST_STEP FIX(24)

static bearer_t bearers[MAXPLAYERS];

bearer_t *Bearer_Of(const player_t *player)
{
    return &bearers[player - players];
}

bool Hands_On(void)
{
    return Edition_Has(2) && Definitions_Active();
}

bool Hands_Reach(mobj_t *monster, const mobj_t *thing)
{
    return Body_Distance(monster, thing)
               <= ARMS_LENGTH + monster->radius + thing->radius
           && Body_HeightGap(monster, thing) <= ARMS_LENGTH
           && World_Now()->place_in_sight(monster, Body_Place(thing));
}

vec3_t Hands_Walk(mobj_t *walker, bam_t direction, fix_t length)
{
    vec3_t place = Body_Place(walker);
    for (fix_t walked = 0; walked < length; walked += STRIDE)
    {
        vec3_t next = Place_Moved(place, Offset_Toward(direction, 0, STRIDE));
        const probe_t probe = Touch_Probe(walker, next);
        next.z = (fix_t)Int_Max(next.z, probe.floor);
        if (!probe.clear || (int64_t)next.z - place.z > HIGHEST_STEP
            || (int64_t)next.z + walker->height > probe.ceiling)
        {
            break;
        }
        place = next;
    }
    return place;
}

// A lamp that is out as the level begins is no sign of anybody.
static void LampChanged(mobj_t *lamp, bool out)
{
    if (!out)
    {
        Signs_Withdraw(EVIDENCE_LAMP_OUT, lamp);
        Signs_Withdraw(EVIDENCE_LAMP_DOUSED, lamp);
    }
    else if (leveltime > 1)
    {
        Signs_Leave((evidence_t){.kind = EVIDENCE_LAMP_OUT, .mobj = lamp});
        if (lamp->health > 0 && SenseTable_Value(lamp->type, DOUSABLE))
        {
            Signs_Leave(
                (evidence_t){.kind = EVIDENCE_LAMP_DOUSED, .mobj = lamp});
        }
    }
}

static void LevelEnding(void)
{
    memset(bearers, 0, sizeof(bearers));
    Lamps_Clear();
}

static void LevelReady(void)
{
    if (Hands_On())
    {
        Lamps_LevelReady();
    }
}

static void Spawned(mobj_t *mobj)
{
    if (Hands_On())
    {
        Lamps_Spawned(mobj);
    }
}

static void TicEnded(void)
{
    if (!Hands_On())
    {
        return;
    }
    for (int i = 0; i < MAXPLAYERS; i++)
    {
        Carrying_Follow(&players[i]);
        Crouching_Follow(&players[i]);
    }
    P_MapEnd(); // the engine has already closed this tic's moves
    Lamps_Update(LampChanged);
}

static void Sync(stream_t *stream)
{
    if (!Hands_On())
    {
        return;
    }
    for (int i = 0; i < MAXPLAYERS; i++)
    {
        Posture_Sync(stream, &bearers[i].posture);
        Saved_SyncMobj(stream, &bearers[i].burden);
        Stream_Int(stream, &bearers[i].burden_flags);
    }
    Lamps_Sync(stream);
}

// What it activates has it as its target, so A_Alarm tells what it knows.
static void ReachRefuge(mobj_t *coward, mobj_t *refuge)
{
    if (!Errands_Report(coward, refuge))
    {
        P_SetTarget(&refuge->target, coward);
        States_Activate(refuge, true);
    }
}

void Hands_Start(void)
{
    static const lifecycle_t part = {.level_ending = LevelEnding,
                                     .level_ready = LevelReady,
                                     .mobj_spawned = Spawned,
                                     .tic_ended = TicEnded,
                                     .sync = Sync};
    Lifecycle_Join(&part);
    Signs_OnErrand(CAUSE_SAW_LAMP, Using_Relight);
    Signs_OnErrand(CAUSE_REACHED_REFUGE, ReachRefuge);
    Signs_OnErrand(CAUSE_SAW_BODY, Knockout_Wake);
}
