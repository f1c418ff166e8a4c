// Saved state as little-endian bytes. One function per structure both writes
// and reads it, so the two cannot drift apart.
//
// Reading never fails loudly: past the end, or out of range, it gives the
// lowest allowed value and sets `failed`.

#ifndef BASE_STREAM_H
#define BASE_STREAM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/geometry.h"
#include "base/random.h"

typedef struct
{
    bool reading;
    bool failed;
    uint8_t *written;     // owned; release with free
    const uint8_t *input; // borrowed
    size_t size;          // bytes written, or bytes of input
    size_t capacity;
    size_t position; // of the next read
} stream_t;

stream_t Stream_Writer(void);
stream_t Stream_Reader(const void *input, size_t size);

void Stream_Bytes(stream_t *stream, void *bytes, size_t count);
void Stream_Unsigned(stream_t *stream, uint32_t *value);
void Stream_Int(stream_t *stream, int32_t *value);
void Stream_Range(stream_t *stream, int32_t *value, int32_t low, int32_t high);
void Stream_Bool(stream_t *stream, bool *value);
void Stream_Vec2(stream_t *stream, vec2_t *value);
void Stream_Vec3(stream_t *stream, vec3_t *value);
void Stream_Random(stream_t *stream, random_t *value);

// The length of a list whose items take a byte or more each.
void Stream_Count(stream_t *stream, int32_t *count);

// Returns the value: `mode = Stream_Enum(stream, mode, MODE_COUNT)`.
int Stream_Enum(stream_t *stream, int value, int count);

// A length, and that many bytes; `size` counts the terminator. Reading turns
// control codes into question marks, as the text may reach a terminal.
void Stream_Text(stream_t *stream, char *text, int32_t size);

#endif
