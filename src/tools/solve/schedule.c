#include "tools/solve/schedule.h"

#include <assert.h>

#include "base/heap.h"
#include "woof/level/terrain.h"
#include "woof/remote/controls.h"

// What a step costs in the choice of a route, beside its length in map units.
#define COST_WATCHED 160 // if it is watched all the time
#define COST_BY_WALL 8
#define COST_HURTS 400
#define COST_FALL 400

#define CENSUS_INTERVAL 8 // slices

#define LONGEST_LEG 40 // steps of the route
#define LONGEST_FALL 8 // and of a leg that goes over a ledge
#define MOST_MISSES 4  // of legs that a wall stops, before it tries no longer
#define SAMPLE FIX(16)
#define GATE_WIDTH FIX(6) // how far a leg may stray from the route in a door

#define NO_EFFORT INT16_MAX
#define GLIMPSE_EFFORT 20 // slices

// The engine's, and the pilot's.
#define FRICTION 0xe800
#define THRUST_UNIT (FIX_ONE / 32)
#define BRAKING_TICS 8
#define BRAKING_STEPS 3 // of the route
#define OVERSHOOT_TICS 17
#define KERB FIX(8) // too low to matter

// Slices that it keeps between the player and danger, if it can.
static const int margins[] = {4, 2, 1, 0};

typedef enum
{
    PACE_STAND,
    PACE_WALK,
    PACE_RUN,
    PACE_COUNT
} pace_t;

// By slice: how many slices away the nearest danger is, earlier or later.
typedef uint8_t *leeway_t;

// What must be clear, this many slices after a leg's departure.
typedef struct
{
    leeway_t leeway;
    leeway_t cover; // a bold player may do without it for a moment; or NULL
    int after;
} checkpoint_t;

typedef struct
{
    int from; // a point of the route
    pace_t pace;
    int slices;
    int first, end; // its checkpoints
} leg_choice_t;

typedef struct
{
    int node;
    leeway_t gate;  // of the step to it, if a door or lift ever bars that
    int first, end; // the strides that end here
    int falls;      // on the route so far
} route_point_t;

typedef struct
{
    const forecast_t *forecast;
    int slices;
    int32_t *costs;                  // by node, from the start; 0 if unreached
    leeway_t (*leeways)[PACE_COUNT]; // by node, once asked for
    LIST(route_point_t) route;
    LIST(leg_choice_t) strides;
    LIST(checkpoint_t) checkpoints;
} scheduler_t;

// How he comes to be at one point in one slice.
typedef struct
{
    int16_t effort; // slices on the move so far
    uint8_t how;    // a stride is its place among the point's, after these:
} leg_arrival_t;

enum
{
    UNREACHED,
    WAITED,
    FIRST_STRIDE
};

static int Opposite(int direction)
{
    return (direction + DIRECTIONS / 2) % DIRECTIONS;
}

static int32_t *NodeCosts(const forecast_t *forecast, tile_ground_t *ever_open)
{
    int32_t *costs =
        Memory_Allocate(Lattice_TileCount(), TILE_NODES * sizeof(*costs));
    const int censuses = forecast->slices.count / CENSUS_INTERVAL + 1;
    for (int t = 0; t < forecast->slices.count; t++)
    {
        const time_slice_t *slice = &forecast->slices.items[t];
        for (int i = 0; i < slice->count; i++)
        {
            const int tile = forecast->tiles.items[i];
            const tile_state_t *patch = &slice->patches[i];
            for (int way = 0; way < DIRECTIONS; way++)
            {
                ever_open[tile].enters[way] |=
                    forecast->grounds.items[patch->ground].enters[way];
            }
            nodes_t seen = patch->danger.seen & forecast->ever[tile];
            for (; seen && t % CENSUS_INTERVAL == 0; seen &= seen - 1)
            {
                costs[Nodes_First(tile, seen)] += COST_WATCHED;
            }
        }
    }
    for (int i = 0; i < forecast->tiles.count; i++)
    {
        const int tile = forecast->tiles.items[i];
        nodes_t inland = ~(nodes_t)0;
        for (int way = 0; way < DIRECTIONS; way++)
        {
            inland &= ever_open[tile].enters[way]
                      & Lattice_Beside(forecast->ever, tile, way);
        }
        for (nodes_t left = forecast->ever[tile]; left; left &= left - 1)
        {
            const int node = Nodes_First(tile, left);
            costs[node] =
                costs[node] / censuses
                + (inland & Node_Bit(node) ? 0 : COST_BY_WALL)
                + (Probe_Hurts(Lattice_Sector(node)) ? COST_HURTS : 0);
        }
    }
    return costs;
}

static bool Descends(int from, int to)
{
    return (int64_t)Lattice_Feet(from).z - Lattice_Feet(to).z > LOUD_FALL;
}

static int StepCost(int from, int to)
{
    return (Plane_Length(Lattice_Place(from), Lattice_Place(to)) >> SPAN_BITS)
           + 1 + (Descends(from, to) ? COST_FALL : 0);
}

// Dijkstra's algorithm, with no regard to time.
static int32_t *CostsFromStart(const forecast_t *forecast)
{
    tile_ground_t *open = Memory_Allocate(Lattice_TileCount(), sizeof(*open));
    int32_t *own = NodeCosts(forecast, open);
    int32_t *costs =
        Memory_Allocate(Lattice_TileCount(), TILE_NODES * sizeof(*costs));
    heap_t heap = {0};
    Heap_Push(&heap, costs[forecast->start] = 1, forecast->start);
    while (heap.count)
    {
        const int cost = Heap_LeastKey(&heap);
        const int node = Heap_Pop(&heap);
        for (int way = 0; cost == costs[node] && way < DIRECTIONS; way++)
        {
            const int next = Lattice_Next(node, way);
            const int tile = Node_Tile(next);
            if (forecast->ever[tile] & open[tile].enters[Opposite(way)]
                & Node_Bit(next))
            {
                const int sum = cost + StepCost(node, next) + own[next];
                if (!costs[next] || sum < costs[next])
                {
                    Heap_Push(&heap, costs[next] = sum, next);
                }
            }
        }
    }
    LIST_FREE(&heap);
    free(own);
    free(open);
    return costs;
}

// The wavefront takes two steps a slice, which are numbered on from 0.
static bool ReachedBy(const forecast_t *forecast, int step, int node)
{
    const tile_state_t *patch = Forecast_Patch(forecast, step / 2, node);
    return patch
           && (step % 2 ? patch->reached : patch->walked) & Node_Bit(node);
}

// Where he was before that step: nearer the start if he can have been.
static int StepBack(const scheduler_t *scheduler, int step, int node)
{
    const forecast_t *forecast = scheduler->forecast;
    const bool may_stay = ReachedBy(forecast, step - 1, node);
    const danger_t *danger = &Forecast_Patch(forecast, step / 2, node)->danger;
    if (may_stay
        && (step % 2 ? danger->run_noticed : danger->walk_heard)
               & Node_Bit(node))
    {
        return node;
    }
    int best = node;
    int least = INT32_MAX;
    for (int way = 0; way < DIRECTIONS; way++)
    {
        const int from = Lattice_Next(node, way);
        if (Forecast_Enters(forecast, step / 2, node, way)
            && ReachedBy(forecast, step - 1, from)
            && (!may_stay || scheduler->costs[from] < scheduler->costs[node])
            && scheduler->costs[from] + StepCost(from, node) < least)
        {
            best = from;
            least = scheduler->costs[from] + StepCost(from, node);
        }
    }
    assert(may_stay || best != node);
    return best;
}

static void TraceRoute(scheduler_t *scheduler, int node, int by)
{
    LIST_PUSH(&scheduler->route, (route_point_t){.node = node});
    for (int step = 2 * by + 1; step > 1; step--)
    {
        const int before = StepBack(scheduler, step, node);
        if (before != node)
        {
            LIST_PUSH(&scheduler->route, (route_point_t){.node = before});
        }
        node = before;
    }
    route_point_t *points = scheduler->route.items;
    for (int i = 0, j = scheduler->route.count - 1; i < j; i++, j--)
    {
        const route_point_t kept = points[i];
        points[i] = points[j];
        points[j] = kept;
    }
}

// From 0 where there is danger, and UINT8_MAX elsewhere.
static void MeasureLeeway(leeway_t leeway, int slices)
{
    for (int t = 1; t < slices; t++)
    {
        leeway[t] = (uint8_t)Int_Min(leeway[t], leeway[t - 1] + 1);
    }
    for (int t = slices - 2; t >= 0; t--)
    {
        leeway[t] = (uint8_t)Int_Min(leeway[t], leeway[t + 1] + 1);
    }
}

static leeway_t Leeway(scheduler_t *scheduler, int node, pace_t pace)
{
    const forecast_t *forecast = scheduler->forecast;
    leeway_t *leeway = &scheduler->leeways[node][pace];
    if (*leeway)
    {
        return *leeway;
    }
    *leeway = Memory_Allocate(scheduler->slices, 1);
    for (int t = 0; t < scheduler->slices; t++)
    {
        const tile_state_t *patch = Forecast_Patch(forecast, t, node);
        if (patch)
        {
            const danger_t *danger = &patch->danger;
            const nodes_t bad =
                pace == PACE_RUN ? danger->known | danger->run_noticed
                : pace == PACE_WALK
                    ? danger->known | danger->walk_heard
                    : danger->seen
                          | ~forecast->grounds.items[patch->ground].room;
            (*leeway)[t] = bad & Node_Bit(node) ? 0 : UINT8_MAX;
        }
    }
    MeasureLeeway(*leeway, scheduler->slices);
    return *leeway;
}

static leeway_t Gate(const scheduler_t *scheduler, int from, int to)
{
    int way = 0;
    while (Lattice_Next(to, way) != from)
    {
        way++;
    }
    leeway_t gate = Memory_Allocate(scheduler->slices, 1);
    bool ever_shut = false;
    for (int t = 0; t < scheduler->slices; t++)
    {
        const bool open = Forecast_Enters(scheduler->forecast, t, to, way);
        ever_shut |= !open && Forecast_Patch(scheduler->forecast, t, to);
        gate[t] = open ? UINT8_MAX : 0;
    }
    if (!ever_shut)
    {
        free(gate);
        return NULL;
    }
    MeasureLeeway(gate, scheduler->slices);
    return gate;
}

// From rest, under full thrust.
static int TicsToCover(fix_t distance, fix_t thrust)
{
    int tics = 0;
    for (fix_t speed = 0; distance > 0; tics++)
    {
        distance -= speed + thrust;
        speed = Fix_Mul(speed + thrust, FRICTION);
    }
    return tics;
}

static int Slices(int tics)
{
    return (tics + SLICE_TICS / 2) / SLICE_TICS;
}

// The node that stands for a place: its own, unless that is in a dimmer light.
static int NodeFor(vec2_t place)
{
    const space_t *space = Terrain_Space();
    const int light =
        Lattice_Light(Space_CellSector(space, Space_CellAt(space, place)));
    const int own = Lattice_NodeAt(place);
    int node = own;
    for (int corner = 0; corner < 4; corner++)
    {
        if (node != NO_NODE && Lattice_Light(Lattice_Sector(node)) >= light)
        {
            return node;
        }
        node = Lattice_NodeAt(
            Vec2_Sum(place, (vec2_t){corner % 2 ? SAMPLE : -SAMPLE,
                                     corner / 2 ? SAMPLE : -SAMPLE}));
    }
    return node != NO_NODE && Lattice_Light(Lattice_Sector(node)) >= light
               ? node
               : own;
}

static vec2_t PlaceOf(const scheduler_t *scheduler, int point)
{
    return Lattice_Place(scheduler->route.items[point].node);
}

// Going down steps he is mostly in the air, where he cannot brake.
static bool EndsDownhill(const scheduler_t *scheduler, int from, int to)
{
    const route_point_t *points = scheduler->route.items;
    return Lattice_Feet(points[Int_Max(to - BRAKING_STEPS, from)].node).z
           > (int64_t)Lattice_Feet(points[to].node).z + KERB;
}

static void AddStride(scheduler_t *scheduler, int from, int to, pace_t pace)
{
    const vec2_t start = PlaceOf(scheduler, from);
    const vec2_t end = PlaceOf(scheduler, to);
    const fix_t length = Vec2_Distance(start, end);
    const fix_t thrust =
        THRUST_UNIT
        * (fix_t)Int_Min(scheduler->forecast->thrust,
                         pace == PACE_RUN ? CONTROLS_RUN : CONTROLS_WALK);
    leg_choice_t stride = {
        .from = from,
        .pace = pace,
        .slices = Slices(TicsToCover(length, thrust) + BRAKING_TICS
                         + EndsDownhill(scheduler, from, to) * OVERSHOOT_TICS),
        .first = scheduler->checkpoints.count};
    const int samples = to == from + 1 ? 1 : length / SAMPLE + 1;
    for (int i = 1; i <= samples; i++)
    {
        const int node = i == samples
                             ? scheduler->route.items[to].node
                             : NodeFor(Vec2_Between(start, end, i, samples));
        if (node != NO_NODE)
        {
            const checkpoint_t point = {
                Leeway(scheduler, node, pace),
                scheduler->forecast->daring == DARING_BOLD
                    ? Leeway(scheduler, node, PACE_STAND)
                    : NULL,
                Slices(TicsToCover(Fix_Scale(length, i, samples), thrust))};
            LIST_PUSH(&scheduler->checkpoints, point);
        }
    }
    for (int i = from + 1; i <= to; i++)
    {
        // He meets a door or a lift as he leaves the point before it.
        const checkpoint_t point = {
            scheduler->route.items[i].gate, NULL,
            (int)Int_Min(
                Slices(TicsToCover(
                    Vec2_Distance(start, PlaceOf(scheduler, i - 1)), thrust))
                    + 1,
                stride.slices)};
        if (point.leeway)
        {
            LIST_PUSH(&scheduler->checkpoints, point);
        }
    }
    stride.end = scheduler->checkpoints.count;
    LIST_PUSH(&scheduler->strides, stride);
}

// The level is now as the forecast left it, which is no guide from the first
// door or lift on the way to the last. There the line must keep to the route.
static bool IsStraight(const scheduler_t *scheduler, int from, int to)
{
    const vec2_t start = PlaceOf(scheduler, from);
    const vec2_t end = PlaceOf(scheduler, to);
    int first = to, last = from;
    for (int i = from + 1; i <= to; i++)
    {
        if (scheduler->route.items[i].gate)
        {
            first = (int)Int_Min(first, i - 1);
            last = i;
        }
    }
    if (to == from + 1 || last == from)
    {
        return to == from + 1 || Lattice_CanStride(start, end);
    }
    vec2_t on_line[2] = {start, end};
    for (int i = first, before = -1; i <= last; i++)
    {
        const share_t share = Plane_Nearest(start, end, PlaceOf(scheduler, i));
        on_line[i > first] = Plane_Along(start, end, share);
        if (share <= before
            || Vec2_Distance(on_line[i > first], PlaceOf(scheduler, i))
                   > GATE_WIDTH)
        {
            return false;
        }
        before = share;
    }
    return (first == from || Lattice_CanStride(start, on_line[0]))
           && (last == to || Lattice_CanStride(on_line[1], end));
}

// The forecast judged only the route's own falls, so a leg may make no other.
// Nor can he stop on a long stair.
static bool LosesFooting(const scheduler_t *scheduler, int from, int to)
{
    const route_point_t *points = scheduler->route.items;
    const bool falls =
        points[from].falls < points[to].falls && to - from <= LONGEST_FALL;
    return to > from + 1 && !falls
           && ((Descends(points[from].node, points[to].node)
                && EndsDownhill(scheduler, from, to))
               || Lattice_HasFall(PlaceOf(scheduler, from),
                                  PlaceOf(scheduler, to)));
}

static void FindStrides(scheduler_t *scheduler)
{
    for (int to = 1; to < scheduler->route.count; to++)
    {
        route_point_t *point = &scheduler->route.items[to];
        point->gate = Gate(scheduler, point[-1].node, point->node);
        point->falls = point[-1].falls
                       + Lattice_HasFall(PlaceOf(scheduler, to - 1),
                                         PlaceOf(scheduler, to));
        point->first = scheduler->strides.count;
        for (int from = to - 1, misses = 0;
             from >= 0 && to - from <= LONGEST_LEG && misses < MOST_MISSES;
             from--)
        {
            const route_point_t *start = &scheduler->route.items[from];
            const bool straight = IsStraight(scheduler, from, to)
                                  && !LosesFooting(scheduler, from, to);
            misses = straight ? 0 : misses + 1;
            // A runner sails off a ledge or a stair, and lands far beyond it.
            if (straight && start->falls == point->falls
                && !Descends(start->node, point->node))
            {
                AddStride(scheduler, from, to, PACE_RUN);
            }
            if (straight)
            {
                AddStride(scheduler, from, to, PACE_WALK);
            }
        }
        point->end = scheduler->strides.count;
    }
}

// In slices, with more for each in view; NO_EFFORT if it cannot be done.
static int Effort(const scheduler_t *scheduler, const leg_choice_t *stride,
                  int departs, int margin)
{
    int glimpses = 0;
    for (int i = stride->first, last = -1; i < stride->end; i++)
    {
        const checkpoint_t *point = &scheduler->checkpoints.items[i];
        const int t = departs + point->after;
        if (point->cover && !point->cover[t] && t != last)
        {
            glimpses++;
            last = t;
        }
        if (point->leeway[t] <= margin || glimpses > GLIMPSE_SLICES + 1)
        {
            return NO_EFFORT;
        }
    }
    return stride->slices + glimpses * GLIMPSE_EFFORT;
}

// Of the ways to be at a point in a slice, the one with the least time on the
// move. Among equals a wait is best, then the longest leg, then a walk.
static leg_arrival_t Arrival(const scheduler_t *scheduler,
                             const leg_arrival_t *table, int number, int t,
                             int margin)
{
    const route_point_t *point = &scheduler->route.items[number];
    const leg_arrival_t before = table[number * scheduler->slices + t - 1];
    leg_arrival_t best = before.how ? (leg_arrival_t){before.effort, WAITED}
                                    : (leg_arrival_t){NO_EFFORT, UNREACHED};
    for (int i = point->end - 1; i >= point->first; i--)
    {
        const leg_choice_t *stride = &scheduler->strides.items[i];
        const int departs = t - stride->slices;
        const leg_arrival_t *from =
            &table[stride->from * scheduler->slices + Int_Max(departs, 0)];
        if (departs < 0 || !from->how
            || from->effort + stride->slices >= best.effort)
        {
            continue;
        }
        const int effort =
            from->effort + Effort(scheduler, stride, departs, margin);
        if (effort < best.effort)
        {
            best = (leg_arrival_t){(int16_t)effort,
                                   (uint8_t)(FIRST_STRIDE + i - point->first)};
        }
    }
    return best;
}

static void FillTable(scheduler_t *scheduler, leg_arrival_t *table, int margin)
{
    for (int i = 0; i < scheduler->route.count; i++)
    {
        const uint8_t *leeway =
            Leeway(scheduler, scheduler->route.items[i].node, PACE_STAND);
        leg_arrival_t *row = table + (size_t)i * scheduler->slices;
        row[0].how = i == 0 ? WAITED : UNREACHED;
        for (int t = 1; t < scheduler->slices; t++)
        {
            row[t] = leeway[t] > margin
                         ? Arrival(scheduler, table, i, t, margin)
                         : (leg_arrival_t){0};
        }
    }
}

// Goes back from the end, and so finds the legs last first.
static bool ReadLegs(const scheduler_t *scheduler, const leg_arrival_t *table,
                     schedule_t *schedule)
{
    timed_leg_t *const end = schedule->legs + MOST_LEGS;
    timed_leg_t *leg = end;
    for (int i = scheduler->route.count - 1, t = schedule->ends_in; t > 0;)
    {
        const int how = table[i * scheduler->slices + t].how;
        if (how == WAITED)
        {
            if (leg < end)
            {
                leg->after_wait = true;
            }
            t--;
            continue;
        }
        assert(scheduler->strides.items);
        if (leg == schedule->legs)
        {
            return false;
        }
        const leg_choice_t *stride =
            &scheduler->strides
                 .items[scheduler->route.items[i].first + how - FIRST_STRIDE];
        t -= stride->slices;
        *--leg = (timed_leg_t){.to = PlaceOf(scheduler, i),
                               .running = stride->pace == PACE_RUN,
                               .departs =
                                   scheduler->forecast->began + t * SLICE_TICS};
        i = stride->from;
    }
    for (schedule->count = 0; leg < end; leg++)
    {
        schedule->legs[schedule->count++] = *leg;
    }
    return true;
}

static int EarliestEnd(const scheduler_t *scheduler, const leg_arrival_t *table,
                       const bool *may_end, int linger)
{
    const leg_arrival_t *row =
        table + (size_t)(scheduler->route.count - 1) * scheduler->slices;
    for (int t = 0, stayed = 0; t < scheduler->slices; t++)
    {
        stayed = row[t].how ? stayed + 1 : 0;
        if (stayed > linger && may_end[t - linger])
        {
            return t - linger;
        }
    }
    return -1;
}

bool Schedule_Make(const forecast_t *forecast, int node, int by,
                   const bool *may_end, int linger, schedule_t *schedule)
{
    scheduler_t scheduler = {
        .forecast = forecast,
        .slices = forecast->slices.count,
        .costs = CostsFromStart(forecast),
        .leeways = Memory_Allocate(Lattice_TileCount(),
                                   TILE_NODES * sizeof(*scheduler.leeways))};
    TraceRoute(&scheduler, node, by);
    FindStrides(&scheduler);
    leg_arrival_t *table = Memory_Allocate(scheduler.route.count,
                                           scheduler.slices * sizeof(*table));
    bool found = false;
    for (int i = 0; i < COUNT_OF(margins) && !found; i++)
    {
        FillTable(&scheduler, table, margins[i]);
        schedule->ends_in = EarliestEnd(&scheduler, table, may_end, linger);
        found = schedule->ends_in >= 0 && ReadLegs(&scheduler, table, schedule);
    }
    schedule->cornered = !found;
    for (int i = 1; i <= scheduler.route.count; i++)
    {
        schedule->cornered &= !table[i * scheduler.slices - 1].how;
    }
    for (int i = 0; i < Lattice_TileCount() * TILE_NODES * PACE_COUNT; i++)
    {
        free(scheduler.leeways[i / PACE_COUNT][i % PACE_COUNT]);
    }
    for (int i = 0; i < scheduler.route.count; i++)
    {
        free(scheduler.route.items[i].gate);
    }
    LIST_FREE(&scheduler.route);
    LIST_FREE(&scheduler.strides);
    LIST_FREE(&scheduler.checkpoints);
    free((void *)scheduler.leeways);
    free(scheduler.costs);
    free(table);
    return found;
}
