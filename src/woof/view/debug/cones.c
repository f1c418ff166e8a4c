#include "woof/view/debug/cones.h"

#include "doomstat.h"

#include "mind/senses/view_test.h"
#include "woof/stealth/monsters.h"
#include "woof/stealth/world.h"
#include "woof/view/debug/chart.h"
#include "woof/view/debug/legend.h"
#include "woof/view/debug/sightline.h"
#include "woof/view/exposure.h"
#include "woof/view/peek.h"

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
} outlook_t;

typedef struct
{
    const monster_t *monster;
    int64_t rank; // the lowest are drawn
} watcher_t;

static outlook_t OutlookOf(const monster_t *monster)
{
    const mind_t mind = Peek_Mind(monster);
    const figure_t *self = &mind.self.figure;
    const int reach = Exposure_To(monster, Peek_Viewer());
    vec3_t eye = self->place;
    eye.z = Fix_Saturate((int64_t)eye.z + self->height - self->height / 4);
    return (outlook_t){eye, mind.self.facing,
                       ViewTest_HalfField(&mind, leveltime),
                       Fix_FromInt(Int_Min(reach, LONGEST_CONE))};
}

static void DrawCone(const monster_t *monster)
{
    const outlook_t outlook = OutlookOf(monster);
    const vec2_t apex = Vec3_Flat(outlook.eye);
    if (outlook.reach == 0)
    {
        return;
    }
    screen_point_t corners[RAYS + 1];
    for (int ray = 0; ray < RAYS; ray++)
    {
        const bam_t direction =
            outlook.facing - outlook.half_field
            + (bam_t)((uint64_t)outlook.half_field * 2 * ray / (RAYS - 1));
        corners[ray] = Chart_Spot(
            Sightline_End(World_Now()->space(), outlook.eye,
                          Vec2_Moved(apex, direction, outlook.reach)));
    }
    corners[RAYS] = Chart_Spot(apex);
    const int count = outlook.half_field >= BAM_180 ? RAYS : RAYS + 1;
    const colour_t colour =
        Ink_Tone(Legend_ModeInk(monster->mind.mode), CONE_TONE);

    // A fighter sees all round, and a few of them would flood the map.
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
