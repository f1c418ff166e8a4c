#include "woof/view/draw/canvas.h"

#include <assert.h>
#include <string.h>

#include "doomdef.h"
#include "r_main.h"
#include "r_state.h"
#include "st_stuff.h"
#include "v_video.h"

#include "base/fixed.h"
#include "woof/view/draw/layout.h"

#define SHADE_COLORMAP 22
#define COLORMAP_SIZE 256
#define DASH_LENGTH 3

static screen_box_t clip;

screen_box_t Canvas_Screen(void)
{
    return (screen_box_t){0, 0, video.width, video.height};
}

screen_box_t Canvas_View(void)
{
    return (screen_box_t){viewwindowx, viewwindowy, viewwidth, viewheight};
}

screen_box_t Canvas_AboveBar(void)
{
    return (screen_box_t){0, 0, video.width, V_ScaleY(ST_Y)};
}

screen_box_t Box_Overlap(screen_box_t a, screen_box_t b)
{
    const int x = MAX(a.x, b.x);
    const int y = MAX(a.y, b.y);
    const int width = MIN(a.x + a.width, b.x + b.width) - x;
    const int height = MIN(a.y + a.height, b.y + b.height) - y;
    return width > 0 && height > 0 ? (screen_box_t){x, y, width, height}
                                   : (screen_box_t){0};
}

void Canvas_Clip(screen_box_t box)
{
    clip = Box_Overlap(box, Canvas_Screen());
}

int Canvas_Dots(int dots)
{
    return dots * video.height / SCREENHEIGHT;
}

screen_box_t Canvas_Clipped(screen_box_t box)
{
    return Box_Overlap(box, clip);
}

colour_t *Canvas_Row(int y)
{
    return I_VideoBuffer + (ptrdiff_t)y * video.pitch;
}

void Canvas_Fill(screen_box_t box, colour_t colour)
{
    box = Box_Overlap(box, clip);
    for (int y = box.y; y < box.y + box.height; y++)
    {
        memset(Canvas_Row(y) + box.x, colour, box.width);
    }
}

void Canvas_Shade(screen_box_t box)
{
    Layout_Claim(box);
    const lighttable_t *darker =
        colormaps[0] + (ptrdiff_t)SHADE_COLORMAP * COLORMAP_SIZE;
    box = Box_Overlap(box, clip);
    for (int y = box.y; y < box.y + box.height; y++)
    {
        pixel_t *row = Canvas_Row(y);
#pragma GCC unroll 4
        for (int x = box.x; x < box.x + box.width; x++)
        {
            row[x] = darker[row[x]];
        }
    }
}

screen_box_t Canvas_Page(int width, int margin)
{
    screen_box_t page = Canvas_Screen();
    Canvas_Clip(page);
    Canvas_Fill(page, Ink_Full(INK_BLACK));
    page.width = MIN(page.width, Canvas_Dots(width));
    page.x = (video.width - page.width) / 2;
    return Box_Grown(page, -Canvas_Dots(margin));
}

// Steps along the longer axis, and only where that is inside the clip.
static void Stroke(screen_point_t from, screen_point_t to, int width,
                   bool dashed, colour_t colour)
{
    const int64_t dx = (int64_t)to.x - from.x;
    const int64_t dy = (int64_t)to.y - from.y;
    const bool flat = Int_Abs(dx) >= Int_Abs(dy);
    const int start = flat ? from.x : from.y;
    const int end = flat ? to.x : to.y;
    const int low = MAX(MIN(start, end), flat ? clip.x : clip.y);
    const int high =
        MIN(MAX(start, end), flat ? clip.x + clip.width : clip.y + clip.height);
    const int64_t steps = Int_Max(1, Int_Abs(flat ? dx : dy));

    for (int at = low; at <= high; at++)
    {
        const int64_t step = Int_Abs((int64_t)at - start);
        if (!dashed || step / width / DASH_LENGTH % 2 == 0)
        {
            Canvas_Fill(
                (screen_box_t){(int)(from.x + dx * step / steps) - width / 2,
                               (int)(from.y + dy * step / steps) - width / 2,
                               width, width},
                colour);
        }
    }
}

void Canvas_Line(screen_point_t from, screen_point_t to, int width,
                 colour_t colour)
{
    Stroke(from, to, width, false, colour);
}

void Canvas_Dashes(screen_point_t from, screen_point_t to, int width,
                   colour_t colour)
{
    Stroke(from, to, width, true, colour);
}

void Canvas_Outline(const screen_point_t *corners, int count, int width,
                    colour_t colour)
{
    for (int i = 0; i < count; i++)
    {
        Canvas_Line(corners[i], corners[(i + 1) % count], width, colour);
    }
}

static void Span(int y, int left, int right, fill_t fill, colour_t colour)
{
    left = MAX(left, clip.x);
    right = MIN(right, clip.x + clip.width);
    if (fill == FILL_SOLID)
    {
        Canvas_Fill((screen_box_t){left, y, right - left, 1}, colour);
        return;
    }
    pixel_t *row = Canvas_Row(y);
    for (int x = left + ((left + y) & 1); x < right; x += 2)
    {
        row[x] = colour;
    }
}

// Writes where the edges cross a row, from left to right.
static int Crossings(const screen_point_t *corners, int count, int y,
                     int *crossings)
{
    int found = 0;
    for (int i = 0, j = count - 1; i < count; j = i++)
    {
        const screen_point_t a = corners[corners[i].y < corners[j].y ? i : j];
        const screen_point_t b = corners[corners[i].y < corners[j].y ? j : i];
        if (y < a.y || y >= b.y)
        {
            continue;
        }
        const int x =
            (int)(a.x + (int64_t)(b.x - a.x) * (y - a.y) / (b.y - a.y));
        int at = found++;
        for (; at > 0 && crossings[at - 1] > x; at--)
        {
            crossings[at] = crossings[at - 1];
        }
        crossings[at] = x;
    }
    return found;
}

void Canvas_Polygon(const screen_point_t *corners, int count, fill_t fill,
                    colour_t colour)
{
    assert(count <= POLYGON_MAX);
    int top = INT32_MAX;
    int bottom = INT32_MIN;
    for (int i = 0; i < count; i++)
    {
        top = MIN(top, corners[i].y);
        bottom = MAX(bottom, corners[i].y);
    }
    bottom = MIN(bottom, clip.y + clip.height);
    for (int y = MAX(top, clip.y); y < bottom; y++)
    {
        int crossings[POLYGON_MAX];
        const int found = Crossings(corners, count, y, crossings);
        for (int i = 0; i + 1 < found; i += 2)
        {
            Span(y, crossings[i], crossings[i + 1], fill, colour);
        }
    }
}
