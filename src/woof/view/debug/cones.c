#include "woof/view/debug/cones.h"

#include <math.h>

#include "doomstat.h"

#include "mind/senses/view_test.h"
#include "mind/world.h"
#include "woof/stealth/monsters.h"
#include "woof/stealth/world.h"
#include "woof/view/debug/chart.h"
#include "woof/view/debug/legend.h"
#include "woof/view/exposure.h"
#include "woof/view/peek.h"

#define STAIR_HEIGHT FIX(24)
#define MOST_CELLS 256

// Places along the line are fractions of its length.
#define LEAST_FRACTION 1e-6
#define WHOLE (1 << 16)

typedef struct
{
    vec2_t from;
    double dx, dy;
} gaze_t;

static double Leftness(const gaze_t *ray, vec2_t point)
{
    return ray->dx * ((double)point.y - ray->from.y)
           - ray->dy * ((double)point.x - ray->from.x);
}

// The portal by which the ray leaves a cell; NULL if it leaves the cell through
// a wall.
static const portal_t *WayOut(const space_t *space, int cell, const gaze_t *ray,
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

// Where a monster's gaze in one direction ends: at a wall, at a shut door, at a
// ledge above the eye, and where floors and ceilings have left no gap.
static vec2_t GazeEnd(space_t *space, vec3_t eye, vec2_t toward)
{
    const vec2_t from = Vec3_Flat(eye);
    const vec2_t end = Space_LastOpen(space, from, toward, 0);
    const gaze_t ray = {from, (double)end.x - from.x, (double)end.y - from.y};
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

#define RAYS 48
_Static_assert(RAYS + 1 <= POLYGON_MAX, "a cone is one polygon");

// Unlimited sight is drawn this many map units long.
#define LONGEST_CONE 4096

// More would cover a crowded map, and say nothing.
#define MOST_CONES 16

typedef struct
{
    vec3_t eye;
    bam_t facing, half_field;
    fix_t reach;
} cone_size_t;

typedef struct
{
    const monster_t *monster;
    int64_t rank; // the lowest are drawn
} watcher_t;

static cone_size_t ConeSize(const monster_t *monster)
{
    const mind_t mind = Peek_Mind(monster);
    const figure_t *self = &mind.self.figure;
    const int reach = Exposure_To(monster, Peek_Viewer());
    vec3_t eye = self->place;
    eye.z = Fix_Saturate((int64_t)eye.z + self->height - self->height / 4);
    return (cone_size_t){eye, mind.self.facing,
                         ViewTest_HalfField(&mind, leveltime),
                         Fix_FromInt(Int_Min(reach, LONGEST_CONE))};
}

static void DrawCone(const monster_t *monster)
{
    const cone_size_t size = ConeSize(monster);
    const vec2_t apex = Vec3_Flat(size.eye);
    if (size.reach == 0)
    {
        return;
    }
    screen_point_t corners[RAYS + 1];
    for (int ray = 0; ray < RAYS; ray++)
    {
        const bam_t direction =
            size.facing - size.half_field
            + (bam_t)((uint64_t)size.half_field * 2 * ray / (RAYS - 1));
        corners[ray] =
            Chart_Spot(GazeEnd(World_Now()->space(), size.eye,
                               Vec2_Moved(apex, direction, size.reach)));
    }
    corners[RAYS] = Chart_Spot(apex);
    const int count = size.half_field >= BAM_180 ? RAYS : RAYS + 1;
    const colour_t colour =
        Ink_Tone(Legend_ModeInk(monster->mind.mode), CONE_TONE);

    // A fighter sees all round, and a few of them would cover the map.
    if (monster->mind.mode != MODE_FIGHT)
    {
        Canvas_Polygon(corners, count, FILL_HALF, colour);
    }
    Canvas_Outline(corners, count, 1, colour);
}

static int64_t Rank(const monster_t *monster)
{
    const screen_box_t window = Chart_Window();
    const screen_point_t spot =
        Chart_Spot(Vec3_Flat(Body_Place(monster->mobj)));
    const int64_t dx = spot.x - window.width / 2;
    const int64_t dy = spot.y - window.height / 2;
    const bool stirred = Legend_ModeInk(monster->mind.mode) != INK_GREEN
                         && Box_Holds(window, spot);
    return dx * dx + dy * dy - (stirred ? INT32_MAX : 0);
}

static int LowestFirst(const void *a, const void *b)
{
    const int64_t one = ((const watcher_t *)a)->rank;
    const int64_t other = ((const watcher_t *)b)->rank;
    return (one > other) - (one < other);
}

void Cones_Draw(void)
{
    const monster_list_t *monsters = Monsters_All();
    LIST(watcher_t) watchers = {0};
    for (int i = 0; i < monsters->count; i++)
    {
        if (Peek_IsGuard(monsters->items[i]))
        {
            LIST_PUSH(&watchers, (watcher_t){monsters->items[i],
                                             Rank(monsters->items[i])});
        }
    }
    if (watchers.count > 1)
    {
        qsort(watchers.items, watchers.count, sizeof(watcher_t), LowestFirst);
    }
    for (int i = (int)Int_Min(watchers.count, MOST_CONES) - 1; i >= 0; i--)
    {
        DrawCone(watchers.items[i].monster);
    }
    LIST_FREE(&watchers);
}
