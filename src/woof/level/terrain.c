// Keeps the space in step with the level: its moving sectors, its spent lines
// and its props, which are the solid decorations.
//
// From edition 2 a load does not build the space again. It keeps that of the
// level's start, and repeats the changes in their order, so that the space of a
// loaded game is the very one that was saved.

#include "woof/level/terrain.h"

#include <assert.h>

#include "doomstat.h"
#include "info.h"
#include "p_mobj.h"
#include "p_spec.h"
#include "p_tick.h"
#include "r_defs.h"
#include "r_state.h"

#include "base/edition.h"
#include "base/list.h"
#include "space/sound/sound.h"
#include "space/walk/regions.h"
#include "space/walk/route.h"
#include "space/walk/splitting.h"
#include "woof/core/lifecycle.h"
#include "woof/level/hooks.h"
#include "woof/level/survey.h"
#include "woof/object/definitions.h"
#include "woof/object/hooks.h"

#define SPENT_WITH_SPECIAL                                                     \
    (LINE_OPENS_DOOR | LINE_CALLS_LIFT | LINE_TELEPORTS | LINE_CALLS_DOOR      \
     | LINE_SWITCH_TELEPORTS)

#define WIDEST_PROP FIX(1024) // radius

// With more cells than this, regions are too much work to find within a tic.
#define MANY_CELLS 3000

typedef struct
{
    const mobj_t *mobj; // NULL once it is removed
    vec2_t place;
    fix_t radius;
    int32_t number; // in the space; MAP_NONE while it is not solid
    int32_t turn;   // at which it was last added to the space
} level_prop_t;

// A sector's first move, or the adding of a prop.
typedef struct
{
    int32_t turn;
    int32_t sector; // or the complement of a prop's index
} level_change_t;

typedef struct
{
    bool unreported, has_moved;
} sector_moves_t;

// All that a space follows. All zeros has none.
typedef struct
{
    space_t *space;
    map_t map;             // its arrays are the space's
    bool loading;          // the level's objects are being replaced
    int32_t fresh_at;      // the gametic of its last catching up, plus 1
    int32_t turns;         // counts the changes
    sector_moves_t *moves; // by sector
    LIST(int32_t)
    unreported; // sectors that have moved since the space was told
    LIST(level_change_t) first_moves;
    LIST(int32_t) special_lines; // some work only once
    LIST(int32_t) spent_lines;
    LIST(level_prop_t) props; // in the order of the thinkers
    int last_removed;         // of the props
    LIST(vec2_t) arrivals;    // teleport destinations, from west to east
} terrain_t;

static terrain_t terrain;
static bool *closets; // by cell; they outlast edition 1's loads

// Solid, and with no way to walk off.
static bool IsPropClass(const mobjinfo_t *info)
{
    return (info->flags & (MF_SOLID | MF_NOBLOCKMAP | MF_MISSILE)) == MF_SOLID
           && info->seestate == S_NULL && info != &mobjinfo[MT_PLAYER];
}

// Start with NULL, which also ends them.
static mobj_t *NextMobj(const mobj_t *after)
{
    thinker_t *thinker = after ? after->thinker.next : thinkercap.next;
    while (thinker != &thinkercap
           && thinker->function.p1 != (actionf_p1)P_MobjThinker)
    {
        thinker = thinker->next;
    }
    return thinker == &thinkercap ? NULL : (mobj_t *)thinker;
}

static void AddProp(level_prop_t *prop)
{
    assert(prop->number == MAP_NONE);
    prop->number = Space_AddProp(terrain.space, prop->place, prop->radius);
}

static void WithdrawProp(level_prop_t *prop)
{
    if (prop->number != MAP_NONE)
    {
        Space_RemoveProp(terrain.space, prop->number);
        prop->number = MAP_NONE;
    }
}

// It may have been pushed, or have stopped being solid.
static void RefreshProp(level_prop_t *prop)
{
    const mobj_t *mobj = prop->mobj;
    const vec2_t place = {mobj->x, mobj->y};
    const bool solid = mobj->flags & MF_SOLID;
    if (!solid || !Vec2_Equal(place, prop->place))
    {
        WithdrawProp(prop);
    }
    if (solid && prop->number == MAP_NONE)
    {
        prop->place = place;
        prop->radius = Edition_Has(2)
                           ? (fix_t)Int_Clamp(mobj->radius, 0, WIDEST_PROP)
                           : mobj->radius;
        prop->turn = terrain.turns++;
        AddProp(prop);
    }
}

static void RefreshProps(void)
{
    int kept = 0;
    for (int i = 0; i < terrain.props.count; i++)
    {
        if (terrain.props.items[i].mobj)
        {
            RefreshProp(&terrain.props.items[i]);
            terrain.props.items[kept++] = terrain.props.items[i];
        }
    }
    terrain.props.count = kept;
}

// None is in the space yet.
static void ListProps(void)
{
    terrain.props.count = 0;
    for (const mobj_t *mobj = NULL; (mobj = NextMobj(mobj));)
    {
        if (IsPropClass(mobj->info))
        {
            LIST_PUSH(&terrain.props,
                      (level_prop_t){.mobj = mobj, .number = MAP_NONE});
        }
    }
}

static void MobjSpawned(mobj_t *mobj)
{
    if (terrain.space && !terrain.loading && IsPropClass(mobj->info))
    {
        LIST_PUSH(&terrain.props,
                  (level_prop_t){.mobj = mobj, .number = MAP_NONE});
        RefreshProp(&terrain.props.items[terrain.props.count - 1]);
    }
}

// Many that go at once mostly go in order.
static void ForgetProp(const mobj_t *mobj)
{
    for (int i = 0; i < terrain.props.count; i++)
    {
        const int index = (terrain.last_removed + i) % terrain.props.count;
        if (terrain.props.items[index].mobj == mobj)
        {
            WithdrawProp(&terrain.props.items[index]);
            terrain.props.items[index].mobj = NULL;
            terrain.last_removed = index;
            return;
        }
    }
}

static void SplitCrowdedLeaves(void)
{
    leaf_prop_t *props =
        Memory_Resize(NULL, terrain.props.count, sizeof(*props));
    for (int i = 0; i < terrain.props.count; i++)
    {
        const mobj_t *mobj = terrain.props.items[i].mobj;
        props[i] = (leaf_prop_t){{mobj->x, mobj->y},
                                 (int32_t)(mobj->subsector - subsectors)};
    }
    Map_SplitCrowdedLeaves(&terrain.map, props, terrain.props.count);
    free(props);
}

static int ComparePlaces(const void *a, const void *b)
{
    return Vec2_Compare(*(const vec2_t *)a, *(const vec2_t *)b);
}

// Many lines may lead to one place.
static void ListArrivals(void)
{
    const int count = terrain.map.teleport_count;
    vec2_t *places = LIST_RESERVE(&terrain.arrivals, count);
    for (int i = 0; i < count; i++)
    {
        places[i] = terrain.map.teleports[i].destination;
    }
    qsort(places, count, sizeof(*places), ComparePlaces);
    for (int i = 0; i < count; i++)
    {
        if (i == 0 || !Vec2_Equal(places[i], places[i - 1]))
        {
            places[terrain.arrivals.count++] = places[i];
        }
    }
}

static void DropSpace(void)
{
    Space_Free(terrain.space);
    free(terrain.moves);
    LIST_FREE(&terrain.unreported);
    LIST_FREE(&terrain.first_moves);
    LIST_FREE(&terrain.special_lines);
    LIST_FREE(&terrain.spent_lines);
    LIST_FREE(&terrain.props);
    LIST_FREE(&terrain.arrivals);
    terrain = (terrain_t){0};
}

static void BuildSpace(void)
{
    terrain.map = Survey_Map();
    ListProps();
    if (Corrected(CORRECT_ROUTE_WORK))
    {
        SplitCrowdedLeaves();
    }
    terrain.space = Space_Build(&terrain.map);
    terrain.map = *Space_Map(terrain.space);
    terrain.moves = Memory_Allocate(numsectors, sizeof(sector_moves_t));
    for (int i = 0; i < terrain.map.line_count; i++)
    {
        if (terrain.map.lines[i].flags & SPENT_WITH_SPECIAL)
        {
            LIST_PUSH(&terrain.special_lines, i);
        }
    }
    Survey_CalledDoors(terrain.space, &terrain.map);
    if (Edition_Has(2))
    {
        Regions_Begin(terrain.space);
    }
    ListArrivals();
    RefreshProps();
}

static void NoteMove(int sector)
{
    if (!terrain.moves[sector].unreported)
    {
        terrain.moves[sector].unreported = true;
        LIST_PUSH(&terrain.unreported, sector);
    }
}

void ES_SectorMoving(sector_t *sector)
{
    if (terrain.space)
    {
        NoteMove((int)(sector - sectors));
    }
}

static void ReportMoves(void)
{
    for (int i = 0; i < terrain.unreported.count; i++)
    {
        const int sector = terrain.unreported.items[i];
        if (!terrain.moves[sector].has_moved)
        {
            LIST_PUSH(&terrain.first_moves,
                      (level_change_t){terrain.turns++, sector});
        }
        terrain.moves[sector] = (sector_moves_t){.has_moved = true};
        Survey_Sector(&terrain.map, sector);
        Space_SectorMoved(terrain.space, sector);
    }
    terrain.unreported.count = 0;
}

static void Spend(int line)
{
    terrain.map.lines[line].flags &= ~SPENT_WITH_SPECIAL;
    LIST_PUSH(&terrain.spent_lines, line);
}

// What was worked out round such a line, or from it, is out of date.
static void NoteSpentLines(void)
{
    for (int i = 0; i < terrain.special_lines.count; i++)
    {
        const int index = terrain.special_lines.items[i];
        const line_t *line = &lines[index];
        const uint32_t flags = terrain.map.lines[index].flags;
        if (line->special || !(flags & SPENT_WITH_SPECIAL))
        {
            continue;
        }
        Spend(index);
        if (!Corrected(CORRECT_ROUTE_WORK))
        {
            continue;
        }
        NoteMove(terrain.map.lines[index].front);
        for (int s = -1; flags & (LINE_CALLS_DOOR | LINE_CALLS_LIFT)
                         && (s = P_FindSectorFromLineTag(line, s)) >= 0;)
        {
            NoteMove(s);
        }
    }
}

static void BeginLoad(void)
{
    for (int i = 0; i < terrain.props.count; i++)
    {
        WithdrawProp(&terrain.props.items[i]);
    }
    terrain.props.count = 0;
    terrain.loading = true;
}

// Catches up with whatever the save did not tell: all, if it is a stock one.
static void EndLoad(bool knows_props)
{
    terrain.loading = false;
    terrain.fresh_at = 0;
    for (int i = 0; i < numsectors; i++)
    {
        if (!terrain.moves[i].has_moved
            && Regions_SectorDiffers(terrain.space, i))
        {
            NoteMove(i);
        }
    }
    if (!knows_props)
    {
        ListProps();
        RefreshProps();
    }
}

space_t *Terrain_Space(void)
{
    if (!terrain.space)
    {
        BuildSpace();
    }
    if (terrain.loading)
    {
        EndLoad(false);
    }
    ReportMoves();
    return terrain.space;
}

space_t *Terrain_PeekSpace(void)
{
    return terrain.loading ? NULL : terrain.space;
}

space_t *Terrain_FreshSpace(void)
{
    Terrain_Space();
    if (terrain.fresh_at != gametic + 1)
    {
        terrain.fresh_at = gametic + 1;
        NoteSpentLines();
        RefreshProps();
    }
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

bool Terrain_IsNearArrival(vec2_t place, int64_t distance)
{
    Terrain_Space();
    const vec2_t *arrivals = terrain.arrivals.items;
    int first = 0;
    for (int end = terrain.arrivals.count; first < end;)
    {
        const int middle = (first + end) / 2;
        if (arrivals[middle].x < place.x - distance)
        {
            first = middle + 1;
        }
        else
        {
            end = middle;
        }
    }
    for (int i = first;
         i < terrain.arrivals.count && arrivals[i].x <= place.x + distance; i++)
    {
        if (Vec2_BoxDistance(place, arrivals[i]) < distance)
        {
            return true;
        }
    }
    return false;
}

// A subsector may have been split into several cells.
bool Terrain_InCloset(const mobj_t *mobj)
{
    return closets
           && closets[terrain.map.leaf_count > numsubsectors
                          ? Space_CellAt(terrain.space,
                                         (vec2_t){mobj->x, mobj->y})
                          : mobj->subsector - subsectors];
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

static void FindRegions(space_t *space)
{
    for (const mobj_t *mobj = NULL; (mobj = NextMobj(mobj));)
    {
        if (mobj->flags & MF_COUNTKILL && mobj->info->seestate != S_NULL)
        {
            const body_t body = Terrain_Body(mobj);
            Region_Of(Navmesh_For(space, &body), 0);
        }
    }
}

static void LevelReady(void)
{
    if (!Definitions_HaveSenses())
    {
        return;
    }
    Terrain_FindClosets();
    if (Edition_Has(2) && Space_Map(Terrain_Space())->leaf_count > MANY_CELLS)
    {
        FindRegions(terrain.space);
        Sound_Prepare(terrain.space);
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

static void TicEnded(void)
{
    if (terrain.space)
    {
        ReportMoves();
        Route_EndTic(terrain.space);
    }
}

// Every load removes the player, also that of a stock save, which has no sync.
static void MobjRemoved(mobj_t *mobj)
{
    if (terrain.space && mobj->player)
    {
        (Edition_Has(2) ? BeginLoad : DropSpace)();
    }
    else if (terrain.space && IsPropClass(mobj->info))
    {
        ForgetProp(mobj);
    }
}

static void SyncSpentLines(stream_t *stream)
{
    int32_t count = terrain.spent_lines.count;
    Stream_Count(stream, &count);
    for (int i = 0; i < count && !stream->failed; i++)
    {
        int32_t line = stream->reading ? 0 : terrain.spent_lines.items[i];
        Stream_Range(stream, &line, 0, numlines - 1);
        if (stream->reading)
        {
            Spend(line);
        }
    }
}

// A door's or lift's heights were those round it when it last moved.
static void SyncMoves(stream_t *stream)
{
    int32_t count = terrain.first_moves.count;
    Stream_Count(stream, &count);
    for (int i = 0; i < count && !stream->failed; i++)
    {
        level_change_t move = stream->reading ? (level_change_t){0}
                                              : terrain.first_moves.items[i];
        Stream_Range(stream, &move.turn, 0, terrain.turns);
        Stream_Range(stream, &move.sector, 0, numsectors - 1);
        map_sector_t *sector = &terrain.map.sectors[move.sector];
        Stream_Bool(stream, &sector->door);
        Stream_Int(stream, &sector->door_top);
        Stream_Bool(stream, &sector->lift);
        Stream_Bool(stream, &sector->called_from_below);
        Stream_Int(stream, &sector->lift_low);
        Stream_Int(stream, &sector->lift_high);
        if (stream->reading && !terrain.moves[move.sector].has_moved)
        {
            terrain.moves[move.sector].has_moved = true;
            LIST_PUSH(&terrain.first_moves, move);
        }
    }
}

// A prop that is not in the space has no turn.
static void SyncProp(stream_t *stream, level_prop_t *prop)
{
    int32_t turn = prop->number == MAP_NONE ? MAP_NONE : prop->turn;
    Stream_Range(stream, &turn, MAP_NONE, terrain.turns);
    prop->turn = turn;
    if (turn != MAP_NONE)
    {
        Stream_Vec2(stream, &prop->place);
        Stream_Range(stream, &prop->radius, 0, WIDEST_PROP);
    }
}

// False if they are not the props that were saved, as after a change to a mod.
static bool SyncProps(stream_t *stream)
{
    int32_t live = 0;
    for (int i = 0; i < terrain.props.count; i++)
    {
        live += terrain.props.items[i].mobj != NULL;
    }
    int32_t count = live;
    Stream_Count(stream, &count);
    for (int i = 0; count == live && i < terrain.props.count; i++)
    {
        if (terrain.props.items[i].mobj)
        {
            SyncProp(stream, &terrain.props.items[i]);
        }
    }
    for (int i = 0; count != live && i < count; i++)
    {
        SyncProp(stream, &(level_prop_t){.number = MAP_NONE});
    }
    return count == live;
}

static int CompareTurns(const void *a, const void *b)
{
    const level_change_t *one = a, *other = b;
    return one->turn != other->turn
               ? one->turn - other->turn
               : (one->sector > other->sector) - (one->sector < other->sector);
}

// Their order is that in which a sweep meets things, and so decides its work.
static void RepeatChanges(bool knows_props)
{
    LIST(level_change_t) changes = {0};
    LIST_RESERVE(&changes, 1);
    for (int i = 0; i < terrain.first_moves.count; i++)
    {
        LIST_PUSH(&changes, terrain.first_moves.items[i]);
    }
    for (int i = 0; knows_props && i < terrain.props.count; i++)
    {
        if (terrain.props.items[i].turn != MAP_NONE)
        {
            LIST_PUSH(&changes,
                      (level_change_t){terrain.props.items[i].turn, ~i});
        }
    }
    qsort(changes.items, changes.count, sizeof(level_change_t), CompareTurns);
    for (int i = 0; i < changes.count; i++)
    {
        const int sector = changes.items[i].sector;
        if (sector >= 0)
        {
            Space_SectorMoved(terrain.space, sector);
        }
        else
        {
            AddProp(&terrain.props.items[~sector]);
        }
    }
    LIST_FREE(&changes);
}

static void SyncSpace(stream_t *stream)
{
    if (!terrain.space)
    {
        BuildSpace();
    }
    if (stream->reading)
    {
        BeginLoad();
        ListProps();
    }
    else if (terrain.loading)
    {
        Terrain_Space();
    }
    Stream_Range(stream, &terrain.turns, 0, INT32_MAX / 2);
    SyncSpentLines(stream);
    SyncMoves(stream);
    const bool knows_props = SyncProps(stream);
    if (stream->reading)
    {
        RepeatChanges(knows_props);
        EndLoad(knows_props);
    }
    Route_Sync(stream, terrain.space);
}

// Edition 1 saves nothing, and makes the space again from the restored level.
static void Sync(stream_t *stream)
{
    if (!Edition_Has(2))
    {
        if (stream->reading)
        {
            DropSpace();
        }
        return;
    }
    bool in_use = Definitions_HaveSenses();
    Stream_Bool(stream, &in_use);
    if (in_use)
    {
        SyncSpace(stream);
    }
}

void Terrain_Start(void)
{
    static const lifecycle_t part = {.level_ending = LevelEnding,
                                     .level_ready = LevelReady,
                                     .mobj_spawned = MobjSpawned,
                                     .mobj_removed = MobjRemoved,
                                     .before_thinkers = BeforeThinkers,
                                     .tic_ended = TicEnded,
                                     .sync = Sync};
    Lifecycle_Join(&part);
}
