#include "woof/stealth/noises.h"

#include "d_player.h"
#include "doomstat.h"
#include "p_tick.h"
#include "r_defs.h"
#include "r_main.h"
#include "r_state.h"

#include "mind/senses/hearing.h"
#include "woof/core/saved.h"
#include "woof/object/definitions.h"
#include "woof/stealth/hooks.h"
#include "woof/stealth/monsters.h"
#include "woof/stealth/senses.h"
#include "woof/stealth/target.h"
#include "woof/stealth/world.h"

// A blast of pellets is one impact, wherever they fall this close together.
#define SAME_PLACE FIX(64)
#define SAME_NOISE_LOOK_BACK 24

bool es_senses_on;

static LIST(noise_t) queue; // the makers are counted

static struct
{
    bool made;
    int32_t slot;
    vec3_t place;
} last_by_enemy;

static noise_t last_sounded;
static int32_t last_sounded_at;

int Noises_Loudness(int kind)
{
    return Definitions_Acoustics()->value[kind];
}

static bool IsQueued(const noise_t *noise)
{
    for (int i = queue.count - 1;
         i >= 0 && i >= queue.count - SAME_NOISE_LOOK_BACK; i--)
    {
        const noise_t *other = &queue.items[i];
        if (other->kind == noise->kind && other->maker == noise->maker
            && other->slot == noise->slot && other->loudness >= noise->loudness
            && other->door_sector == noise->door_sector
            && Vec3_Distance(other->place, noise->place) <= SAME_PLACE)
        {
            return true;
        }
    }
    return false;
}

// A silent step is still there for those with Hearing_Steps.
static int LoudestHeard(const noise_t *noise)
{
    return (int)Int_Min(
        noise->loudness + (Noise_IsStep(noise) ? Monsters_KeenestSteps() : 0),
        FULL_LOUDNESS);
}

void Noises_Queue(const noise_t *noise)
{
    noise_t entry = *noise;
    entry.loudness = (int32_t)Int_Clamp(entry.loudness, 0, FULL_LOUDNESS);
    if (LoudestHeard(&entry) == 0
        || (entry.kind != NOISE_SCRIPT && IsQueued(&entry)))
    {
        return;
    }
    entry.maker = NULL;
    P_SetTarget(&entry.maker, noise->maker);
    LIST_PUSH(&queue, entry);
}

static noise_t EnemyNoise(mobj_t *enemy, vec3_t place, int kind, int loudness)
{
    return (noise_t){.kind = kind,
                     .origin = FROM_ENEMY,
                     .loudness = loudness,
                     .place = place,
                     .maker = enemy,
                     .slot = (int32_t)Int_Max(World_Slot(enemy), 0),
                     .door_sector = NO_SECTOR};
}

static bool GoesUnheard(const mobj_t *mobj)
{
    return mobj && mobj->player && (mobj->player->cheats & CF_NOTARGET);
}

void Noises_ByEnemy(mobj_t *enemy, int kind, int loudness)
{
    if (Noises_On() && !GoesUnheard(enemy))
    {
        const noise_t noise =
            EnemyNoise(enemy, Body_Place(enemy), kind, loudness);
        Noises_Queue(&noise);
    }
}

noise_t Noises_Elsewhere(vec3_t place, int kind, const mobj_t *culprit)
{
    return (noise_t){.kind = kind,
                     .origin = FROM_ELSEWHERE,
                     .loudness = kind < ACOUSTIC_COUNT && !GoesUnheard(culprit)
                                     ? Noises_Loudness(kind)
                                     : 0,
                     .place = place,
                     .slot = (int32_t)Int_Max(World_Slot(culprit), 0),
                     .door_sector = NO_SECTOR};
}

belief_t Noises_BeliefOf(const mobj_t *mobj)
{
    const monster_t *monster = Monster_Of(mobj);
    if (monster
        && (Mind_Investigates(&monster->mind)
            || monster->mind.mode != MODE_FIGHT))
    {
        return monster->mind.belief;
    }
    const int slot =
        Mobj_IsAlive(mobj->target) ? World_Slot(mobj->target) : NO_SLOT;
    return slot == NO_SLOT
               ? (belief_t){0}
               : Belief_Exact(slot, Body_Place(mobj->target), leveltime);
}

static noise_t MonsterNoise(mobj_t *mobj, int kind, int loudness)
{
    return (noise_t){.kind = kind,
                     .origin = FROM_MONSTER,
                     .loudness = loudness,
                     .place = Body_Place(mobj),
                     .maker = mobj,
                     .door_sector = NO_SECTOR,
                     .belief = Noises_BeliefOf(mobj)};
}

void Noises_Relay(mobj_t *mobj, int kind, int loudness)
{
    if (Noises_On())
    {
        const noise_t noise = MonsterNoise(mobj, kind, loudness);
        Noises_Queue(&noise);
    }
}

void Senses_ScriptNoise(mobj_t *player, vec2_t place, int loudness)
{
    const fix_t floor =
        R_PointInSubsector(place.x, place.y)->sector->floorheight;
    const noise_t noise = EnemyNoise(player, (vec3_t){place.x, place.y, floor},
                                     NOISE_SCRIPT, loudness);
    Noises_Queue(&noise);
}

static void NoteEnemyNoise(const noise_t *noise)
{
    last_by_enemy.made = true;
    last_by_enemy.slot = noise->slot;
    last_by_enemy.place = noise->place;
}

noise_t Noises_Last(vec3_t fallback)
{
    return (noise_t){.origin = FROM_ENEMY,
                     .slot = last_by_enemy.slot,
                     .place =
                         last_by_enemy.made ? last_by_enemy.place : fallback,
                     .door_sector = NO_SECTOR};
}

// The flood has just marked its sectors with the present validcount.
void ES_Flooded(mobj_t *target, mobj_t *emitter)
{
    if (!Noises_On() || World_Slot(Senses_Real(target)) == NO_SLOT)
    {
        return;
    }
    const bool by_enemy = World_Slot(emitter) != NO_SLOT;
    const noise_t noise =
        by_enemy ? EnemyNoise(emitter, Body_Place(emitter), NOISE_SCRIPT,
                              FULL_LOUDNESS)
                 : MonsterNoise(emitter, NOISE_ACTION, FULL_LOUDNESS);
    if (by_enemy)
    {
        NoteEnemyNoise(&noise);
    }
    else
    {
        Noises_Queue(&noise);
    }

    const monster_list_t *all = Monsters_All();
    for (int i = 0; Monsters_HasFloodListeners() && i < all->count; i++)
    {
        const mobj_t *mobj = all->items[i]->mobj;
        monster_t *monster = mobj->subsector->sector->validcount == validcount
                                 ? Monster_Of(mobj)
                                 : NULL;
        if (monster && Mind_Has(&monster->mind, SET_BEHAVIOUR)
            && !Mind_Has(&monster->mind, SET_HEARING))
        {
            if (!monster->settled)
            {
                Monster_Settle(monster);
            }
            Hearing_Flooded(&monster->mind, World_Now(), &noise);
        }
    }
}

const noise_t *Noises_LastSounded(int32_t *when)
{
    *when = last_sounded_at;
    return last_sounded_at == NEVER ? NULL : &last_sounded;
}

static void Announce(const noise_t *noise)
{
    char name[NOISE_NAME_SIZE];
    Noise_Name(noise->kind, name);
    Events_Tell(&(sense_event_t){.kind = EVENT_NOISE,
                                 .source = noise->maker,
                                 .text = name,
                                 .place = Vec3_Flat(noise->place),
                                 .loudness = noise->loudness});

    last_sounded = *noise;
    last_sounded.maker = NULL;
    last_sounded_at = leveltime;
    if (noise->origin == FROM_ENEMY)
    {
        NoteEnemyNoise(noise);
    }
}

void Noises_Sound(void)
{
    static mind_list_t near, informed;
    const world_t *world = World_Now();
    for (int i = 0; i < queue.count; i++)
    {
        noise_t *noise = &queue.items[i];
        if (noise->loudness > 0)
        {
            Announce(noise);
        }
        if (Monsters_KeenestRange() > 0
            && (noise->origin != FROM_MONSTER || noise->belief.held))
        {
            Monsters_Near(Vec3_Flat(noise->place),
                          Fix_Scale(Monsters_KeenestRange(),
                                    LoudestHeard(noise), FULL_LOUDNESS),
                          &near);
            Hearing_Sound(world, noise, &near, &informed);
        }
        P_SetTarget(&noise->maker, NULL);
    }
    queue.count = 0;
    Hearing_Act(world, &informed);
}

void Noises_Reset(void)
{
    es_senses_on = Definitions_Active();
    queue.count = 0;
    last_by_enemy.made = false;
    last_by_enemy.slot = 0;
    last_by_enemy.place = (vec3_t){0, 0, 0};
    last_sounded_at = NEVER;
}

static void SyncNoise(stream_t *stream, noise_t *noise)
{
    Stream_Range(stream, &noise->kind, 0, NOISE_KIND_COUNT - 1);
    noise->origin = Stream_Enum(stream, noise->origin, NOISE_ORIGIN_COUNT);
    Stream_Range(stream, &noise->loudness, 0, FULL_LOUDNESS);
    Stream_Vec3(stream, &noise->place);
    Saved_SyncMobj(stream, &noise->maker);
    Stream_Range(stream, &noise->slot, 0, ENEMY_SLOTS - 1);
    Stream_Range(stream, &noise->door_sector, NO_SECTOR, numsectors - 1);
    Belief_Sync(stream, &noise->belief);
}

void Noises_Sync(stream_t *stream)
{
    Stream_Count(stream, &queue.count);
    LIST_RESERVE(&queue, queue.count);
    for (int i = 0; i < queue.count; i++)
    {
        if (stream->reading)
        {
            queue.items[i] = (noise_t){0};
        }
        SyncNoise(stream, &queue.items[i]);
    }
    Stream_Bool(stream, &last_by_enemy.made);
    Stream_Range(stream, &last_by_enemy.slot, 0, ENEMY_SLOTS - 1);
    Stream_Vec3(stream, &last_by_enemy.place);
}
