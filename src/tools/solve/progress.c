#include "tools/solve/progress.h"

#include <string.h>

#include "tools/solve/chance.h"
#include "tools/solve/gap.h"
#include "tools/solve/situation.h"
#include "woof/remote/inspect.h"
#include "woof/remote/snapshot.h"

#define LEAST_NEW_GROUND 4 // nodes

static solution_t *solution;
static int32_t *reached_in; // lasting; by node, 1 + the greatest stage

void Progress_Reset(solution_t *record)
{
    solution = record;
    solution->farthest = Vec3_Flat(Inspect_Body(Inspect_Player()).place);
    solution->gap = FIX_MAX;
    solution->stage = solution->keys = solution->farthest_in = 0;
    solution->bar_count = 0;
    solution->headway_at = Snapshot_Milliseconds();
    const size_t size =
        (size_t)Lattice_TileCount() * TILE_NODES * sizeof(*reached_in);
    reached_in =
        reached_in ? memset(reached_in, 0, size) : Snapshot_Lasting(1, size);
}

bool Progress_Leads(int stage, fix_t gap, const solution_t *record)
{
    return stage > record->stage
           || (stage == record->stage && gap < record->gap);
}

bool Progress_HasReached(int node, int stage)
{
    return reached_in[node] > stage;
}

static bar_t *FindBar(const name_t *name)
{
    for (int i = 0; i < solution->bar_count; i++)
    {
        if (!strcmp(solution->bars[i].name.text, name->text))
        {
            return &solution->bars[i];
        }
    }
    return NULL;
}

const bar_t *Progress_Bar(const name_t *name)
{
    const bar_t *bar = FindBar(name);
    return bar && !bar->passed ? bar : NULL;
}

void Progress_NoteBar(const struct mobj_s *guard, vec2_t barred, fix_t gap,
                      bool caught)
{
    const name_t name = Name_Of(guard);
    bar_t *bar = FindBar(&name);
    if (!bar && solution->bar_count < MOST_BARS)
    {
        bar = &solution->bars[solution->bar_count++];
        bar->passed = true;
    }
    if (bar && (bar->passed || gap < bar->gap))
    {
        const body_facts_t body = Inspect_Body(guard);
        *bar = (bar_t){.name = name,
                       .place = Vec3_Flat(body.place),
                       .barred = barred,
                       .caught = caught,
                       .gap = gap};
        snprintf(bar->class_name.text, NAME_SIZE, "%s", body.class_name);
    }
}

bool Progress_NoteGround(const forecast_t *forecast, int situation)
{
    const int stage = Situation_At(situation)->stage;
    int gained = 0;
    for (int i = 0; i < forecast->tiles.count; i++)
    {
        const int tile = forecast->tiles.items[i];
        for (nodes_t left = forecast->ever[tile]; left; left &= left - 1)
        {
            const int node = Nodes_First(tile, left);
            if (reached_in[node] > stage)
            {
                continue;
            }
            gained++;
            reached_in[node] = stage + 1;
            const fix_t gap = Gap_At(Lattice_Place(node));
            if (Progress_Leads(stage, gap, solution))
            {
                solution->stage = stage;
                solution->keys = Probe_KeysHeld();
                solution->gap = gap;
                solution->farthest = Lattice_Place(node);
                solution->farthest_in = situation;
                solution->headway_at = Snapshot_Milliseconds();
            }
        }
    }
    for (bar_t *bar = solution->bars;
         bar < solution->bars + solution->bar_count; bar++)
    {
        const int node = Lattice_NodeAt(bar->barred);
        bar->passed |=
            node != NO_NODE
            && (bar->caught ? gained >= LEAST_NEW_GROUND
                                  && Forecast_EverReaches(forecast, node)
                            : reached_in[node]);
    }
    return gained >= LEAST_NEW_GROUND;
}

// Whether he watches the edge of the ground that the player could reach.
static bool Bars(const mind_t *guard, const forecast_t *forecast,
                 const nodes_t *frontier)
{
    const lookout_t lookout = Danger_Lookout(guard);
    bool bars = false;
    for (int i = 0; i < forecast->tiles.count; i++)
    {
        const int tile = forecast->tiles.items[i];
        const danger_t danger =
            frontier[i] ? Danger_On(&lookout, tile) : (danger_t){0};
        for (nodes_t left = frontier[i] & (danger.seen | danger.walk_heard);
             left; left &= left - 1)
        {
            const int node = Nodes_First(tile, left);
            const vec2_t place = Lattice_Place(node);
            if (!reached_in[node] || Forecast_EverReaches(forecast, node))
            {
                Progress_NoteBar(guard->self.figure.mobj, place, Gap_At(place),
                                 false);
            }
            bars = true;
        }
    }
    return bars;
}

void Progress_FindBars(const forecast_t *forecast, errand_list_t *lures)
{
    nodes_t *frontier = Memory_Allocate(forecast->tiles.count, sizeof(nodes_t));
    for (int i = 0; i < forecast->tiles.count; i++)
    {
        frontier[i] = Forecast_Frontier(forecast, forecast->tiles.items[i]);
    }
    for (int i = 0; i < forecast->guards.count; i++)
    {
        const mind_t *guard = &forecast->guards.items[i];
        if (Bars(guard, forecast, frontier) && lures)
        {
            Errands_Against(guard->self.figure.mobj, ERRAND_LURE, lures);
        }
    }
    free(frontier);
}

void Progress_NoteListeners(const forecast_t *forecast, const errand_t *door)
{
    const int node = Errand_Beyond(door);
    for (int i = 0;
         node != NO_NODE && !reached_in[node] && i < forecast->guards.count;
         i++)
    {
        const mind_t *guard = &forecast->guards.items[i];
        if (Errand_DoorIsHeardBy(door, guard))
        {
            Progress_NoteBar(guard->self.figure.mobj, Lattice_Place(node),
                             Gap_At(Lattice_Place(node)), false);
        }
    }
}
