#include "tools/pictures/image.h"

#include <string.h>
#include <zlib.h>

#include "base/file.h"
#include "base/fixed.h"
#include "base/list.h"

#define INDEXED_COLOUR 3

typedef LIST(uint8_t) bytes_t;

// The bands fall evenly in brightness, so they read without colour too.
static const uint8_t palette[PAINT_COUNT][3] = {
    [PAINT_VOID] = {12, 12, 16},
    [PAINT_PANEL] = {26, 26, 32},
    [PAINT_FLOOR] = {44, 44, 48},
    [PAINT_STEP] = {20, 24, 34},
    [PAINT_FAINT] = {160, 160, 168},
    [PAINT_WHITE] = {245, 245, 245},
    [PAINT_BLACK] = {0, 0, 0},
    [PAINT_RED] = {255, 48, 48},
    [PAINT_DOOR] = {255, 140, 30},
    [PAINT_BLOCK] = {255, 90, 240},
    [PAINT_BAND] = {244, 230, 92},
    {176, 216, 84},
    {108, 196, 104},
    {56, 170, 128},
    {40, 140, 144},
    {48, 108, 148},
    {60, 78, 140},
    {66, 48, 112},
};

image_t Image_New(int width, int height)
{
    return (image_t){width, height, Memory_Allocate(width, height)};
}

void Image_Fill(image_t *image, dot_t corner, int width, int height,
                paint_t paint)
{
    const int left = (int)Int_Clamp(corner.x, 0, image->width);
    const int right = (int)Int_Clamp(corner.x + width, left, image->width);
    for (int y = (int)Int_Max(corner.y, 0);
         y < Int_Min(corner.y + height, image->height); y++)
    {
        memset(&image->paints[y * image->width + left], paint, right - left);
    }
}

void Image_Line(image_t *image, dot_t from, dot_t to, int width, paint_t paint)
{
    const int64_t steps =
        Int_Max(Int_Max(Int_Abs(to.x - from.x), Int_Abs(to.y - from.y)), 1);
    for (int64_t i = 0; i <= steps; i++)
    {
        const dot_t dot = {
            (int)((from.x * (steps - i) + to.x * i + steps / 2) / steps)
                - width / 2,
            (int)((from.y * (steps - i) + to.y * i + steps / 2) / steps)
                - width / 2};
        Image_Fill(image, dot, width, width, paint);
    }
}

void Image_Disc(image_t *image, dot_t centre, int radius, paint_t paint)
{
    for (int dy = -radius; dy <= radius; dy++)
    {
        const int half = (int)Int_Sqrt(radius * (radius + 1) - dy * dy);
        Image_Fill(image, (dot_t){centre.x - half, centre.y + dy}, 2 * half + 1,
                   1, paint);
    }
}

static void Put(bytes_t *bytes, const void *data, size_t size)
{
    LIST_RESERVE(bytes, bytes->count + (int)size);
    memcpy(bytes->items + bytes->count, data, size);
    bytes->count += (int)size;
}

static void PutNumber(bytes_t *bytes, uint32_t number)
{
    const uint8_t digits[] = {number >> 24, number >> 16, number >> 8, number};
    Put(bytes, digits, sizeof(digits));
}

static void PutChunk(bytes_t *file, const char name[4], const void *data,
                     size_t size)
{
    PutNumber(file, size);
    const int start = file->count;
    Put(file, name, 4);
    Put(file, data, size);
    PutNumber(file, crc32(0, file->items + start, file->count - start));
}

static void PutHeader(bytes_t *file, const image_t *image)
{
    static const uint8_t format[] = {8, INDEXED_COLOUR, 0, 0, 0};
    bytes_t header = {0};
    PutNumber(&header, image->width);
    PutNumber(&header, image->height);
    Put(&header, format, sizeof(format));
    Put(file, "\x89PNG\r\n\x1a\n", 8);
    PutChunk(file, "IHDR", header.items, header.count);
    PutChunk(file, "PLTE", palette, sizeof(palette));
    LIST_FREE(&header);
}

static bool PutPixels(bytes_t *file, const image_t *image)
{
    static const uint8_t unfiltered = 0;
    bytes_t rows = {0};
    for (int y = 0; y < image->height; y++)
    {
        Put(&rows, &unfiltered, 1);
        Put(&rows, &image->paints[y * image->width], image->width);
    }
    uLongf size = compressBound(rows.count);
    uint8_t *packed = Memory_Allocate(size, 1);
    const bool done =
        compress2(packed, &size, rows.items, rows.count, Z_BEST_COMPRESSION)
        == Z_OK;
    PutChunk(file, "IDAT", packed, size);
    free(packed);
    LIST_FREE(&rows);
    return done;
}

bool Image_Save(const image_t *image, const char *path)
{
    bytes_t file = {0};
    PutHeader(&file, image);
    bool saved = PutPixels(&file, image);
    PutChunk(&file, "IEND", "", 0);
    saved = saved && File_Replace(path, file.items, file.count);
    LIST_FREE(&file);
    return saved;
}
