// Shapes on the screen, in its real pixels. All are clipped.

#ifndef WOOF_VIEW_DRAW_CANVAS_H
#define WOOF_VIEW_DRAW_CANVAS_H

#include <stdbool.h>

#include "woof/view/draw/inks.h"

#define POLYGON_MAX 80

typedef struct
{
    int x, y;
} spot_t;

typedef struct
{
    int x, y, width, height;
} box_t;

typedef enum
{
    FILL_SOLID,
    FILL_HALF, // every other pixel, so that what is beneath shows through
} fill_t;

box_t Canvas_Screen(void);

// The 3D view's window.
box_t Canvas_View(void);

// All that the status bar leaves free. Full-screen layouts use its strip too.
box_t Canvas_AboveBar(void);

// Holds until the next call.
void Canvas_Clip(box_t box);

// A dot is a pixel of Doom's own 320 by 200 screen.
int Canvas_Dots(int dots);

void Canvas_Fill(box_t box, colour_t colour);

// Dims a box, as a ground for text.
void Canvas_Shade(box_t box);

void Canvas_Line(spot_t from, spot_t to, int width, colour_t colour);
void Canvas_Dashes(spot_t from, spot_t to, int width, colour_t colour);
void Canvas_Outline(const spot_t *corners, int count, int width,
                    colour_t colour);

// Of up to POLYGON_MAX corners; it need not be convex.
void Canvas_Polygon(const spot_t *corners, int count, fill_t fill,
                    colour_t colour);

// All zeros if there is none.
box_t Box_Overlap(box_t a, box_t b);

static inline box_t Box_Round(spot_t centre, int radius)
{
    return (box_t){centre.x - radius, centre.y - radius, 2 * radius + 1,
                   2 * radius + 1};
}

static inline box_t Box_Grown(box_t box, int margin)
{
    return (box_t){box.x - margin, box.y - margin, box.width + 2 * margin,
                   box.height + 2 * margin};
}

static inline bool Box_Holds(box_t box, spot_t spot)
{
    return spot.x >= box.x && spot.x < box.x + box.width && spot.y >= box.y
           && spot.y < box.y + box.height;
}

#endif
