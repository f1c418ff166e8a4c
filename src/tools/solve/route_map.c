#include "tools/solve/route_map.h"

#include "tools/pictures/sheet.h"
#include "tools/solve/danger.h"
#include "woof/level/terrain.h"
#include "woof/remote/controls.h"
#include "woof/remote/inspect.h"

// A minute of the level, with no player in it.
#define LOOKS 60
#define LOOK_TICS 35

#define TELEPORT_JUMP FIX(64)
#define LONG_WAIT 35 // tics

// The most looks in each band, and what the legend calls it.
static const int band_tops[] = {0, 6, 15, 30, LOOKS - 1, LOOKS};
static const char *const band_labels[] = {"never",  "to 10%", "to 25%",
                                          "to 50%", "more",   "always"};
static const paint_t band_paints[] = {PAINT_FLOOR,    PAINT_BAND + 6,
                                      PAINT_BAND + 4, PAINT_BAND + 3,
                                      PAINT_BAND + 1, PAINT_BAND};

// By node: in how many of the looks a guard would see a player there.
static uint8_t *CountLooks(void)
{
    uint8_t *counts = Memory_Allocate(Lattice_TileCount(), TILE_NODES);
    nodes_t *seen = Memory_Allocate(Lattice_TileCount(), sizeof(*seen));
    guard_list_t guards = {0};
    Probe_Vanish();
    for (int look = 0; look < LOOKS; look++)
    {
        for (int tic = 0; tic < LOOK_TICS && !Inspect_LevelEnded(); tic++)
        {
            Controls_Step((controls_t){0});
        }
        Lattice_Refresh();
        Probe_Guards(&guards);
        for (int i = 0; i < guards.count; i++)
        {
            const lookout_t lookout = Danger_Lookout(&guards.items[i]);
            for (int tile = 0; tile < Lattice_TileCount(); tile++)
            {
                seen[tile] |=
                    Lattice_Nodes(tile) ? Danger_On(&lookout, tile).seen : 0;
            }
        }
        for (int tile = 0; tile < Lattice_TileCount(); tile++)
        {
            for (; seen[tile]; seen[tile] &= seen[tile] - 1)
            {
                counts[Nodes_First(tile, seen[tile])]++;
            }
        }
    }
    LIST_FREE(&guards);
    free(seen);
    return counts;
}

static void PaintFloors(sheet_t *sheet)
{
    uint8_t *counts = CountLooks();
    for (dot_t dot = {0, sheet->top}; dot.y < sheet->bottom; dot.y++)
    {
        for (dot.x = 0; dot.x < sheet->image.width; dot.x++)
        {
            const vec2_t place = Sheet_Place(sheet, dot);
            const int node = Lattice_NodeAt(place);
            int band = 0;
            while (node != NO_NODE && counts[node] > band_tops[band])
            {
                band++;
            }
            if (Space_Contains(sheet->space, place))
            {
                Image_Fill(&sheet->image, dot, 1, 1, band_paints[band]);
            }
        }
    }
    free(counts);
}

static void DrawTrail(sheet_t *sheet, const proof_t *proof, int width,
                      paint_t paint)
{
    for (int i = 1; i < proof->trail_count; i++)
    {
        const vec2_t *to = &proof->trail[i];
        if (Vec2_BoxDistance(to[-1], *to) < TELEPORT_JUMP)
        {
            Image_Line(&sheet->image, Sheet_Dot(sheet, to[-1]),
                       Sheet_Dot(sheet, *to), width, paint);
        }
    }
}

static void MarkWaits(sheet_t *sheet, const solution_t *solution, vec2_t place)
{
    for (const solver_move_t *move = solution->moves;
         move < solution->moves + solution->move_count; move++)
    {
        if (move->kind == MOVE_WALK || move->kind == MOVE_RUN)
        {
            place = (vec2_t){FIX(move->x), FIX(move->y)};
        }
        if (move->kind == MOVE_WAIT && move->tics >= LONG_WAIT)
        {
            Sheet_Sign(sheet, Sheet_Dot(sheet, place), SIGN_EMPTY);
        }
    }
}

int RouteMap_Draw(const solution_t *solution, const proof_t *proof,
                  const char *path)
{
    const bool found = solution->end == SEARCH_FOUND;
    const vec2_t start = Vec3_Flat(Inspect_Body(Inspect_Player()).place);
    guard_list_t guards = {0};
    Probe_Guards(&guards);
    Lattice_Build();
    Danger_Start();

    sheet_t sheet = Sheet_New(Terrain_Space(), Sheet_WholeMap(Terrain_Space()));
    PaintFloors(&sheet);
    Sheet_DrawLines(&sheet, false);
    DrawTrail(&sheet, proof, 5, PAINT_BLACK);
    DrawTrail(&sheet, proof, 3, PAINT_BLOCK);
    MarkWaits(&sheet, solution, start);
    for (int i = 0; i < guards.count; i++)
    {
        Sheet_Sign(&sheet, Sheet_Dot(&sheet, Mind_Place(&guards.items[i])),
                   SIGN_FULL);
    }
    LIST_FREE(&guards);
    for (int i = 0; !found && i < solution->bar_count; i++)
    {
        if (!solution->bars[i].passed)
        {
            Sheet_Sign(&sheet, Sheet_Dot(&sheet, solution->bars[i].place),
                       SIGN_HALF);
        }
    }
    Sheet_Sign(&sheet, Sheet_Dot(&sheet, start), SIGN_TARGET);
    Sheet_Sign(&sheet,
               Sheet_Dot(&sheet, found && proof->trail_count
                                     ? proof->trail[proof->trail_count - 1]
                                     : solution->farthest),
               SIGN_CROSS);

    char title[64];
    snprintf(title, sizeof(title), "%s: %s", proof->map,
             found ? "a way through, unseen" : "no way found");
    Sheet_Frame(&sheet, title);
    Sheet_Colours(&sheet, "How much of the time a player there is seen",
                  band_paints, band_labels, COUNT_OF(band_labels));
    Sheet_Key(&sheet, SIGN_TARGET, "player start");
    Sheet_Key(&sheet, SIGN_BLOCK, "route");
    Sheet_Key(&sheet, SIGN_EMPTY, "a wait");
    Sheet_Key(&sheet, SIGN_CROSS, found ? "goal" : "farthest place");
    Sheet_Key(&sheet, SIGN_FULL, "guard");
    Sheet_Key(&sheet, SIGN_DOOR, "shut door");
    if (!found)
    {
        Sheet_Key(&sheet, SIGN_HALF, "bars the way");
    }
    return Sheet_Save(&sheet, path);
}
