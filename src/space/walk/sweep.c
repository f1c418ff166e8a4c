#include "space/walk/sweep.h"

#include <string.h>

#include "space/map/internal.h"
#include "space/map/scan.h"
#include "space/walk/walking.h"

// The work of a sweep, besides one for each map unit: to begin, for an obstacle
// near it, for one in its lane, and for a pair of steps.
#define SWEEP_WORK 300
#define NEAR_WORK 70
#define MEETING_WORK 80
#define PAIR_WORK 30

// A line that the body may touch by itself, near its way.
typedef struct
{
    const obstacle_t *obstacle;
    clearance_t clearance;
} crossable_t;

typedef struct sweep_s
{
    LIST(crossable_t) crossables;
    LIST(stretch_t) clear;
} sweep_t;

typedef enum
{
    ANY_BLOCK,
    FIRST_BLOCK,
    ALL_BLOCKS // of where it fits, so teleport lines are not among them
} wants_t;

typedef struct
{
    space_t *space;
    sweep_t *sweep;
    const body_t *body;
    timing_t timing;
    vec2_t from, to;
    wants_t wants;
    share_t first_block; // kept unless it wants them all
} slide_t;

// The endless strip that a slide lies in, as bounds of a cross product.
typedef struct
{
    int64_t dx, dy, middle, half_width;
} lane_t;

void Sweeps_Release(sweep_t *sweep)
{
    if (sweep)
    {
        LIST_FREE(&sweep->crossables);
        LIST_FREE(&sweep->clear);
        free(sweep);
    }
}

// Places count double, as the middle of a box is the sum of its corners.
static inline lane_t LaneOf(vec2_t from, vec2_t to, int64_t radius)
{
    const int64_t rounding = 4;
    const int64_t dx = (int64_t)to.x - from.x;
    const int64_t dy = (int64_t)to.y - from.y;
    return (lane_t){
        dx, dy, 2 * (dx * Span_FromFix(from.y) - dy * Span_FromFix(from.x)),
        2 * (Span_FromFix(radius) + rounding) * (Int_Abs(dx) + Int_Abs(dy))};
}

// Spares most misses the divisions of the exact test.
static inline bool IsOffLane(const lane_t *lane, box_t box)
{
    const int64_t left = Span_FromFix(box.low.x);
    const int64_t right = Span_FromFix(box.high.x);
    const int64_t bottom = Span_FromFix(box.low.y);
    const int64_t top = Span_FromFix(box.high.y);
    return Int_Abs(lane->dx * (bottom + top) - lane->dy * (left + right)
                   - lane->middle)
           > lane->half_width + Int_Abs(lane->dx) * (top - bottom)
                 + Int_Abs(lane->dy) * (right - left);
}

// Keeps the part where a value, given at both ends, is strictly within bounds.
ALWAYS_INLINE bool Narrow(stretch_t *stretch, int64_t start, int64_t end,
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

static inline bool TouchesBox(int64_t radius, vec2_t from, vec2_t to, box_t box,
                              stretch_t *stretch)
{
    return Narrow(stretch, from.x, to.x, box.low.x - radius,
                  box.high.x + radius)
           && Narrow(stretch, from.y, to.y, box.low.y - radius,
                     box.high.y + radius);
}

bool Sweep_HitsBox(const body_t *body, vec2_t from, vec2_t to, box_t box)
{
    stretch_t stretch = {0, WHOLE};
    return TouchesBox(body->radius, from, to, box, &stretch);
}

// Narrows the stretch to where the body touches the obstacle.
static bool Touches(const slide_t *slide, const obstacle_t *obstacle,
                    stretch_t *stretch)
{
    const fix_t radius = slide->body->radius;
    if (obstacle->flags & OBSTACLE_SLANTED)
    {
        const map_line_t *line = &slide->space->map.lines[obstacle->line];
        const int64_t reach = Obstacle_Reach(obstacle, radius);
        if (!Narrow(stretch, Plane_Cross(line->from, line->to, slide->from),
                    Plane_Cross(line->from, line->to, slide->to), -reach,
                    reach))
        {
            return false;
        }
    }
    return TouchesBox(radius, slide->from, slide->to, obstacle->box, stretch);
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

static void CutOut(sweep_t *sweep, stretch_t blocked)
{
    for (int i = sweep->clear.count - 1; i >= 0; i--)
    {
        const stretch_t clear = sweep->clear.items[i];
        if (clear.end <= blocked.start || clear.start >= blocked.end)
        {
            continue;
        }
        const int before = clear.start < blocked.start;
        const int after = blocked.end < clear.end;
        const int later = sweep->clear.count - i - 1;
        LIST_RESERVE(&sweep->clear, sweep->clear.count + 1);
        stretch_t *at = &sweep->clear.items[i];
        if (later)
        {
            memmove(at + before + after, at + 1, later * sizeof(*at));
        }
        sweep->clear.count += before + after - 1;
        if (before)
        {
            *at++ = (stretch_t){clear.start, blocked.start};
        }
        if (after)
        {
            *at = (stretch_t){blocked.end, clear.end};
        }
    }
}

static inline void Block(slide_t *slide, stretch_t blocked)
{
    if (slide->wants == ALL_BLOCKS)
    {
        CutOut(slide->sweep, blocked);
        return;
    }
    slide->first_block = (share_t)Int_Min(slide->first_block, blocked.start);
}

// Two lines that a body may touch one at a time can stop it together, as on
// steep stairs.
static void MeetWithOthers(slide_t *slide, const crossable_t *crossable)
{
    const sweep_t *sweep = slide->sweep;
    const box_t near =
        Box_Grown(crossable->obstacle->box, 2 * (int64_t)slide->body->radius);
    Work_Add(slide->space, sweep->crossables.count * PAIR_WORK);
    for (int i = 0; i < sweep->crossables.count; i++)
    {
        const crossable_t *other = &sweep->crossables.items[i];
        stretch_t both = {0, WHOLE};
        if (Clearance_Clashes(slide->body, &crossable->clearance,
                              &other->clearance)
            && Box_Meets(near, other->obstacle->box)
            && Touches(slide, crossable->obstacle, &both)
            && Touches(slide, other->obstacle, &both))
        {
            Block(slide, both);
        }
    }
}

static void MeetTeleport(slide_t *slide, const obstacle_t *obstacle)
{
    stretch_t stretch = {0, WHOLE};
    if (slide->wants != ALL_BLOCKS && Touches(slide, obstacle, &stretch)
        && Teleports(&slide->space->map.lines[obstacle->line], slide, &stretch))
    {
        Block(slide, stretch);
    }
}

// Where a crossable is touched is worked out only if it clashes with `others`,
// the clearance of all the crossables so far.
ALWAYS_INLINE void Meet(slide_t *slide, const obstacle_t *obstacle,
                        clearance_t *others)
{
    crossable_t crossable = {.obstacle = obstacle};
    if (Sweep_IsSolid(&slide->space->map, slide->body, slide->timing, obstacle,
                      &crossable.clearance))
    {
        stretch_t stretch = {0, WHOLE};
        if (Touches(slide, obstacle, &stretch))
        {
            Block(slide, stretch);
        }
        return;
    }
    if (Clearance_Clashes(slide->body, &crossable.clearance, others))
    {
        MeetWithOthers(slide, &crossable);
    }
    if (obstacle->flags & LINE_TELEPORTS)
    {
        MeetTeleport(slide, obstacle);
    }
    *others = Clearance_Joined(*others, crossable.clearance);
    LIST_PUSH(&slide->sweep->crossables, crossable);
}

static inline sweep_t *SweepOf(space_t *space)
{
    walking_t *walking = Walking_Of(space);
    if (!walking->sweep)
    {
        walking->sweep = Memory_Allocate(1, sizeof(sweep_t));
    }
    return walking->sweep;
}

// Returns the share at which it is first blocked, or at least some such share.
ALWAYS_INLINE share_t Slide(space_t *space, const body_t *body, timing_t timing,
                            vec2_t from, vec2_t to, wants_t wants)
{
    sweep_t *sweep = SweepOf(space);
    sweep->crossables.count = 0;
    slide_t slide = {space, sweep, body, timing, from, to, wants, WHOLE};
    int64_t work = SWEEP_WORK;
    const lane_t lane = LaneOf(from, to, body->radius);
    clearance_t others = Clearance_None();
    share_t scanned = WHOLE;
    scan_t scan = Scan_Along(space->grid, from, to, body->radius);
    for (const obstacle_t *obstacle; (obstacle = Scan_Next(&scan));)
    {
        work += NEAR_WORK;
        if (IsOffLane(&lane, obstacle->box))
        {
            continue;
        }
        work += MEETING_WORK;
        Meet(&slide, obstacle, &others);
        if (wants == ALL_BLOCKS
                ? sweep->clear.count == 0
                : wants == ANY_BLOCK && slide.first_block < WHOLE)
        {
            break;
        }
        if (wants == FIRST_BLOCK && slide.first_block < scanned)
        {
            scanned = slide.first_block;
            Scan_Shorten(&scan, from, Plane_Along(from, to, scanned),
                         body->radius);
        }
    }
    const int64_t length = Int_Abs(lane.dx) + Int_Abs(lane.dy);
    Work_Add(space,
             work + (length >> FIX_BITS) / (slide.first_block < WHOLE ? 4 : 1));
    return slide.first_block;
}

bool Sweep_IsClear(space_t *space, const body_t *body, timing_t timing,
                   vec2_t from, vec2_t to)
{
    return Vec2_Equal(from, to)
               ? Clearance_IsEnough(space, body, timing, from)
               : Slide(space, body, timing, from, to, ANY_BLOCK) == WHOLE;
}

share_t Sweep_ClearShare(space_t *space, const body_t *body, timing_t timing,
                         vec2_t from, vec2_t to)
{
    return Slide(space, body, timing, from, to, FIRST_BLOCK);
}

int Sweep_FreeStretches(space_t *space, const body_t *body, vec2_t from,
                        vec2_t to, const stretch_t **stretches)
{
    sweep_t *sweep = SweepOf(space);
    sweep->clear.count = 0;
    LIST_PUSH(&sweep->clear, (stretch_t){0, WHOLE});
    Slide(space, body, AS_PLANNED, from, to, ALL_BLOCKS);
    *stretches = sweep->clear.items;
    return sweep->clear.count;
}
