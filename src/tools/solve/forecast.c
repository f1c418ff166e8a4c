#include "tools/solve/forecast.h"

#include <string.h>

#include "woof/remote/controls.h"
#include "woof/remote/inspect.h"

// In slices. A long round takes about a minute.
#define PATIENCE 420
#define STILL_PATIENCE 100

// A guard takes this many slices to wonder at what he sees.
#define GRACE 2

#define CAUTION 4 // slices

#define SAME_SPOT FIX(64)

#define MOST_PATCHES 2500000 // 140 MB

static void Include(forecast_t *forecast, int tile)
{
    if (!forecast->order[tile] && Lattice_Nodes(tile))
    {
        LIST_PUSH(&forecast->tiles, tile);
        forecast->order[tile] = forecast->tiles.count;
    }
}

static void IncludeNeighbours(forecast_t *forecast)
{
    const int count = forecast->tiles.count;
    for (int i = 0; i < count; i++)
    {
        const int tile = forecast->tiles.items[i];
        for (int way = 0; forecast->now[tile] && way < DIRECTIONS; way++)
        {
            Include(forecast, Lattice_NextTile(tile, way));
        }
    }
}

static bool Holds(const forecast_t *forecast, const taboo_t *taboo)
{
    for (int i = 0; taboo->guard && i < forecast->guards.count; i++)
    {
        const mind_t *guard = &forecast->guards.items[i];
        if (guard->self.figure.mobj == taboo->guard
            && Vec2_BoxDistance(Mind_Place(guard), taboo->guard_place)
                   <= SAME_SPOT)
        {
            return true;
        }
    }
    const int now = Inspect_LevelTime();
    return now >= taboo->from && now <= taboo->until;
}

static void AddTaboos(const forecast_t *forecast, time_slice_t *slice)
{
    for (const taboo_t *taboo = forecast->taboos;
         taboo < forecast->taboos + forecast->taboo_count; taboo++)
    {
        const fix_t radius = Holds(forecast, taboo) ? taboo->radius : -1;
        for (fix_t x = -radius; x <= radius; x += FIX(NODE_SPACING))
        {
            for (fix_t y = -radius; y <= radius; y += FIX(NODE_SPACING))
            {
                const int node =
                    Lattice_NodeAt(Vec2_Sum(taboo->place, (vec2_t){x, y}));
                if (node != NO_NODE && node != forecast->start
                    && forecast->order[Node_Tile(node)])
                {
                    danger_t *danger =
                        &slice->patches[forecast->order[Node_Tile(node)] - 1]
                             .danger;
                    danger->seen |= Node_Bit(node);
                    danger->known |= Node_Bit(node);
                }
            }
        }
    }
}

static void AddDangers(forecast_t *forecast, time_slice_t *slice)
{
    Probe_Guards(&forecast->guards);
    for (int g = 0; g < forecast->guards.count; g++)
    {
        const lookout_t lookout = Danger_Lookout(&forecast->guards.items[g]);
        for (int i = 0; i < slice->count; i++)
        {
            const danger_t own = Danger_On(&lookout, forecast->tiles.items[i]);
            danger_t *all = &slice->patches[i].danger;
            all->seen |= own.seen;
            all->known |=
                forecast->daring == DARING_BOLD ? own.known : own.seen;
            all->walk_heard |= own.walk_heard;
            all->run_noticed |= own.run_noticed | own.walk_heard;
        }
    }
    AddTaboos(forecast, slice);
}

// The level as it is now, and as yet nobody in it.
static time_slice_t Observe(forecast_t *forecast, const time_slice_t *before)
{
    Lattice_Refresh();
    IncludeNeighbours(forecast);
    time_slice_t slice = {
        Memory_Allocate(forecast->tiles.count, sizeof(tile_state_t)),
        forecast->tiles.count};
    forecast->patch_count += slice.count;
    if (forecast->slices.count >= GRACE)
    {
        AddDangers(forecast, &slice);
    }
    for (int i = 0; i < slice.count; i++)
    {
        tile_ground_t ground = Lattice_Ground(forecast->tiles.items[i]);
        for (int way = 0; forecast->daring != DARING_BOLD && way < DIRECTIONS;
             way++)
        {
            ground.enters[way] &=
                ~(ground.falls[way] & slice.patches[i].danger.run_noticed);
        }
        if (i < before->count
            && !memcmp(&ground,
                       &forecast->grounds.items[before->patches[i].ground],
                       sizeof(ground)))
        {
            slice.patches[i].ground = before->patches[i].ground;
            continue;
        }
        slice.patches[i].ground = forecast->grounds.count;
        LIST_PUSH(&forecast->grounds, ground);
    }

    return slice;
}

bool Forecast_Begin(forecast_t *forecast, bool ready)
{
    const int tiles = Lattice_TileCount();
    forecast->began = Inspect_LevelTime();
    forecast->thrust = Probe_Thrust();
    forecast->order = Memory_Allocate(tiles, sizeof(int32_t));
    forecast->now = Memory_Allocate(tiles, sizeof(nodes_t));
    forecast->ever = Memory_Allocate(tiles, sizeof(nodes_t));
    forecast->stepped = Memory_Allocate(tiles, sizeof(nodes_t));
    for (int i = 0; i <= GLIMPSE_SLICES; i++)
    {
        forecast->layers[i] = Memory_Allocate(tiles, sizeof(nodes_t));
    }
    Lattice_Refresh();
    forecast->start =
        Lattice_NodeNear(Vec3_Flat(Inspect_Body(Inspect_Player()).place));
    if (forecast->start == NO_NODE || !ready)
    {
        return false;
    }
    const int tile = Node_Tile(forecast->start);
    forecast->layers[0][tile] = forecast->now[tile] = forecast->ever[tile] =
        Node_Bit(forecast->start);
    Include(forecast, tile);
    Probe_Vanish();
    Probe_Guards(&forecast->guards);

    const time_slice_t first = Observe(forecast, &(time_slice_t){0});
    first.patches[0].walked = first.patches[0].reached = forecast->now[tile];
    LIST_PUSH(&forecast->slices, first);
    return true;
}

static nodes_t Entered(const tile_ground_t *ground, const nodes_t *from,
                       int tile, bool diagonals)
{
    nodes_t entered = 0;
    for (int way = 0; way < DIRECTIONS; way += diagonals ? 1 : 2)
    {
        entered |= ground->enters[way] & Lattice_Beside(from, tile, way);
    }
    return entered;
}

// Where he may not be. A cautious player trusts no place or step until it has
// been clear for a while, which leaves time for starting and stopping.
static nodes_t Barred(const forecast_t *forecast, int order,
                      tile_ground_t *ground)
{
    nodes_t barred = 0;
    for (int back = 1; forecast->daring == DARING_CAUTIOUS && back <= CAUTION
                       && back <= forecast->slices.count;
         back++)
    {
        const time_slice_t *then =
            &forecast->slices.items[forecast->slices.count - back];
        if (order < then->count)
        {
            barred |= then->patches[order].danger.seen;
            for (int way = 0; way < DIRECTIONS; way++)
            {
                ground->enters[way] &=
                    forecast->grounds.items[then->patches[order].ground]
                        .enters[way];
            }
        }
    }
    return barred | ~ground->room;
}

// Moves one layer on by a slice, in place. Diagonals on every other step make
// the wavefront nearly round.
static void MoveLayer(forecast_t *forecast, time_slice_t *slice, nodes_t *layer)
{
    const bool slow = forecast->thrust < CONTROLS_WALK;
    const bool even = (forecast->slices.count >> slow) % 2 == 0;
    const bool steps = !slow || forecast->slices.count % 2 == 0;
    for (int i = 0; i < slice->count; i++)
    {
        const int tile = forecast->tiles.items[i];
        tile_state_t *patch = &slice->patches[i];
        tile_ground_t ground = forecast->grounds.items[patch->ground];
        const nodes_t barred =
            Barred(forecast, i, &ground) | patch->danger.known;
        const nodes_t entered = steps ? Entered(&ground, layer, tile, even)
                                            & ~patch->danger.walk_heard
                                      : 0;
        forecast->stepped[tile] = (layer[tile] | entered) & ~barred;
        patch->walked |= forecast->stepped[tile];
    }
    for (int i = 0; i < slice->count; i++)
    {
        const int tile = forecast->tiles.items[i];
        const tile_state_t *patch = &slice->patches[i];
        layer[tile] = forecast->stepped[tile];
        if (forecast->daring != DARING_CAUTIOUS && !slow)
        {
            layer[tile] |= Entered(&forecast->grounds.items[patch->ground],
                                   forecast->stepped, tile, !even)
                           & ~patch->danger.known & ~patch->danger.run_noticed;
        }
    }
}

// It sets out only after the grace, which he needs to get going.
static void Spread(forecast_t *forecast, const time_slice_t *before,
                   time_slice_t *slice)
{
    const int last = forecast->daring == DARING_BOLD ? GLIMPSE_SLICES : 0;
    if (forecast->slices.count < GRACE)
    {
        slice->patches[0] = before->patches[0];
        return;
    }
    for (int i = 0; i <= last; i++)
    {
        MoveLayer(forecast, slice, forecast->layers[i]);
    }
    for (int i = 0; i < slice->count; i++)
    {
        const int tile = forecast->tiles.items[i];
        tile_state_t *patch = &slice->patches[i];
        nodes_t hidden = 0;
        for (int layer = last; layer >= 0; layer--)
        {
            hidden |= forecast->layers[layer][tile] & ~patch->danger.seen;
            forecast->layers[layer][tile] =
                layer ? forecast->layers[layer - 1][tile] & patch->danger.seen
                      : hidden;
            patch->reached |= forecast->layers[layer][tile];
        }
    }
}

// Guards who are on edge are worth waiting out.
static bool WillCalm(const guard_list_t *guards)
{
    for (int i = 0; i < guards->count; i++)
    {
        const alert_t *alert = &guards->items[i].alert;
        if (alert->level > (alert->was_alarmed ? ALERT_WARY : ALERT_CALM))
        {
            return true;
        }
    }
    return false;
}

bool Forecast_Advance(forecast_t *forecast)
{
    for (int tic = 0; tic < SLICE_TICS && !Inspect_LevelEnded(); tic++)
    {
        Controls_Step((controls_t){0});
    }
    if (Inspect_LevelEnded())
    {
        return false;
    }
    const int number = forecast->slices.count;
    const time_slice_t before = forecast->slices.items[number - 1];
    time_slice_t slice = Observe(forecast, &before);
    Spread(forecast, &before, &slice);
    LIST_PUSH(&forecast->slices, slice);

    nodes_t anywhere = 0;
    for (int i = 0; i < slice.count; i++)
    {
        const int tile = forecast->tiles.items[i];
        const tile_state_t *patch = &slice.patches[i];
        if (patch->reached & ~forecast->ever[tile])
        {
            forecast->gained_in = number;
        }
        if (i >= before.count || patch->reached != before.patches[i].reached
            || patch->ground != before.patches[i].ground
            || patch->danger.run_noticed
                   != before.patches[i].danger.run_noticed)
        {
            forecast->changed_in = number;
        }
        anywhere |= patch->reached;
        forecast->now[tile] = forecast->layers[0][tile];
        forecast->ever[tile] |= patch->reached | patch->walked;
    }
    if (forecast->daring != DARING_BOLD && WillCalm(&forecast->guards))
    {
        forecast->gained_in = forecast->changed_in = number;
    }
    forecast->cornered = !anywhere;
    return anywhere && number - forecast->gained_in < PATIENCE
           && number - forecast->changed_in < STILL_PATIENCE
           && number + 1 < MOST_SLICES && forecast->patch_count < MOST_PATCHES;
}

const tile_state_t *Forecast_Patch(const forecast_t *forecast, int slice,
                                   int node)
{
    const time_slice_t *then = &forecast->slices.items[slice];
    const int order = forecast->order[Node_Tile(node)];
    return order && order <= then->count ? &then->patches[order - 1] : NULL;
}

bool Forecast_Enters(const forecast_t *forecast, int slice, int node,
                     int direction)
{
    const tile_state_t *patch = Forecast_Patch(forecast, slice, node);
    return patch
           && forecast->grounds.items[patch->ground].enters[direction]
                  & Node_Bit(node);
}

nodes_t Forecast_Frontier(const forecast_t *forecast, int tile)
{
    const tile_ground_t ground = Lattice_Ground(tile);
    const nodes_t edge = Entered(&ground, forecast->ever, tile, true);
    return forecast->cornered ? edge | forecast->ever[tile]
                              : edge & ~forecast->ever[tile];
}
