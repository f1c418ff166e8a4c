// Lines and shapes on the automap, given in map units.

#ifndef WOOF_VIEW_DEBUG_CHART_H
#define WOOF_VIEW_DEBUG_CHART_H

#include "base/geometry.h"
#include "woof/view/draw/canvas.h"
#include "woof/view/hooks.h"

// Holds for the rest of the frame.
void Chart_Begin(map_projection_t projection, int height);

screen_box_t Chart_Window(void);

// The width of a line, in pixels.
int Chart_Stroke(void);

screen_point_t Chart_Spot(vec2_t place);

// Whether any of a disc may be in the window.
bool Chart_Shows(vec2_t centre, fix_t radius);

void Chart_Line(vec2_t from, vec2_t to, colour_t colour);
void Chart_Path(const vec2_t *points, int count, colour_t colour);
void Chart_Square(vec2_t centre, fix_t side, colour_t colour);
void Chart_Circle(vec2_t centre, fix_t radius, colour_t colour);

// These keep their size at any zoom.
void Chart_Cross(screen_point_t centre, colour_t colour);
void Chart_Dart(screen_point_t centre, bam_t on_screen, colour_t colour);
void Chart_HollowDart(screen_point_t centre, bam_t on_screen, colour_t colour);

// The direction on the screen of one on the map.
bam_t Chart_Direction(vec2_t place, bam_t direction);

#endif
