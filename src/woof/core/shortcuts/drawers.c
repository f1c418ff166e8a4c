#include "woof/core/shortcuts/drawers.h"

#include <stddef.h>

#include "i_video.h"
#include "r_draw.h"
#include "r_main.h"
#include "v_video.h"

#include "woof/core/shortcuts/hooks.h"

#define FLAT_BITS 6
#define FLAT_MASK ((1 << FLAT_BITS) - 1)
#define FLAT_PLACE_BITS (FLAT_BITS + FRACBITS)
#define RUN 4 // pixels of a column, for each turn of its loop

static void (*woofs_column)(void);
static void (*woofs_span)(void);

static pixel_t *PixelOfView(int x, int y)
{
    return I_VideoBuffer + (ptrdiff_t)(viewwindowy + y) * video.pitch
           + viewwindowx + x;
}

static void DrawColumn(void)
{
    const int64_t mask = dc_texheight - 1;
    const bool is_usual = !(dc_texheight & mask) && dc_x >= 0
                          && dc_x < video.width && dc_yl >= 0
                          && dc_yh < video.height;
    if (!is_usual)
    {
        woofs_column();
        return;
    }
    const uint8_t *const texture = dc_source;
    const lighttable_t *const light = dc_colormap[0];
    const ptrdiff_t pitch = video.pitch;
    const int64_t step = dc_iscale;
    int64_t place = (fixed_t)(dc_texturemid + (dc_yl - centery) * step);
    pixel_t *pixel = PixelOfView(dc_x, dc_yl);
    int left = dc_yh - dc_yl + 1;
    for (; left >= RUN; left -= RUN, pixel += RUN * pitch)
    {
#pragma GCC unroll 4
        for (int i = 0; i < RUN; i++, place += step)
        {
            pixel[i * pitch] = light[texture[(place >> FRACBITS) & mask]];
        }
    }
    for (; left > 0; left--, pixel += pitch, place += step)
    {
        *pixel = light[texture[(place >> FRACBITS) & mask]];
    }
}

// Both in one word, so that one addition moves them. What carries out of x is
// lost, and what carries out of y has room to spare.
static uint64_t Packed(uint32_t x, uint32_t y)
{
    return (uint64_t)x << (64 - FLAT_PLACE_BITS)
           | (y & ((1u << FLAT_PLACE_BITS) - 1));
}

static void DrawSpan(void)
{
    const uint8_t *const flat = ds_source;
    const lighttable_t *const light = ds_colormap[0];
    const uint64_t step = Packed(ds_xstep, ds_ystep);
    uint64_t place = Packed(ds_xfrac, ds_yfrac);
    pixel_t *const row = PixelOfView(ds_x1, ds_y);
    const int count = ds_x2 - ds_x1 + 1;
#pragma GCC unroll 4
    for (int i = 0; i < count; i++, place += step)
    {
        row[i] = light[flat[(place >> (FRACBITS - FLAT_BITS)
                             & FLAT_MASK << FLAT_BITS)
                            | place >> (64 - FLAT_BITS)]];
    }
}

void ES_PlainDrawersChosen(void)
{
    woofs_column = R_DrawColumn;
    woofs_span = R_DrawSpan;
    R_DrawColumn = DrawColumn;
    R_DrawSpan = DrawSpan;
}

void Drawers_Withdraw(void)
{
    R_DrawColumn = woofs_column;
    R_DrawSpan = woofs_span;
}
