// Boxes, lines and polygons in the engine's frame buffer, at its real
// resolution. All are clipped.

#ifndef WOOF_VIEW_DRAW_CANVAS_H
#define WOOF_VIEW_DRAW_CANVAS_H

#include <stdbool.h>

#include "woof/view/draw/inks.h"

#define POLYGON_MAX 80

typedef struct
{
    int x, y;
} screen_point_t;

typedef struct
{
    int x, y, width, height;
} screen_box_t;

typedef enum
{
    FILL_SOLID,
    FILL_HALF, // every other pixel, so that what is beneath shows through
} fill_t;

screen_box_t Canvas_Screen(void);

// The 3D view's window.
screen_box_t Canvas_View(void);

// All that the status bar leaves free. Full-screen layouts use its strip too.
screen_box_t Canvas_AboveBar(void);

// Nothing is drawn outside this box, until the next call.
void Canvas_Clip(screen_box_t box);

// The part of a box that may be drawn in, and a row of the frame buffer.
screen_box_t Canvas_Clipped(screen_box_t box);
colour_t *Canvas_Row(int y);

// Turns dots into pixels. A dot is a pixel of Doom's own 320 by 200 screen.
int Canvas_Dots(int dots);

void Canvas_Fill(screen_box_t box, colour_t colour);

// Dims a box, as a ground for text.
void Canvas_Shade(screen_box_t box);

// Blanks the whole screen, and clips to it. Returns a page of up
// to that width, less its margins. Both are in dots.
screen_box_t Canvas_Page(int width, int margin);

void Canvas_Line(screen_point_t from, screen_point_t to, int width,
                 colour_t colour);
void Canvas_Dashes(screen_point_t from, screen_point_t to, int width,
                   colour_t colour);
void Canvas_Outline(const screen_point_t *corners, int count, int width,
                    colour_t colour);

// Scanline fill of up to POLYGON_MAX corners; it need not be convex.
void Canvas_Polygon(const screen_point_t *corners, int count, fill_t fill,
                    colour_t colour);

// All zeros if there is none.
screen_box_t Box_Overlap(screen_box_t a, screen_box_t b);

static inline screen_box_t Box_Round(screen_point_t centre, int radius)
{
    return (screen_box_t){centre.x - radius, centre.y - radius, 2 * radius + 1,
                          2 * radius + 1};
}

static inline screen_box_t Box_Grown(screen_box_t box, int margin)
{
    return (screen_box_t){box.x - margin, box.y - margin,
                          box.width + 2 * margin, box.height + 2 * margin};
}

static inline bool Box_Holds(screen_box_t box, screen_point_t spot)
{
    return spot.x >= box.x && spot.x < box.x + box.width && spot.y >= box.y
           && spot.y < box.y + box.height;
}

#endif
