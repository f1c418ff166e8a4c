#include "woof/core/shortcuts/sightlines.h"

#include <string.h>

#include "doomstat.h"
#include "p_mobj.h"
#include "r_defs.h"

#include "woof/core/shortcuts/hooks.h"

#define PLACE_BITS 9

// Sectors share the bits of one word, by their places in memory.
#define SECTOR_CLASSES 64

// All that a trace reads of the two objects.
typedef struct
{
    fixed_t x, y, z, height;
} end_t;

typedef struct
{
    end_t ends[2];
    uint64_t crossed; // a bit for each class of sector
    uint64_t traced_at;
    bool clear;
} sightline_t;

static sightline_t sightlines[1 << PLACE_BITS];
static sightline_t *tracing = sightlines;

// In tics since the program began.
static uint64_t now, forgotten_at, moved_at[SECTOR_CLASSES];

void Sightlines_Forget(void)
{
    forgotten_at = now;
}

void Sightlines_EndTic(void)
{
    now++;
}

static unsigned ClassOf(const sector_t *sector)
{
    return (uintptr_t)sector / sizeof(*sector) % SECTOR_CLASSES;
}

void ES_SightsChange(const sector_t *sector)
{
    moved_at[ClassOf(sector)] = now;
}

static sightline_t *PlaceFor(const mobj_t *looker, const mobj_t *target)
{
    const uint64_t odd = 0x9e3779b97f4a7c15;
    const uint64_t from = (uint64_t)looker->x << 32 | (uint32_t)looker->y;
    const uint64_t to = (uint64_t)target->x << 32 | (uint32_t)target->y;
    const uint64_t mixed = from * odd + to;
    return &sightlines[(mixed ^ mixed >> 32) * odd >> (64 - PLACE_BITS)];
}

static bool StillHolds(const sightline_t *sightline)
{
    for (uint64_t left = sightline->crossed; left; left &= left - 1)
    {
        if (moved_at[__builtin_ctzll(left)] >= sightline->traced_at)
        {
            return false;
        }
    }
    return forgotten_at < sightline->traced_at;
}

bool ES_SightRecalled(const mobj_t *looker, const mobj_t *target, bool *clear)
{
    const end_t ends[2] = {{looker->x, looker->y, looker->z, looker->height},
                           {target->x, target->y, target->z, target->height}};
    tracing = PlaceFor(looker, target);
    if (mbf21 && !memcmp(tracing->ends, ends, sizeof(ends))
        && StillHolds(tracing))
    {
        *clear = tracing->clear;
        return true;
    }
    *tracing = (sightline_t){.ends = {ends[0], ends[1]}, .traced_at = now};
    return false;
}

void ES_SightCrosses(const sector_t *front, const sector_t *back)
{
    tracing->crossed |=
        (uint64_t)1 << ClassOf(front) | (uint64_t)1 << ClassOf(back);
}

bool ES_SightTraced(bool clear)
{
    return tracing->clear = clear;
}
