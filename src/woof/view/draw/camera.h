// Projects a place in the map onto the 3D view that was just drawn.

#ifndef WOOF_VIEW_DRAW_CAMERA_H
#define WOOF_VIEW_DRAW_CAMERA_H

#include "base/geometry.h"
#include "woof/view/draw/canvas.h"

// False if it is behind the eye. The spot may lie outside the view's window.
bool Camera_Project(vec3_t place, screen_point_t *spot);

// From straight ahead, to the left.
bam_t Camera_Bearing(vec3_t place);

// From straight ahead to the window's side.
bam_t Camera_HalfField(void);

#endif
