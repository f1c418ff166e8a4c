#include "woof/view/draw/camera.h"

#include "r_main.h"
#include "r_state.h"

#define NEAREST_DEPTH FIX(4)

bool Camera_Project(vec3_t place, screen_point_t *spot)
{
    const int64_t dx = (int64_t)place.x - viewx;
    const int64_t dy = (int64_t)place.y - viewy;
    const int64_t up = (int64_t)place.z - viewz;
    const int64_t depth = (dx * viewcos + dy * viewsin) >> FIX_BITS;
    const int64_t right = (dx * viewsin - dy * viewcos) >> FIX_BITS;
    if (depth < NEAREST_DEPTH)
    {
        return false;
    }
    spot->x =
        viewwindowx + centerx + (int)(right * projection / depth >> FIX_BITS);
    spot->y =
        viewwindowy + centery - (int)(up * projection / depth >> FIX_BITS);
    return true;
}

bam_t Camera_Bearing(vec3_t place)
{
    return Vec2_Bearing((vec2_t){viewx, viewy}, Vec3_Flat(place)) - viewangle;
}

bam_t Camera_HalfField(void)
{
    return xtoviewangle[0];
}
