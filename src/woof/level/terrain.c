#include "woof/level/terrain.h"

#include "doomstat.h"
#include "p_mobj.h"
#include "r_defs.h"
#include "r_state.h"

#include "base/list.h"
#include "space/walk/route.h"
#include "woof/core/lifecycle.h"
#include "woof/level/hooks.h"
#include "woof/level/props.h"
#include "woof/level/survey.h"
#include "woof/object/definitions.h"
#include "woof/object/hooks.h"

#define SPENT_WITH_SPECIAL (LINE_OPENS_DOOR | LINE_CALLS_LIFT | LINE_TELEPORTS)

static space_t *space;
static map_t map; // its arrays are the space's
static bool *closets;

static LIST(int32_t) moved;         // sectors that the space has yet to hear of
static bool *is_moved;              // by sector
static LIST(int32_t) special_lines; // some work only once

static void DropSpace(void)
{
    Props_Follow(NULL);
    Space_Free(space);
    space = NULL;
    free(is_moved);
    is_moved = NULL;
    moved.count = special_lines.count = 0;
}

static void BuildSpace(void)
{
    map = Survey_Map();
    space = Space_Build(&map);
    is_moved = Memory_Allocate(map.sector_count, sizeof(bool));
    for (int i = 0; i < map.line_count; i++)
    {
        if (map.lines[i].flags & SPENT_WITH_SPECIAL)
        {
            LIST_PUSH(&special_lines, i);
        }
    }
    Props_Follow(space);
}

void ES_SectorMoving(sector_t *sector)
{
    const int index = (int)(sector - sectors);
    if (space && !is_moved[index])
    {
        is_moved[index] = true;
        LIST_PUSH(&moved, index);
    }
}

static void ReportMoves(void)
{
    for (int i = 0; i < moved.count; i++)
    {
        is_moved[moved.items[i]] = false;
        Survey_Sector(&map, moved.items[i]);
        Space_SectorMoved(space, moved.items[i]);
    }
    moved.count = 0;
}

space_t *Terrain_Space(void)
{
    if (!space)
    {
        BuildSpace();
    }
    ReportMoves();
    return space;
}

space_t *Terrain_FreshSpace(void)
{
    static int fresh_at = -1;
    if (space && fresh_at != gametic)
    {
        for (int i = 0; i < special_lines.count; i++)
        {
            if (!lines[special_lines.items[i]].special)
            {
                map.lines[special_lines.items[i]].flags &= ~SPENT_WITH_SPECIAL;
            }
        }
        Props_Refresh();
    }
    fresh_at = gametic;
    return Terrain_Space();
}

body_t Terrain_Body(const mobj_t *mobj)
{
    body_t body = {.radius = mobj->radius,
                   .height = mobj->height,
                   .step = ES_StepHeight(mobj),
                   .flies = mobj->flags & MF_FLOAT,
                   .opens_doors = ES_UsesLines(mobj),
                   .teleports = true,
                   .stopped_by = LINE_BLOCKS_ALL};
    if (!(mobj->flags & MF_FRIEND) && !mobj->player)
    {
        body.stopped_by |=
            LINE_BLOCKS_MONSTERS | (body.flies ? 0 : LINE_BLOCKS_LAND_MONSTERS);
    }
    return body;
}

bool Terrain_InCloset(const mobj_t *mobj)
{
    return closets && closets[mobj->subsector - subsectors];
}

void Terrain_FindClosets(void)
{
    if (!closets && Survey_HasTeleports())
    {
        closets = Survey_Closets(Terrain_Space());
    }
}

static void LevelEnding(void)
{
    DropSpace();
    free(closets);
    closets = NULL;
}

static void LevelReady(void)
{
    if (Definitions_HaveSenses())
    {
        Terrain_FindClosets();
    }
}

// The space is built and brought up to date at fixed moments, so that it makes
// no difference whether the overlay has asked for it in between.
static void BeforeThinkers(void)
{
    if (Definitions_HaveSenses())
    {
        Route_RenewBudget(Terrain_Space());
    }
}

// Every load removes the player, also that of a stock save, which has no sync.
static void MobjRemoved(mobj_t *mobj)
{
    if (space && mobj->player)
    {
        DropSpace();
    }
    Props_Removed(mobj);
}

// Nothing is saved: the space is made again from the restored level.
static void Sync(stream_t *stream)
{
    if (stream->reading)
    {
        DropSpace();
    }
}

void Terrain_Start(void)
{
    static const lifecycle_t part = {.level_ending = LevelEnding,
                                     .level_ready = LevelReady,
                                     .mobj_spawned = Props_Spawned,
                                     .mobj_removed = MobjRemoved,
                                     .before_thinkers = BeforeThinkers,
                                     .tic_ended = ReportMoves,
                                     .sync = Sync};
    Lifecycle_Join(&part);
}
