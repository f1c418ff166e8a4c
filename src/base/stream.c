#include "base/stream.h"

#include <string.h>

#include "base/memory.h"

stream_t Stream_Writer(void)
{
    return (stream_t){.reading = false};
}

stream_t Stream_Reader(const void *input, size_t size)
{
    return (stream_t){.reading = true, .input = input, .size = size};
}

// Inline, so that a field of a few bytes is copied without a call.
static inline void Transfer(stream_t *stream, void *bytes, size_t count)
{
    if (!stream->reading)
    {
        if (stream->size + count > stream->capacity)
        {
            stream->capacity = (stream->size + count) * 2;
            stream->written =
                Memory_Resize(stream->written, stream->capacity, 1);
        }
        memcpy(stream->written + stream->size, bytes, count);
        stream->size += count;
    }
    else if (stream->failed || count > stream->size - stream->position)
    {
        stream->failed = true;
        memset(bytes, 0, count);
    }
    else
    {
        memcpy(bytes, stream->input + stream->position, count);
        stream->position += count;
    }
}

void Stream_Bytes(stream_t *stream, void *bytes, size_t count)
{
    if (count > 0)
    {
        Transfer(stream, bytes, count);
    }
}

void Stream_Unsigned(stream_t *stream, uint32_t *value)
{
    const uint32_t word = stream->reading ? 0 : *value;
    uint8_t bytes[] = {(uint8_t)word, (uint8_t)(word >> 8),
                       (uint8_t)(word >> 16), (uint8_t)(word >> 24)};
    Transfer(stream, bytes, sizeof(bytes));
    *value =
        bytes[0] | bytes[1] << 8 | bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

void Stream_Int(stream_t *stream, int32_t *value)
{
    Stream_Unsigned(stream, (uint32_t *)value);
}

void Stream_Range(stream_t *stream, int32_t *value, int32_t low, int32_t high)
{
    Stream_Int(stream, value);
    if (stream->reading && (*value < low || *value > high))
    {
        stream->failed = true;
        *value = low;
    }
}

void Stream_Bool(stream_t *stream, bool *value)
{
    uint8_t byte = !stream->reading && *value;
    Transfer(stream, &byte, 1);
    *value = byte != 0;
}

void Stream_Vec2(stream_t *stream, vec2_t *value)
{
    Stream_Int(stream, &value->x);
    Stream_Int(stream, &value->y);
}

void Stream_Vec3(stream_t *stream, vec3_t *value)
{
    Stream_Int(stream, &value->x);
    Stream_Int(stream, &value->y);
    Stream_Int(stream, &value->z);
}

void Stream_Random(stream_t *stream, random_t *value)
{
    uint32_t low = (uint32_t)value->state;
    uint32_t high = (uint32_t)(value->state >> 32);
    Stream_Unsigned(stream, &low);
    Stream_Unsigned(stream, &high);
    value->state = (uint64_t)high << 32 | low;
}

void Stream_Count(stream_t *stream, int32_t *count)
{
    const int64_t left = (int64_t)(stream->size - stream->position);
    Stream_Range(stream, count, 0, (int32_t)Int_Min(left, INT32_MAX));
}

int Stream_Enum(stream_t *stream, int value, int count)
{
    Stream_Range(stream, &value, 0, count - 1);
    return value;
}

void Stream_Text(stream_t *stream, char *text, int32_t size)
{
    int32_t length = stream->reading ? 0 : (int32_t)strlen(text);
    Stream_Range(stream, &length, 0, size - 1);
    Stream_Bytes(stream, text, length);
    text[length] = '\0';
    for (int i = 0; stream->reading && i < length; i++)
    {
        if ((unsigned char)text[i] < ' ')
        {
            text[i] = '?';
        }
    }
}
