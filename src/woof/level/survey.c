#include "woof/level/survey.h"

#include "doomdata.h"
#include "doomstat.h"
#include "p_mobj.h"
#include "p_spec.h"
#include "p_tick.h"
#include "r_defs.h"
#include "r_state.h"

#include "base/list.h"
#include "space/map/plane.h"
#include "space/walk/closets.h"
#include "space/walk/steering.h"
#include "woof/level/specials.h"

#define DOOR_LIP FIX(4)
#define STEP_HEIGHT FIX(24)

typedef LIST(const mobj_t *) mobj_list_t;

static vec2_t Place(const vertex_t *vertex)
{
    return (vec2_t){vertex->x, vertex->y};
}

static int SectorIndex(const sector_t *sector)
{
    return sector ? (int)(sector - sectors) : MAP_NONE;
}

static uint32_t LineFlags(const line_t *line)
{
    uint32_t flags = 0;
    flags |= line->flags & ML_BLOCKING ? LINE_BLOCKS_ALL : 0;
    flags |= line->flags & ML_BLOCKMONSTERS ? LINE_BLOCKS_MONSTERS : 0;
    flags |= mbf21 && line->flags & ML_BLOCKLANDMONSTERS
                 ? LINE_BLOCKS_LAND_MONSTERS
                 : 0;
    flags |= line->flags & ML_SOUNDBLOCK ? LINE_BLOCKS_SOUND : 0;
    if (line->special && line->backsector)
    {
        flags |= Special_OpensDoor(line) ? LINE_OPENS_DOOR : 0;
        flags |= Special_CallsLift(line) ? LINE_CALLS_LIFT : 0;
        flags |= Special_CallsDoor(line) ? LINE_CALLS_DOOR : 0;
    }
    return flags;
}

static void SurveyLines(map_t *map)
{
    map->line_count = numlines;
    map->lines = Memory_Resize(NULL, numlines, sizeof(map_line_t));
    for (int i = 0; i < numlines; i++)
    {
        const line_t *line = &lines[i];
        map->lines[i] =
            (map_line_t){Place(line->v1), Place(line->v2),
                         (int)Int_Max(SectorIndex(line->frontsector), 0),
                         SectorIndex(line->backsector), LineFlags(line)};
    }
}

static int Child(int child)
{
    if (child == -1)
    {
        return MAP_LEAF(0);
    }
    return child & NF_SUBSECTOR ? MAP_LEAF((int)(child & ~NF_SUBSECTOR))
                                : child;
}

static void SurveyTree(map_t *map)
{
    map->node_count = numnodes;
    map->nodes = Memory_Resize(NULL, numnodes, sizeof(map_node_t));
    for (int i = 0; i < numnodes; i++)
    {
        const node_t *node = &nodes[i];
        map->nodes[i] =
            (map_node_t){{node->x, node->y},
                         {node->dx, node->dy},
                         {Child(node->children[0]), Child(node->children[1])}};
    }

    LIST(int32_t) edges = {0};
    LIST_RESERVE(&edges, numsegs);
    map->leaf_count = numsubsectors;
    map->leaves = Memory_Resize(NULL, numsubsectors, sizeof(map_leaf_t));
    for (int i = 0; i < numsubsectors; i++)
    {
        const subsector_t *subsector = &subsectors[i];
        const int first = edges.count;
        for (int n = 0; n < subsector->numlines; n++)
        {
            const line_t *line = segs[subsector->firstline + n].linedef;
            if (line)
            {
                LIST_PUSH(&edges, (int32_t)(line - lines));
            }
        }
        map->leaves[i] =
            (map_leaf_t){(int)Int_Max(SectorIndex(subsector->sector), 0), first,
                         edges.count - first};
    }
    map->edges = edges.items;
}

static mobj_list_t TeleportSpots(void)
{
    mobj_list_t spots = {0};
    for (thinker_t *thinker = thinkercap.next; thinker != &thinkercap;
         thinker = thinker->next)
    {
        const mobj_t *mobj = (const mobj_t *)thinker;
        if (thinker->function.p1 == (actionf_p1)P_MobjThinker
            && mobj->type == MT_TELEPORTMAN)
        {
            LIST_PUSH(&spots, mobj);
        }
    }
    return spots;
}

static bool SpotDestination(const line_t *line, const mobj_list_t *spots,
                            vec2_t *place)
{
    for (int s = -1; (s = P_FindSectorFromLineTag(line, s)) >= 0;)
    {
        for (int i = 0; i < spots->count; i++)
        {
            if (spots->items[i]->subsector->sector == &sectors[s])
            {
                *place = (vec2_t){spots->items[i]->x, spots->items[i]->y};
                return true;
            }
        }
    }
    return false;
}

static bool LineDestination(const line_t *line, vec2_t *place)
{
    for (int i = -1; (i = P_FindLineFromLineTag(line, i)) >= 0;)
    {
        if (&lines[i] != line && lines[i].backsector)
        {
            *place =
                Plane_Along(Place(lines[i].v1), Place(lines[i].v2), WHOLE / 2);
            return true;
        }
    }
    return false;
}

static void SurveyTeleports(map_t *map)
{
    mobj_list_t spots = TeleportSpots();
    LIST(map_teleport_t) teleports = {0};
    for (int i = 0; i < numlines; i++)
    {
        const teleport_kind_t kind =
            lines[i].special ? Special_Teleport(&lines[i]) : TELEPORT_NONE;
        map_teleport_t teleport = {.line = i};
        if (((kind == TELEPORT_TO_THING || kind == TELEPORT_BY_SWITCH)
             && SpotDestination(&lines[i], &spots, &teleport.destination))
            || (kind == TELEPORT_TO_LINE
                && LineDestination(&lines[i], &teleport.destination)))
        {
            map->lines[i].flags |= kind == TELEPORT_BY_SWITCH
                                       ? LINE_SWITCH_TELEPORTS
                                       : LINE_TELEPORTS;
            map->lines[i].flags |= Special_TeleportsMonstersOnly(&lines[i])
                                       ? LINE_MONSTERS_ONLY
                                       : 0;
            LIST_PUSH(&teleports, teleport);
        }
    }
    map->teleports = teleports.items;
    map->teleport_count = teleports.count;
    LIST_FREE(&spots);
}

static bool IsStillCalled(const map_t *map, const sector_t *door)
{
    const line_t tagged = {.tag = door->tag};
    for (int i = -1; (i = P_FindLineFromLineTag(&tagged, i)) >= 0;)
    {
        if (map->lines[i].flags & LINE_CALLS_DOOR)
        {
            return true;
        }
    }
    return false;
}

static void SurveyDoor(const map_t *map, sector_t *sector, map_sector_t *into)
{
    bool called = false;
    into->door = false;
    for (int i = 0; i < sector->linecount; i++)
    {
        const line_t *line = sector->lines[i];
        into->door |= line->backsector == sector
                      && map->lines[line - lines].flags & LINE_OPENS_DOOR;
        called |= (map->lines[line - lines].flags & LINE_OF_CALLED_DOOR) != 0;
    }
    into->door |= called && IsStillCalled(map, sector);
    into->door_top =
        into->door ? P_FindLowestCeilingSurrounding(sector) - DOOR_LIP : 0;
}

static const plat_t *RunningLift(const sector_t *sector)
{
    const plat_t *plat = sector->floordata;
    if (!plat || plat->thinker.function.p1 != (actionf_p1)T_PlatRaise)
    {
        return NULL;
    }
    const bool returns = plat->type != raiseAndChange
                         && plat->type != raiseToNearestAndChange
                         && plat->type != toggleUpDn;
    return returns ? plat : NULL;
}

// Whether a monster at the foot of a lift can cross this line.
static bool IsAtFoot(const line_t *line, const sector_t *lift, fix_t low)
{
    const vec2_t centre = {lift->soundorg.x, lift->soundorg.y};
    const vec2_t nearest =
        Plane_Along(Place(line->v1), Place(line->v2),
                    Plane_Nearest(Place(line->v1), Place(line->v2), centre));
    return Vec2_Distance(centre, nearest) <= CALL_RANGE
           && line->frontsector != lift && line->backsector != lift
           && Int_Max(line->frontsector->floorheight,
                      line->backsector->floorheight)
                  <= (int64_t)low + STEP_HEIGHT;
}

static void SurveyLift(const map_t *map, sector_t *sector, map_sector_t *into)
{
    const plat_t *plat = RunningLift(sector);
    into->lift = into->called_from_below = plat != NULL;
    if (plat)
    {
        into->lift_low = plat->low;
        into->lift_high = plat->high;
        return;
    }
    const line_t tagged = {.tag = sector->tag};
    for (int i = -1;
         sector->tag && (i = P_FindLineFromLineTag(&tagged, i)) >= 0;)
    {
        if (map->lines[i].flags & LINE_CALLS_LIFT)
        {
            into->lift = true;
            into->lift_high = sector->floorheight;
            into->lift_low = (fix_t)Int_Min(
                P_FindLowestFloorSurrounding(sector), sector->floorheight);
            into->called_from_below |=
                IsAtFoot(&lines[i], sector, into->lift_low);
        }
    }
}

void Survey_Sector(map_t *map, int index)
{
    sector_t *sector = &sectors[index];
    map_sector_t *into = &map->sectors[index];
    into->floor = &sector->floorheight;
    into->ceiling = &sector->ceilingheight;
    into->tag = sector->tag;
    SurveyDoor(map, sector, into);
    SurveyLift(map, sector, into);
}

map_t Survey_Map(void)
{
    map_t map = {.sector_count = numsectors,
                 .sectors = Memory_Allocate(numsectors, sizeof(map_sector_t))};
    SurveyLines(&map);
    SurveyTree(&map);
    SurveyTeleports(&map);
    for (int i = 0; i < numsectors; i++)
    {
        Survey_Sector(&map, i);
    }
    return map;
}

// Whether a monster at that side of a door has a straight way over the line.
static bool IsCalledFrom(space_t *space, int door, const map_line_t *side,
                         const map_line_t *caller)
{
    static const body_t monster = {.radius = FIX(16),
                                   .height = FIX(56),
                                   .step = STEP_HEIGHT,
                                   .stopped_by =
                                       LINE_BLOCKS_ALL | LINE_BLOCKS_MONSTERS};
    const fix_t gap = monster.radius * 3 / 2;
    const vec2_t place = Plane_Aside(
        side->from, side->to, Plane_Along(side->from, side->to, WHOLE / 2),
        side->back == door ? gap : -gap);
    fix_t nearest = CALL_RANGE;
    vec2_t over;
    return side->back != MAP_NONE
           && Body_FindCrossing(space, &monster, place, caller, &nearest,
                                &over);
}

void Survey_CalledDoors(space_t *space, map_t *map)
{
    for (int i = 0; i < numlines; i++)
    {
        for (int s = -1; map->lines[i].flags & LINE_CALLS_DOOR
                         && (s = P_FindSectorFromLineTag(&lines[i], s)) >= 0;)
        {
            for (int n = 0; n < sectors[s].linecount; n++)
            {
                map_line_t *side = &map->lines[sectors[s].lines[n] - lines];
                side->flags |= IsCalledFrom(space, s, side, &map->lines[i])
                                   ? LINE_OF_CALLED_DOOR
                                   : 0;
            }
            Survey_Sector(map, s);
            Space_SectorMoved(space, s);
        }
    }
}

bool Survey_HasTeleports(void)
{
    for (int i = 0; i < numlines; i++)
    {
        if (lines[i].special && Special_Teleport(&lines[i]) != TELEPORT_NONE)
        {
            return true;
        }
    }
    return false;
}

static bool *MovableSectors(void)
{
    bool *movable = Memory_Allocate(numsectors, sizeof(bool));
    for (const line_t *line = lines; line < lines + numlines; line++)
    {
        if (!Special_MovesSector(line))
        {
            continue;
        }
        if (Special_IsManual(line) && line->backsector)
        {
            movable[SectorIndex(line->backsector)] = true;
            continue;
        }
        for (int s = -1;
             line->tag && (s = P_FindSectorFromLineTag(line, s)) >= 0;)
        {
            movable[s] = true;
        }
    }
    return movable;
}

bool *Survey_Closets(space_t *space)
{
    const map_t *map = Space_Map(space);
    LIST(vec2_t) entrances = {0};
    for (int i = 0; i < MAXPLAYERS; i++)
    {
        if (playerstarts[i].type)
        {
            LIST_PUSH(&entrances,
                      (vec2_t){FIX(playerstarts[i].x), FIX(playerstarts[i].y)});
        }
    }
    for (int i = 0; i < map->teleport_count; i++)
    {
        LIST_PUSH(&entrances, map->teleports[i].destination);
    }
    bool *movable = MovableSectors();
    const closet_clues_t clues = {entrances.items, entrances.count, movable};
    bool *closets = Closets_Find(space, &clues);
    free(movable);
    LIST_FREE(&entrances);
    return closets;
}
