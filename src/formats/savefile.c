#include "formats/savefile.h"

#include <string.h>
#include <zlib.h>

#include "base/memory.h"

// Places in the engine's header.
#define LABEL_AT 24
#define LABEL_SIZE 16
#define EPISODE_AT 43
#define MAP_AT 44
#define SIGNATURE_AT 45
#define HEADER_SIZE 53

#define TAG_SIZE 8
#define TRAILER_SIZE (4 + TAG_SIZE + 4) // the block's size, the tag, the CRC
#define CRC_FROM_END (SAVE_THUMBNAIL_SIZE + 4)
#define DEFLATE_BEST_RATIO 1032

// Stock Woof reads a label only as far as its terminator. It takes the plain
// one, and refuses the other.
static const char plain_label[LABEL_SIZE] = "Woof 15.0.0\0ES";
static const char mod_label[LABEL_SIZE] = "Earshot";

static const char tag[TAG_SIZE] = "EARSHOT";
static const char thumbnail_tag[] = "WOOF_SNAPSHOT";

static const char cut_off[] = "it is cut off, or damaged at its end";

// Of the whole file but the place where it is kept.
static uint32_t Crc(const uint8_t *bytes, size_t size)
{
    const uLong front = crc32_z(0, bytes, size - CRC_FROM_END);
    return (uint32_t)crc32_z(front, bytes + size - SAVE_THUMBNAIL_SIZE,
                             SAVE_THUMBNAIL_SIZE);
}

static void Put(stream_t *file, const void *bytes, size_t size)
{
    Stream_Bytes(file, (void *)bytes, size);
}

static void PutNumber(stream_t *file, size_t number)
{
    uint32_t value = (uint32_t)number;
    Stream_Unsigned(file, &value);
}

static uint32_t NumberAt(const uint8_t *bytes)
{
    stream_t stream = Stream_Reader(bytes, 4);
    uint32_t value = 0;
    Stream_Unsigned(&stream, &value);
    return value;
}

static void PutPacked(stream_t *file, const uint8_t *state, size_t size)
{
    uLongf packed_size = compressBound(size);
    uint8_t *packed = Memory_Allocate(packed_size, 1);
    file->failed |= size > SAVE_MAX_BYTES
                    || compress(packed, &packed_size, state, size) != Z_OK;
    PutNumber(file, size);
    Put(file, packed, packed_size);
    free(packed);
}

stream_t Savefile_Compose(const uint8_t *engine_file, size_t size,
                          stamp_t stamp, const uint8_t *state,
                          size_t state_size)
{
    const size_t block_at = size - SAVE_THUMBNAIL_SIZE;
    stream_t file = Stream_Writer();
    Put(&file, engine_file, block_at);
    memcpy(file.written + LABEL_AT, stamp.fingerprint ? mod_label : plain_label,
           LABEL_SIZE);

    Stamp_SyncEdition(&file, &stamp, NULL);
    Stamp_SyncMods(&file, &stamp);
    stream_t contents = Stream_Writer();
    Stamp_SyncBundle(&contents, &stamp);
    Put(&contents, state, state_size);
    PutPacked(&file, contents.written, contents.size);
    free(contents.written);
    PutNumber(&file, file.size - block_at);
    Put(&file, tag, TAG_SIZE);

    const uLong front = crc32_z(0, file.written, file.size);
    PutNumber(&file,
              crc32_z(front, engine_file + block_at, SAVE_THUMBNAIL_SIZE));
    Put(&file, engine_file + block_at, SAVE_THUMBNAIL_SIZE);
    file.failed |= file.size > SAVE_MAX_BYTES;
    return file;
}

static bool Unpack(savefile_t *save, stream_t *block, refusal_t *refusal)
{
    int32_t size = 0;
    Stream_Range(block, &size, 0, SAVE_MAX_BYTES);
    const size_t packed_size = block->size - block->position;
    if (block->failed || (size_t)size / DEFLATE_BEST_RATIO > packed_size)
    {
        return Refusal_Damaged(refusal);
    }
    uLongf unpacked = size;
    uint8_t *state = Memory_Allocate(size + 1, 1);
    if (uncompress(state, &unpacked, block->input + block->position,
                   packed_size)
            != Z_OK
        || unpacked != (uLongf)size)
    {
        free(state);
        return Refusal_Damaged(refusal);
    }
    save->has_block = true;
    save->unpacked = state;
    save->state = Stream_Reader(state, size);
    Stamp_SyncBundle(&save->state, &save->stamp);
    return !save->state.failed || Refusal_Damaged(refusal);
}

static bool OpenBlock(savefile_t *save, uint8_t *bytes, size_t size,
                      refusal_t *refusal)
{
    const size_t trailer_at = size - SAVE_THUMBNAIL_SIZE - TRAILER_SIZE;
    const uint32_t block_size = NumberAt(bytes + trailer_at);
    if (Crc(bytes, size) != NumberAt(bytes + size - CRC_FROM_END))
    {
        return Refusal_Set(refusal, "it is damaged: its checksum is wrong");
    }
    if (block_size > trailer_at - HEADER_SIZE)
    {
        return Refusal_Damaged(refusal);
    }
    stream_t block = Stream_Reader(bytes + trailer_at - block_size, block_size);
    if (!Stamp_SyncEdition(&block, &save->stamp, refusal))
    {
        return false;
    }
    Stamp_SyncMods(&block, &save->stamp);
    if (!Unpack(save, &block, refusal))
    {
        return false;
    }
    memcpy(bytes + LABEL_AT, plain_label, LABEL_SIZE);
    return true;
}

static bool LabelStarts(const uint8_t *bytes, const char *start)
{
    return memcmp(bytes + LABEL_AT, start, strlen(start)) == 0;
}

// Whether those bytes stand that far before the file's end, past the header.
static bool EndHas(const uint8_t *bytes, size_t size, size_t distance,
                   const char *text, size_t length)
{
    return size >= HEADER_SIZE + TRAILER_SIZE + SAVE_THUMBNAIL_SIZE
           && memcmp(bytes + size - distance, text, length) == 0;
}

// A stock save has no checksum; but since Woof 13 it ends in a thumbnail.
static bool CheckStock(const uint8_t *bytes, size_t size, refusal_t *refusal)
{
    if (memcmp(bytes + LABEL_AT, plain_label, LABEL_SIZE) == 0
        || LabelStarts(bytes, mod_label))
    {
        return Refusal_Set(refusal, cut_off);
    }
    if (!LabelStarts(bytes, "Woof ") && !LabelStarts(bytes, "MBF "))
    {
        return Refusal_Set(refusal, "it is not a savegame of Earshot or Woof");
    }
    if (LabelStarts(bytes, "Woof 1")
        && !EndHas(bytes, size, SAVE_THUMBNAIL_SIZE, thumbnail_tag,
                   strlen(thumbnail_tag)))
    {
        return Refusal_Set(refusal, cut_off);
    }
    return true;
}

static void ReadHeader(savefile_t *save, const uint8_t *bytes)
{
    save->names_map = LabelStarts(bytes, "Woof 6.0.0")
                      || LabelStarts(bytes, "Woof 13.0.0")
                      || LabelStarts(bytes, plain_label);
    save->episode = bytes[EPISODE_AT];
    save->map = bytes[MAP_AT];
    save->map_signature = NumberAt(bytes + SIGNATURE_AT)
                          | (uint64_t)NumberAt(bytes + SIGNATURE_AT + 4) << 32;
}

bool Savefile_Open(savefile_t *save, uint8_t *bytes, size_t size,
                   refusal_t *refusal)
{
    *save = (savefile_t){0};
    if (size > SAVE_MAX_BYTES)
    {
        return Refusal_Set(refusal, "it is larger than %d MiB",
                           SAVE_MAX_BYTES >> 20);
    }
    if (size < HEADER_SIZE)
    {
        return Refusal_Set(refusal, size ? cut_off : "it is empty");
    }
    const bool sound =
        EndHas(bytes, size, CRC_FROM_END + TAG_SIZE, tag, TAG_SIZE)
            ? OpenBlock(save, bytes, size, refusal)
            : CheckStock(bytes, size, refusal);
    ReadHeader(save, bytes);
    return sound;
}
