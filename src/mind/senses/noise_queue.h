// The noises that wait to be heard. They arise deep inside the engine's
// traversals, where no sight line may be traced, so they are queued and sounded
// together once a tic.

#ifndef MIND_SENSES_NOISE_QUEUE_H
#define MIND_SENSES_NOISE_QUEUE_H

#include "mind/senses/noise.h"
#include "vocab/senses.h"

typedef struct
{
    LIST(noise_t) waiting; // their makers are held

    // The most that any monster of the level has had. They only widen a search.
    fix_t keenest_range;   // Hearing_Range, with Wariness and Alert_Bonus
    int32_t keenest_steps; // Hearing_Steps

    // The last noise of a player, for monsters that come out of closets.
    struct
    {
        bool made;
        int32_t slot;
        vec3_t place;
    } by_enemy;

    // The last of any kind, for the overlay; not saved.
    bool any_sounded;
    noise_t sounded;
    int32_t sounded_at;
} noise_queue_t;

// Call for each monster with hearing.
void NoiseQueue_AddListener(noise_queue_t *queue, const senses_t *senses);

// Leaves out a silent noise, and one just like another that is waiting.
void NoiseQueue_Add(noise_queue_t *queue, const world_t *world,
                    const noise_t *noise);

void NoiseQueue_NoteEnemy(noise_queue_t *queue, const noise_t *noise);

// Sounds them in order. Each hearer then acts on the one that sounded nearest.
// What a crowd cannot hear within HEARING_WORK_A_TIC waits for the next tic.
void NoiseQueue_Sound(noise_queue_t *queue, const world_t *world);

void NoiseQueue_Sync(stream_t *stream, noise_queue_t *queue,
                     const world_t *world, int sector_count);

#endif
