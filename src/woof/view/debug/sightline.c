#include "woof/view/debug/sightline.h"

#include <math.h>

#define STAIR_HEIGHT FIX(24)
#define MOST_CELLS 256

// Places along the line are fractions of its length.
#define LEAST_FRACTION 1e-6
#define WHOLE (1 << 16)

typedef struct
{
    vec2_t from;
    double dx, dy;
} ray_t;

static double Leftness(const ray_t *ray, vec2_t point)
{
    return ray->dx * ((double)point.y - ray->from.y)
           - ray->dy * ((double)point.x - ray->from.x);
}

// NULL if it leaves the cell through a wall.
static const portal_t *WayOut(const space_t *space, int cell, const ray_t *ray,
                              double *fraction)
{
    const portal_t *portals;
    const int count = Space_Portals(space, cell, &portals);
    for (const portal_t *portal = portals; portal < portals + count; portal++)
    {
        const double left = Leftness(ray, portal->left);
        const double right = Leftness(ray, portal->right);
        if (left >= 0 && right < 0)
        {
            const double share = left / (left - right);
            const double x = portal->left.x * (1 - share)
                             + portal->right.x * share - ray->from.x;
            const double y = portal->left.y * (1 - share)
                             + portal->right.y * share - ray->from.y;
            *fraction = fmax(LEAST_FRACTION,
                             (x * ray->dx + y * ray->dy)
                                 / (ray->dx * ray->dx + ray->dy * ray->dy));
            return portal;
        }
    }
    return NULL;
}

vec2_t Sightline_End(space_t *space, vec3_t eye, vec2_t toward)
{
    const vec2_t from = Vec3_Flat(eye);
    const vec2_t end = Space_LastOpen(space, from, toward, 0);
    const ray_t ray = {from, (double)end.x - from.x, (double)end.y - from.y};
    double lowest = -INFINITY; // slopes
    double highest = INFINITY;
    int cell = Space_CellAt(space, from);
    for (int i = 0; i < MOST_CELLS; i++)
    {
        double fraction;
        const portal_t *portal = WayOut(space, cell, &ray, &fraction);
        if (!portal || fraction >= 1)
        {
            break;
        }
        const double near_floor = Space_CellFloor(space, cell);
        const double far_floor = Space_CellFloor(space, portal->cell);
        const double ceiling = fmin(Space_CellCeiling(space, cell),
                                    Space_CellCeiling(space, portal->cell));
        lowest = fmax(lowest, (fmax(near_floor, far_floor) - eye.z) / fraction);
        highest = fmin(highest, (ceiling - eye.z) / fraction);
        if (lowest >= highest
            || (far_floor > eye.z && far_floor - near_floor > STAIR_HEIGHT))
        {
            return Vec2_Between(from, end, (int32_t)(fraction * WHOLE), WHOLE);
        }
        cell = portal->cell;
    }
    return end;
}
