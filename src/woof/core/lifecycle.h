// The moments of a game at which Earshot's parts and tools are called, in the
// order in which they registered.

#ifndef WOOF_CORE_LIFECYCLE_H
#define WOOF_CORE_LIFECYCLE_H

#include "base/random.h"
#include "base/stream.h"

struct mobj_s;

// Any member may be NULL.
typedef struct
{
    // All is loaded; no level has begun and no window is open.
    void (*engine_ready)(void);

    // The last level's objects are about to be freed with no mobj_removed.
    // Also called before the first level.
    void (*level_ending)(void);

    // The map's geometry is loaded; its things are not.
    void (*level_starting)(void);

    // Things and specials are spawned. Loading a save also passes through
    // here, then removes every object and makes its own with no mobj_spawned.
    void (*level_ready)(void);

    // Called before the spawner sets the angle, map flags or target.
    void (*mobj_spawned)(struct mobj_s *mobj);
    void (*mobj_removed)(struct mobj_s *mobj);

    // Each tic: the players think, then this, then the thinkers.
    void (*before_thinkers)(void);
    void (*tic_ended)(void);

    // The level's generator has a new seed: split from it again.
    void (*reseeded)(void);

    // Writes or restores this part's share of a snapshot. On restore the
    // engine's own objects are already loaded.
    void (*sync)(stream_t *stream);
} lifecycle_t;

// Keeps the pointer.
void Lifecycle_Join(const lifecycle_t *part);

// Calls every part's sync.
void Lifecycle_Sync(stream_t *stream);

// The level's generator, seeded from the engine's state so that demos and
// peers agree. Parts take their own from it with Random_Split.
random_t *Lifecycle_Generator(void);

// Adds to the seed of this level and every later one; for scenarios.
void Lifecycle_SetSeed(uint32_t seed);
uint32_t Lifecycle_Seed(void);

#endif
