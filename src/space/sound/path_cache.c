#include "space/sound/path_cache.h"

#include <string.h>

static bool SamePlace(vec3_t a, vec3_t b)
{
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

static int SlotOf(vec3_t source, vec3_t listener)
{
    const uint64_t x = (uint32_t)source.x * 3u + (uint32_t)listener.x;
    const uint64_t y = (uint32_t)source.y * 3u + (uint32_t)listener.y;
    return (int)((x * 0x9e3779b97f4a7c15u + y * 0xc2b2ae3d27d4eb4fu)
                 >> (64 - ECHO_BITS));
}

void Echoes_Begin(echoes_t *echoes, const sound_source_t *source,
                  uint32_t changes)
{
    if (echoes->era == 0 || echoes->changes != changes
        || memcmp(&echoes->losses, &source->losses, sizeof(source->losses))
               != 0)
    {
        echoes->era++;
        echoes->changes = changes;
        echoes->losses = source->losses;
    }
}

// A door's own noise meets other losses, and is not repeated.
bool Echoes_Recall(const echoes_t *echoes, const sound_source_t *source,
                   sound_listener_t *listener)
{
    const echo_t *echo = &echoes->slots[SlotOf(source->place, listener->place)];
    if (!SamePlace(echo->listener.place, listener->place)
        || !SamePlace(echo->source, source->place) || echo->era != echoes->era
        || echo->listener.limit != listener->limit
        || echo->listener.shade != listener->shade || source->from_door)
    {
        return false;
    }
    listener->path = echo->listener.path;
    return true;
}

void Echoes_Keep(echoes_t *echoes, const sound_source_t *source,
                 const sound_listener_t *listener)
{
    if (!source->from_door)
    {
        echoes->slots[SlotOf(source->place, listener->place)] =
            (echo_t){source->place, echoes->era, *listener};
    }
}
