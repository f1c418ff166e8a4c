// The readers of saves and demo marks. A fuzzer cannot guess a checksum, so the
// input is also tried as the block of a file whose checksum is right.

#include <string.h>
#include <zlib.h>

#include "base/memory.h"
#include "formats/demomark.h"
#include "formats/savefile.h"

#define ENGINE_SIZE 64

static uint8_t engine_file[ENGINE_SIZE + SAVE_THUMBNAIL_SIZE];

// Opens a copy of the exact size, so that the sanitizer sees any overrun.
static savefile_t Open(const uint8_t *bytes, size_t size)
{
    uint8_t *copy = memcpy(Memory_Allocate(size, 1), bytes, size);
    savefile_t save;
    refusal_t cause = {""};
    if (Savefile_Open(&save, copy, size, &cause) == (cause.text[0] != '\0'))
    {
        abort();
    }
    free(copy);
    return save;
}

static void OpenAsBlock(const uint8_t *bytes, size_t size)
{
    stream_t file = Stream_Writer();
    uint32_t block_size = (uint32_t)size;
    Stream_Bytes(&file, engine_file, ENGINE_SIZE);
    Stream_Bytes(&file, (void *)bytes, size);
    // One input in 256 also lies about the block's size.
    if (size >= 4 && bytes[size - 1] == 0xff)
    {
        memcpy(&block_size, bytes + size - 4, 3);
    }
    Stream_Unsigned(&file, &block_size);
    Stream_Bytes(&file, "EARSHOT", 8);
    uint32_t crc = crc32_z(crc32_z(0, file.written, file.size), engine_file,
                           SAVE_THUMBNAIL_SIZE);
    Stream_Unsigned(&file, &crc);
    Stream_Bytes(&file, engine_file, SAVE_THUMBNAIL_SIZE);
    free(Open(file.written, file.size).unpacked);
    free(file.written);
}

static void RoundTrip(const uint8_t *bytes, size_t size)
{
    const stream_t file = Savefile_Compose(
        engine_file, sizeof(engine_file), (stamp_t){.edition = 1}, bytes, size);
    const savefile_t save = Open(file.written, file.size);
    if (!save.has_block || save.state.size != size
        || memcmp(save.unpacked, bytes, size) != 0)
    {
        abort();
    }
    free(save.unpacked);
    free(file.written);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    demomark_t mark;
    refusal_t cause;
    if (Demomark_Read(&mark, bytes, size, &cause) && mark.size > size)
    {
        abort();
    }
    LIST_FREE(&mark.maps);
    free(Open(bytes, size).unpacked);
    OpenAsBlock(bytes, size);
    if (size % 16 == 1)
    {
        RoundTrip(bytes, size);
    }
    return 0;
}
