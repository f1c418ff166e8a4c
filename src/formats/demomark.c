#include "formats/demomark.h"

#include <string.h>

#define TAG_SIZE 8
#define END_OF_TICS 0x80
#define SHORTEST_DEMO 14 // a vanilla header, and the end

static const uint8_t tag[TAG_SIZE] = {0xff, 'E', 'A', 'R', 'S', 'H', 'O', 'T'};

stream_t Demomark_Compose(stamp_t stamp, uint32_t seed)
{
    stream_t mark = Stream_Writer();
    uint32_t version = RULES_VERSION;
    Stream_Bytes(&mark, (void *)tag, TAG_SIZE);
    Stream_Unsigned(&mark, &version);
    Stream_Unsigned(&mark, &seed);
    Stamp_Sync(&mark, &stamp);
    return mark;
}

// The engine would play on past the end of its buffer.
static bool HasEnd(const uint8_t *demo, size_t size)
{
    static const uint8_t footer[] = {END_OF_TICS, 'P', 'W', 'A', 'D'};
    if (size < SHORTEST_DEMO)
    {
        return false;
    }
    for (size_t at = SHORTEST_DEMO - 1; at + sizeof(footer) <= size; at++)
    {
        if (memcmp(demo + at, footer, sizeof(footer)) == 0)
        {
            return true;
        }
    }
    return demo[size - 1] == END_OF_TICS;
}

bool Demomark_Read(demomark_t *mark, const uint8_t *demo, size_t size,
                   refusal_t *cause)
{
    *mark = (demomark_t){0};
    if (size < TAG_SIZE || memcmp(demo, tag, TAG_SIZE) != 0)
    {
        return true;
    }
    stream_t stream = Stream_Reader(demo + TAG_SIZE, size - TAG_SIZE);
    uint32_t version = 0;
    Stream_Unsigned(&stream, &version);
    if (!stream.failed && version != RULES_VERSION)
    {
        return Refusal_Set(
            cause,
            "it follows version %u of the rules, and this Earshot "
            "version %d; use a newer Earshot",
            (unsigned)version, RULES_VERSION);
    }
    Stream_Unsigned(&stream, &mark->seed);
    Stamp_Sync(&stream, &mark->stamp);
    mark->size = TAG_SIZE + stream.position;
    if (stream.failed || !HasEnd(demo + mark->size, size - mark->size))
    {
        return Refusal_Set(cause, "it is cut off or damaged");
    }
    return true;
}
