#include "woof/core/lifecycle.h"

#include "doomstat.h"
#include "m_random.h"

#include "base/edition.h"
#include "base/list.h"
#include "woof/core/hooks.h"

static LIST(const lifecycle_t *) parts;
static random_t generator;
static uint32_t extra_seed;

#define TELL_PARTS(moment, ...)                                                \
    for (int i = 0; i < parts.count; i++)                                      \
    {                                                                          \
        if (parts.items[i]->moment)                                            \
        {                                                                      \
            parts.items[i]->moment(__VA_ARGS__);                               \
        }                                                                      \
    }

void Lifecycle_Join(const lifecycle_t *part)
{
    LIST_PUSH(&parts, part);
}

void Lifecycle_Sync(stream_t *stream)
{
    Stream_Random(stream, &generator);
    if (Edition_Has(2))
    {
        Stream_Unsigned(stream, &extra_seed);
    }
    TELL_PARTS(sync, stream)
}

random_t *Lifecycle_Generator(void)
{
    return &generator;
}

uint32_t Lifecycle_Seed(void)
{
    return extra_seed;
}

// Vanilla demos do not store Boom's seed, so there only the table index counts.
static uint32_t EngineSeed(void)
{
    return demo_compatibility ? (uint32_t)rng.rndindex
                              : (uint32_t)rng.seed[pr_all_in_one];
}

static void Seed(void)
{
    generator.state = (uint64_t)extra_seed << 32 | EngineSeed();
}

void Lifecycle_SetSeed(uint32_t seed)
{
    extra_seed = seed;
    Seed();
    TELL_PARTS(reseeded, )
}

void ES_EngineReady(void)
{
    TELL_PARTS(engine_ready, )
}

void ES_LevelEnding(void)
{
    TELL_PARTS(level_ending, )
}

void ES_LevelStarting(void)
{
    Seed();
    TELL_PARTS(level_starting, )
}

void ES_LevelReady(void)
{
    TELL_PARTS(level_ready, )
}

void ES_MobjSpawned(struct mobj_s *mobj)
{
    TELL_PARTS(mobj_spawned, mobj)
}

void ES_MobjRemoved(struct mobj_s *mobj)
{
    TELL_PARTS(mobj_removed, mobj)
}

void ES_BeforeThinkers(void)
{
    TELL_PARTS(before_thinkers, )
}

void ES_TicEnded(void)
{
    TELL_PARTS(tic_ended, )
}
