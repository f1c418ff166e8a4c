#include "space/sweep.h"

#include "space/internal.h"

#define FIRST_STAGE FIX(128)

typedef struct
{
    stretch_t stretch;
    footing_t footing;
} touch_t;

typedef struct sweep_s
{
    LIST(touch_t) touches;
    LIST(stretch_t) blocked, clear;
} sweep_t;

typedef struct
{
    const body_t *body;
    timing_t timing;
    vec2_t from, to;

    enum
    {
        ANY_BLOCK,
        FIRST_BLOCK,
        ALL_BLOCKS // of where it fits, so teleport lines are not among them
    } wants;
} slide_t;

void Sweep_Free(sweep_t *sweep)
{
    if (sweep)
    {
        LIST_FREE(&sweep->touches);
        LIST_FREE(&sweep->blocked);
        LIST_FREE(&sweep->clear);
        free(sweep);
    }
}

// A lift suits whichever floor it meets, so its highest floor is its lowest.
static footing_t SectorFooting(const map_sector_t *sector, bool works_it)
{
    footing_t footing = {*sector->floor, *sector->floor, *sector->ceiling};
    if (works_it && sector->door)
    {
        footing.ceiling = Int_Max(footing.ceiling, sector->door_top);
    }
    if (works_it && sector->lift)
    {
        footing.highest_floor = sector->lift_low;
        footing.lowest_floor = sector->lift_high;
    }
    return footing;
}

footing_t Footing_Of(const map_t *map, const body_t *body, timing_t timing,
                     int front, int back)
{
    const bool works_it = timing == AS_PLANNED && body->opens_doors;
    const footing_t a = SectorFooting(&map->sectors[front], works_it);
    const footing_t b = SectorFooting(&map->sectors[back], works_it);
    return (footing_t){Int_Max(a.highest_floor, b.highest_floor),
                       Int_Min(a.lowest_floor, b.lowest_floor),
                       Int_Min(a.ceiling, b.ceiling)};
}

bool Sweep_IsSolid(const map_t *map, const body_t *body, timing_t timing,
                   const obstacle_t *obstacle, footing_t *footing)
{
    if (obstacle->line == MAP_NONE)
    {
        return true;
    }
    const map_line_t *line = &map->lines[obstacle->line];
    if (line->back == MAP_NONE || line->flags & body->stopped_by)
    {
        return true;
    }
    *footing = Footing_Of(map, body, timing, line->front, line->back);
    return Footing_Clashes(body, footing, footing);
}

// Keeps the part where a value, given at both ends, is strictly within bounds.
static inline bool Narrow(stretch_t *stretch, int64_t start, int64_t end,
                          int64_t low, int64_t high)
{
    if (Int_Max(start, end) <= low || Int_Min(start, end) >= high)
    {
        return false;
    }
    if (start < low || start > high)
    {
        const int64_t edge = start < low ? low : high;
        stretch->start = (share_t)Int_Max(stretch->start,
                                          Plane_Zero(start - edge, end - edge));
    }
    if (end < low || end > high)
    {
        const int64_t edge = end < low ? low : high;
        stretch->end = (share_t)Int_Min(stretch->end,
                                        Plane_Zero(start - edge, end - edge));
    }
    return stretch->start < stretch->end;
}

static bool TouchesBox(int64_t radius, vec2_t from, vec2_t to, box_t box,
                       stretch_t *stretch)
{
    *stretch = (stretch_t){0, WHOLE};
    return Narrow(stretch, from.x, to.x, box.low.x - radius,
                  box.high.x + radius)
           && Narrow(stretch, from.y, to.y, box.low.y - radius,
                     box.high.y + radius);
}

bool Sweep_HitsBox(const body_t *body, vec2_t from, vec2_t to, box_t box)
{
    stretch_t stretch;
    return TouchesBox(body->radius, from, to, box, &stretch);
}

static bool Touches(const map_t *map, const slide_t *slide,
                    const obstacle_t *obstacle, stretch_t *stretch)
{
    const int64_t radius = slide->body->radius;
    const box_t box = obstacle->box;
    if (!TouchesBox(radius, slide->from, slide->to, box, stretch))
    {
        return false;
    }
    if (obstacle->line == MAP_NONE || box.low.x == box.high.x
        || box.low.y == box.high.y)
    {
        return true;
    }
    const map_line_t *line = &map->lines[obstacle->line];
    const int64_t reach = Span_FromFix(radius)
                          * (Span_Between(box.low.x, box.high.x)
                             + Span_Between(box.low.y, box.high.y));
    return Narrow(stretch, Plane_Cross(line->from, line->to, slide->from),
                  Plane_Cross(line->from, line->to, slide->to), -reach, reach);
}

// A slide that starts or ends on the line does not count as crossing it. A
// plan may pass close by its end; a short cut must stay clear.
static bool Teleports(const map_line_t *line, const slide_t *slide,
                      stretch_t *stretch)
{
    if (!(line->flags & LINE_TELEPORTS))
    {
        return false;
    }
    const int64_t slack = (int64_t)Plane_Length(line->from, line->to) * SPAN(1);
    const int64_t before = Plane_Cross(line->from, line->to, slide->from);
    const int64_t after = Plane_Cross(line->from, line->to, slide->to);
    share_t where = Plane_Zero(before, after);
    bool from_front;
    const bool crosses =
        slide->timing == AS_NOW
            ? where >= stretch->start && where <= stretch->end
            : Line_Crossing(line, slide->from, slide->to, &where, &from_front);
    *stretch = (stretch_t){where, WHOLE};
    return crosses && before < -slack && after > slack;
}

// Two lines that a body may touch one at a time can stop it together, as on
// steep stairs.
static void AddTouch(sweep_t *sweep, const body_t *body, const touch_t *touch)
{
    for (int i = 0; i < sweep->touches.count; i++)
    {
        const touch_t *other = &sweep->touches.items[i];
        const stretch_t both = {
            (share_t)Int_Max(touch->stretch.start, other->stretch.start),
            (share_t)Int_Min(touch->stretch.end, other->stretch.end)};
        if (both.start < both.end
            && Footing_Clashes(body, &touch->footing, &other->footing))
        {
            LIST_PUSH(&sweep->blocked, both);
        }
    }
    LIST_PUSH(&sweep->touches, *touch);
}

static void Meet(sweep_t *sweep, const map_t *map, const slide_t *slide,
                 const obstacle_t *obstacle)
{
    touch_t touch;
    if (!Touches(map, slide, obstacle, &touch.stretch))
    {
        return;
    }
    if (Sweep_IsSolid(map, slide->body, slide->timing, obstacle,
                      &touch.footing))
    {
        LIST_PUSH(&sweep->blocked, touch.stretch);
        return;
    }
    AddTouch(sweep, slide->body, &touch);
    if (slide->wants != ALL_BLOCKS
        && Teleports(&map->lines[obstacle->line], slide, &touch.stretch))
    {
        LIST_PUSH(&sweep->blocked, touch.stretch);
    }
}

static share_t FirstBlock(const sweep_t *sweep)
{
    share_t first = WHOLE;
    for (int i = 0; i < sweep->blocked.count; i++)
    {
        first = (share_t)Int_Min(first, sweep->blocked.items[i].start);
    }
    return first;
}

// Most long slides are stopped early, so it looks ever farther ahead in stages.
static sweep_t *Slide(space_t *space, const slide_t *slide)
{
    if (!space->sweep)
    {
        space->sweep = Memory_Allocate(1, sizeof(sweep_t));
    }
    sweep_t *sweep = space->sweep;
    sweep->touches.count = sweep->blocked.count = 0;

    const int64_t extent =
        Int_Max(Int_Abs((int64_t)slide->to.x - slide->from.x),
                Int_Abs((int64_t)slide->to.y - slide->from.y));
    share_t share = WHOLE;
    while (slide->wants != ALL_BLOCKS
           && (extent * share) >> SHARE_BITS > FIRST_STAGE)
    {
        share /= 2;
    }
    vec2_t end = Plane_Along(slide->from, slide->to, share);
    const obstacle_list_t *near =
        Grid_Along(space->grid, slide->from, end, slide->body->radius);
    for (;;)
    {
        for (int i = 0; i < near->count; i++)
        {
            Meet(sweep, &space->map, slide, near->items[i]);
            if (slide->wants == ANY_BLOCK && sweep->blocked.count)
            {
                return sweep;
            }
        }
        if (share == WHOLE || FirstBlock(sweep) < share)
        {
            return sweep;
        }
        const vec2_t start = end;
        share *= 2;
        end = Plane_Along(slide->from, slide->to, share);
        near = Grid_Further(space->grid, start, end, slide->body->radius);
    }
}

bool Sweep_IsClear(space_t *space, const body_t *body, timing_t timing,
                   vec2_t from, vec2_t to)
{
    const slide_t slide = {body, timing, from, to, ANY_BLOCK};
    return Slide(space, &slide)->blocked.count == 0;
}

share_t Sweep_ClearShare(space_t *space, const body_t *body, timing_t timing,
                         vec2_t from, vec2_t to)
{
    const slide_t slide = {body, timing, from, to, FIRST_BLOCK};
    return FirstBlock(Slide(space, &slide));
}

static int ByStart(const void *a, const void *b)
{
    return ((const stretch_t *)a)->start - ((const stretch_t *)b)->start;
}

int Sweep_FreeStretches(space_t *space, const body_t *body, vec2_t from,
                        vec2_t to, const stretch_t **stretches)
{
    const slide_t slide = {body, AS_PLANNED, from, to, ALL_BLOCKS};
    sweep_t *sweep = Slide(space, &slide);
    LIST_PUSH(&sweep->blocked, (stretch_t){WHOLE, WHOLE});
    qsort(sweep->blocked.items, sweep->blocked.count, sizeof(stretch_t),
          ByStart);
    sweep->clear.count = 0;
    share_t start = 0;
    for (int i = 0; i < sweep->blocked.count; i++)
    {
        const stretch_t blocked = sweep->blocked.items[i];
        if (blocked.start > start)
        {
            LIST_PUSH(&sweep->clear, (stretch_t){start, blocked.start});
        }
        start = (share_t)Int_Max(start, blocked.end);
    }
    *stretches = sweep->clear.items;
    return sweep->clear.count;
}
