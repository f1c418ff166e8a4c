#include "mind/senses/noise_queue.h"

#include <string.h>

#include "base/edition.h"
#include "mind/senses/hearing.h"
#include "mind/senses/masking.h"

// A blast of pellets is one impact, wherever they fall this close together.
#define SAME_PLACE FIX(64)
#define SAME_NOISE_LOOK_BACK 24

// How many noises may wait for the next tic.
#define MOST_LEFT_OVER 8

void NoiseQueue_AddListener(noise_queue_t *queue, const senses_t *senses)
{
    const int32_t *value = senses->value;
    queue->keenest_range = (fix_t)Int_Max(
        queue->keenest_range,
        Fix_Scale(FIX(value[HEARING_RANGE]),
                  100 + value[WARINESS] + ALERT_ALARMED * value[ALERT_BONUS],
                  100));
    queue->keenest_steps =
        (int32_t)Int_Max(queue->keenest_steps, value[HEARING_STEPS]);
}

static bool IsQueued(const noise_queue_t *queue, const noise_t *noise)
{
    for (int i = queue->waiting.count - 1;
         i >= 0 && i >= queue->waiting.count - SAME_NOISE_LOOK_BACK; i--)
    {
        const noise_t *other = &queue->waiting.items[i];
        if (!other->announced && other->kind == noise->kind
            && other->maker == noise->maker && other->slot == noise->slot
            && other->loudness >= noise->loudness
            && other->door_sector == noise->door_sector
            && Vec3_Distance(other->place, noise->place) <= SAME_PLACE)
        {
            return true;
        }
    }
    return false;
}

// A silent step is still there for those with Hearing_Steps.
static int LoudestHeard(const noise_queue_t *queue, const noise_t *noise)
{
    return (int)Int_Min(noise->loudness
                            + (Noise_IsStep(noise) ? queue->keenest_steps : 0),
                        FULL_LOUDNESS);
}

void NoiseQueue_Add(noise_queue_t *queue, const world_t *world,
                    const noise_t *noise)
{
    noise_t entry = *noise;
    entry.loudness = (int32_t)Int_Clamp(entry.loudness, 0, FULL_LOUDNESS);
    if (LoudestHeard(queue, &entry) == 0
        || (entry.kind != NOISE_SCRIPT && IsQueued(queue, &entry)))
    {
        return;
    }
    entry.maker = NULL;
    world->hold(&entry.maker, noise->maker);
    LIST_PUSH(&queue->waiting, entry);
}

void NoiseQueue_NoteEnemy(noise_queue_t *queue, const noise_t *noise)
{
    queue->by_enemy.made = true;
    queue->by_enemy.slot = noise->slot;
    queue->by_enemy.place = noise->place;
}

static void Announce(noise_queue_t *queue, const noise_t *noise, int32_t now)
{
    char name[NOISE_NAME_SIZE];
    Noise_Name(noise->kind, name);
    Events_Tell(&(sense_event_t){.kind = EVENT_NOISE,
                                 .source = noise->maker,
                                 .text = name,
                                 .place = Vec3_Flat(noise->place),
                                 .loudness = noise->loudness});

    queue->sounded = *noise;
    queue->sounded.maker = NULL;
    queue->sounded_at = now;
    queue->any_sounded = true;
    if (noise->origin == FROM_ENEMY)
    {
        NoiseQueue_NoteEnemy(queue, noise);
    }
}

// False if some have yet to hear it.
static bool Deliver(const noise_queue_t *queue, const world_t *world,
                    noise_t *noise, mind_list_t *informed,
                    hearing_budget_t *budget)
{
    static mind_list_t near;
    if (queue->keenest_range == 0
        || (noise->origin == FROM_MONSTER && !noise->belief.held))
    {
        return true;
    }
    if (budget->work <= 0)
    {
        // In a battle, one monster's noise tells what the next one's will.
        return noise->origin == FROM_MONSTER && noise->kind != NOISE_SHOUT;
    }
    const int finding =
        world->minds_near(Vec3_Flat(noise->place),
                          Fix_Scale(queue->keenest_range,
                                    LoudestHeard(queue, noise), FULL_LOUDNESS),
                          &near);
    const bool finished = Hearing_Sound(world, noise, &near, informed, budget);
    budget->work -= finding;
    return finished;
}

// The oldest that no player made, else the oldest; but never the first, which
// some may have heard already.
static void DropOne(noise_queue_t *queue, const world_t *world, int count)
{
    noise_t *noises = queue->waiting.items;
    int index = 1;
    for (int i = count - 1; i >= 1; i--)
    {
        index = noises[i].origin == FROM_ENEMY ? index : i;
    }
    world->hold(&noises[index].maker, NULL);
    memmove(&noises[index], &noises[index + 1],
            (size_t)(count - index - 1) * sizeof(noise_t));
}

void NoiseQueue_Sound(noise_queue_t *queue, const world_t *world)
{
    static mind_list_t informed;
    hearing_budget_t budget = {HEARING_WORK_A_TIC, SOUND_BUDGET};
    int left_over = 0;
    for (int i = 0; i < queue->waiting.count; i++)
    {
        noise_t noise = queue->waiting.items[i];
        if (!noise.announced && Edition_Has(2)
            && (noise.origin != FROM_MONSTER || budget.work > 0))
        {
            Masking_Apply(world, &noise, &budget.paths);
        }
        if (noise.loudness > 0 && !noise.announced)
        {
            Announce(queue, &noise, world->now);
        }
        noise.announced = true;
        budget.work =
            Corrected(CORRECT_SENSES_BUDGET) ? budget.work : INT32_MAX;
        if (noise.origin == FROM_ENEMY)
        {
            // His own noise always gets at least an estimate round corners.
            budget.paths = (int32_t)Int_Max(budget.paths, 0);
        }
        if (Deliver(queue, world, &noise, &informed, &budget))
        {
            world->hold(&noise.maker, NULL);
            continue;
        }
        queue->waiting.items[left_over++] = noise;
        if (left_over > MOST_LEFT_OVER)
        {
            DropOne(queue, world, left_over--);
        }
    }
    queue->waiting.count = left_over;
    Hearing_Act(world, &informed);
}

static void SyncNoise(stream_t *stream, noise_t *noise, const world_t *world,
                      int sector_count)
{
    Noise_SyncKind(stream, &noise->kind);
    noise->origin = Stream_Enum(stream, noise->origin, NOISE_ORIGIN_COUNT);
    Stream_Range(stream, &noise->loudness, 0, FULL_LOUDNESS);
    Stream_Vec3(stream, &noise->place);
    world->sync_held(stream, &noise->maker);
    Stream_Range(stream, &noise->slot, 0, ENEMY_SLOTS - 1);
    Stream_Range(stream, &noise->door_sector, NO_SECTOR, sector_count - 1);
    Belief_Sync(stream, &noise->belief);
    if (Edition_Has(2))
    {
        Stream_Bool(stream, &noise->announced);
        Stream_Range(stream, &noise->drowned, 0, FULL_LOUDNESS);
        Stream_Range(stream, &noise->next_serial, 0, FOR_EVER);
    }
}

void NoiseQueue_Sync(stream_t *stream, noise_queue_t *queue,
                     const world_t *world, int sector_count)
{
    Stream_Count(stream, &queue->waiting.count);
    LIST_RESERVE(&queue->waiting, queue->waiting.count);
    for (int i = 0; i < queue->waiting.count; i++)
    {
        if (stream->reading)
        {
            queue->waiting.items[i] = (noise_t){0};
        }
        SyncNoise(stream, &queue->waiting.items[i], world, sector_count);
    }
    Stream_Bool(stream, &queue->by_enemy.made);
    Stream_Range(stream, &queue->by_enemy.slot, 0, ENEMY_SLOTS - 1);
    Stream_Vec3(stream, &queue->by_enemy.place);
    if (Edition_Has(2))
    {
        Stream_Range(stream, &queue->keenest_range, 0, FIX_MAX);
        Stream_Range(stream, &queue->keenest_steps, 0, FOR_EVER);
    }
}
