#include "mind/mind_shim.h"

#include "mind/conduct/squad.h"

#define SQUAD_SIZE 3

static void SyncSquad(stream_t *stream, const mind_list_t *minds)
{
    static const patrol_map_t no_patrols = {0};
    const world_t world = {.patrols = &no_patrols};
    for (int i = 0; i < minds->count; i++)
    {
        Mind_Sync(stream, &world, minds->items[i]);
    }
    Squad_Sync(stream, minds);
}

stream_t Shim_RestoreAndSave(const uint8_t *bytes, size_t size, bool *failed)
{
    static const senses_t senses = {0};
    mind_t squad[SQUAD_SIZE];
    mind_list_t minds = {0};
    for (int i = 0; i < SQUAD_SIZE; i++)
    {
        Mind_Init(&squad[i], &senses, i, (random_t){0});
        LIST_PUSH(&minds, &squad[i]);
    }

    stream_t reader = Stream_Reader(bytes, size);
    if (bytes)
    {
        SyncSquad(&reader, &minds);
    }
    *failed = reader.failed;
    stream_t writer = Stream_Writer();
    SyncSquad(&writer, &minds);

    for (int i = 0; i < SQUAD_SIZE; i++)
    {
        Mind_Free(&squad[i]);
    }
    LIST_FREE(&minds);
    return writer;
}
