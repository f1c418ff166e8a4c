#include "woof/core/shortcuts/drawers.h"

#include <stddef.h>

#include "i_video.h"
#include "r_draw.h"
#include "r_main.h"
#include "v_video.h"

#include "woof/core/shortcuts/hooks.h"

#define FLAT_BITS 6
#define FLAT_MASK ((1 << FLAT_BITS) - 1)

static void (*woofs_column)(void);
static void (*woofs_span)(void);

static pixel_t *PixelOfView(int x, int y)
{
    return I_VideoBuffer + (ptrdiff_t)(viewwindowy + y) * video.pitch
           + viewwindowx + x;
}

static void DrawColumn(void)
{
    const int mask = dc_texheight - 1;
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
    const uint32_t step = dc_iscale;
    uint32_t place = dc_texturemid + (dc_yl - centery) * step;
    pixel_t *pixel = PixelOfView(dc_x, dc_yl);
    for (int left = dc_yh - dc_yl; left >= 0; left--)
    {
        *pixel = light[texture[((fixed_t)place >> FRACBITS) & mask]];
        pixel += pitch;
        place += step;
    }
}

static void DrawSpan(void)
{
    const uint8_t *const flat = ds_source;
    const lighttable_t *const light = ds_colormap[0];
    const uint32_t step_x = ds_xstep, step_y = ds_ystep;
    uint32_t x = ds_xfrac, y = ds_yfrac;
    pixel_t *pixel = PixelOfView(ds_x1, ds_y);
    for (int left = ds_x2 - ds_x1; left >= 0; left--)
    {
        *pixel++ =
            light[flat[(y >> (FRACBITS - FLAT_BITS) & FLAT_MASK << FLAT_BITS)
                       | (x >> FRACBITS & FLAT_MASK)]];
        x += step_x;
        y += step_y;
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
