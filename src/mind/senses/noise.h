// A noise: something that monsters may hear, at one place and time. It has
// nothing to do with the sounds that the game plays.

#ifndef MIND_SENSES_NOISE_H
#define MIND_SENSES_NOISE_H

#include <stddef.h>

#include "mind/belief.h"
#include "mind/world.h"
#include "vocab/acoustics.h"

// A noise's kind is an acoustic_t, or one of these.
enum
{
    NOISE_SCRIPT = ACOUSTIC_COUNT,
    NOISE_SHOUT,
    NOISE_ACTION,
    NOISE_WEAPON, // a mod's, which derives from none of Doom's
    NOISE_KIND_COUNT
};

#define NOISE_NAME_SIZE 24

typedef enum
{
    FROM_ENEMY,     // made by a player or friend, where he is
    FROM_ELSEWHERE, // an impact, door or cry: a source of its own
    FROM_MONSTER,   // passes on a hostile monster's belief, and nothing else
    NOISE_ORIGIN_COUNT
} noise_origin_t;

typedef struct
{
    int32_t kind;
    noise_origin_t origin;
    int32_t loudness;
    int32_t drowned;      // loudness that masking took beyond that
    vec3_t place;         // of the feet of whoever might have made it
    struct mobj_s *maker; // may be NULL
    int32_t slot;         // of the enemy behind it
    int32_t door_sector;  // NO_SECTOR unless a door or lift made it
    belief_t belief;      // FROM_MONSTER only

    // A crowd takes several tics to hear it.
    bool announced;
    int32_t next_serial; // of the first mind that has yet to
} noise_t;

static inline bool Noise_IsStep(const noise_t *noise)
{
    return noise->kind == NOISE_RUN || noise->kind == NOISE_WALK;
}

// A number for the kind that stays the same when Acoustics gains entries.
int Noise_Number(int kind);
void Noise_SyncKind(stream_t *stream, int32_t *kind);

// In lower case, as traces have it.
void Noise_Name(int kind, char name[NOISE_NAME_SIZE]);

#endif
