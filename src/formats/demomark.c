#include "formats/demomark.h"

#include <string.h>
#include <zlib.h>

#include "base/edition.h"

#define TAG_SIZE 8
#define END_OF_TICS 0x80
#define SHORTEST_DEMO 14 // a vanilla header, and the end
#define MOST_EXTRA_BUTTONS 1

static const uint8_t tag[TAG_SIZE] = {0xff, 'E', 'A', 'R', 'S', 'H', 'O', 'T'};

// The length of the engine's demo without its footer, which tools may strip.
// 0 if it has no end: the engine would play on past its buffer.
static size_t PlayedSize(const uint8_t *demo, size_t size)
{
    static const uint8_t footer[] = {END_OF_TICS, 'P', 'W', 'A', 'D'};
    if (size < SHORTEST_DEMO)
    {
        return 0;
    }
    for (size_t at = SHORTEST_DEMO - 1; at + sizeof(footer) <= size; at++)
    {
        if (memcmp(demo + at, footer, sizeof(footer)) == 0)
        {
            return at + 1;
        }
    }
    return demo[size - 1] == END_OF_TICS ? size : 0;
}

static uint32_t Crc(const uint8_t *mark, size_t mark_size, const uint8_t *demo,
                    size_t size)
{
    return (uint32_t)crc32_z(crc32_z(0, mark, mark_size), demo,
                             PlayedSize(demo, size));
}

static bool SyncMark(stream_t *stream, demomark_t *mark, refusal_t *refusal)
{
    uint8_t start[TAG_SIZE];
    Stream_Bytes(stream, memcpy(start, tag, TAG_SIZE), TAG_SIZE);
    if (!Stamp_SyncEdition(stream, &mark->stamp, refusal))
    {
        return false;
    }
    Stream_Unsigned(stream, &mark->seed);
    Stamp_SyncMods(stream, &mark->stamp);
    Stamp_SyncBundle(stream, &mark->stamp);
    if (mark->stamp.edition == EDITION_FIRST)
    {
        return true;
    }
    Stream_Range(stream, &mark->extra_buttons, 0, MOST_EXTRA_BUTTONS);
    int32_t count = mark->maps.count;
    Stream_Count(stream, &count);
    for (int i = 0; i < count && !stream->failed; i++)
    {
        if (stream->reading)
        {
            LIST_PUSH(&mark->maps, (map_hash_t){0});
        }
        map_hash_t *map = &mark->maps.items[i];
        Stream_Text(stream, map->name, sizeof(map->name));
        Stream_Unsigned(stream, &map->hash);
    }
    return true;
}

stream_t Demomark_Compose(demomark_t *mark, const uint8_t *demo, size_t size)
{
    stream_t file = Stream_Writer();
    SyncMark(&file, mark, NULL);
    if (mark->stamp.edition > EDITION_FIRST)
    {
        uint32_t crc = Crc(file.written, file.size, demo, size);
        Stream_Unsigned(&file, &crc);
    }
    Stream_Bytes(&file, (void *)demo, size);
    return file;
}

static bool IsMarked(const uint8_t *file, size_t size)
{
    return size >= TAG_SIZE && memcmp(file, tag, TAG_SIZE) == 0;
}

bool Demomark_Read(demomark_t *mark, const uint8_t *file, size_t size,
                   refusal_t *refusal)
{
    *mark = (demomark_t){0};
    if (!IsMarked(file, size))
    {
        return true;
    }
    stream_t stream = Stream_Reader(file, size);
    if (!SyncMark(&stream, mark, refusal))
    {
        return false;
    }
    const size_t crc_at = stream.position;
    const bool has_crc = mark->stamp.edition > EDITION_FIRST;
    uint32_t crc = 0;
    if (has_crc)
    {
        Stream_Unsigned(&stream, &crc);
    }
    mark->size = stream.position;
    const uint8_t *demo = file + mark->size;
    if (stream.failed || !PlayedSize(demo, size - mark->size)
        || (has_crc && crc != Crc(file, crc_at, demo, size - mark->size)))
    {
        return Refusal_Set(refusal, "it is cut off or damaged");
    }
    return true;
}
