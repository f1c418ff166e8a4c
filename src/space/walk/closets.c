// From each teleport line, a breadth-first search runs backwards over the ways
// that lead to it. If it meets no entrance, all that it covered is a closet.

#include "space/walk/closets.h"

#include "space/map/internal.h"
#include "space/walk/sweep.h"

#define PLAYER_RADIUS FIX(16)
#define PLAYER_HEIGHT FIX(56)
#define PLAYER_STEP FIX(24)
#define PEN_REACH FIX(1024)

typedef struct
{
    int32_t cell;
    int32_t toward_line; // the entry before
} queued_cell_t;

typedef struct
{
    space_t *space;
    const bool *movable;
    bool *closet, *in_play, *queued; // by cell
    bool pen;                        // which of the two it is looking for
    vec2_t seed;                     // on the teleport line
    LIST(queued_cell_t) queue;
    LIST(const portal_t *) teleports; // as entered from the front
} finder_t;

// Room to spare in the middle, as there mostly is, settles it.
static bool HasWayThrough(space_t *space, const body_t *body,
                          const portal_t *portal)
{
    body_t fatter = *body;
    fatter.radius += FIX_ONE / 16;
    const stretch_t *stretches;
    return Clearance_IsEnough(
               space, &fatter, AS_PLANNED,
               Plane_Along(portal->left, portal->right, WHOLE / 2))
           || Sweep_FreeStretches(space, body, portal->left, portal->right,
                                  &stretches)
                  > 0;
}

// Only walls narrow the way: heights are judged apart, as they may change.
static bool IsWideEnough(space_t *space, const portal_t *portal)
{
    static const body_t ghost = {.radius = PLAYER_RADIUS - FIX_ONE / 2,
                                 .height = INT32_MIN,
                                 .flies = true,
                                 .stopped_by = LINE_BLOCKS_ALL};
    return HasWayThrough(space, &ghost, portal);
}

static bool LeadsIn(const finder_t *finder, const portal_t *out)
{
    const int inner = out->from_sector;
    const int outer = out->to_sector;
    const map_sector_t *in = &finder->space->map.sectors[inner];
    const map_sector_t *from = &finder->space->map.sectors[outer];
    const bool passable =
        finder->movable[inner] || finder->movable[outer]
        || (Sector_Opening(in, from) >= PLAYER_HEIGHT
            && (int64_t)*in->floor - *from->floor <= PLAYER_STEP);
    return passable && IsWideEnough(finder->space, out);
}

static bool LeadsOutOfPen(const finder_t *finder, const portal_t *out)
{
    static const body_t monster = {.radius = PLAYER_RADIUS,
                                   .height = PLAYER_HEIGHT,
                                   .step = PLAYER_STEP,
                                   .opens_doors = true,
                                   .stopped_by = LINE_BLOCKS_ALL
                                                 | LINE_BLOCKS_MONSTERS
                                                 | LINE_BLOCKS_LAND_MONSTERS};
    return HasWayThrough(finder->space, &monster, out);
}

static void Enqueue(finder_t *finder, int cell, int toward_line)
{
    finder->queued[cell] = true;
    LIST_PUSH(&finder->queue, (queued_cell_t){cell, toward_line});
}

// Returns the entry at which the search met the playing area, or MAP_NONE.
static int SearchBack(finder_t *finder)
{
    for (int at = 0; at < finder->queue.count; at++)
    {
        const int cell = finder->queue.items[at].cell;
        if (finder->in_play[cell])
        {
            return at;
        }
        const portal_t *portals;
        const int count = Space_Portals(finder->space, cell, &portals);
        for (int i = 0; i < count; i++)
        {
            const int next = portals[i].cell;
            if (finder->queued[next] || finder->closet[next]
                || !(finder->pen ? LeadsOutOfPen : LeadsIn)(finder,
                                                            &portals[i]))
            {
                continue;
            }
            if (finder->pen
                && Vec2_Distance(finder->seed, portals[i].left) > PEN_REACH)
            {
                return at;
            }
            Enqueue(finder, next, at);
        }
    }
    return MAP_NONE;
}

static void Examine(finder_t *finder, const portal_t *teleport)
{
    finder->seed = teleport->left;
    finder->queue.count = 0;
    Enqueue(finder, Portal_From(finder->space, teleport), MAP_NONE);
    const int met = SearchBack(finder);
    for (int at = met; at != MAP_NONE; at = finder->queue.items[at].toward_line)
    {
        finder->in_play[finder->queue.items[at].cell] = true;
    }
    for (int at = 0; at < finder->queue.count; at++)
    {
        finder->queued[finder->queue.items[at].cell] = false;
        finder->closet[finder->queue.items[at].cell] |= met == MAP_NONE;
    }
}

static void ListTeleports(finder_t *finder)
{
    const space_t *space = finder->space;
    const portal_t *end =
        space->portals + space->first_portal[space->map.leaf_count];
    for (const portal_t *portal = space->portals; portal < end; portal++)
    {
        // Most portals fail, so this is written to need no guess at a branch.
        const uint32_t flags =
            space->map.lines[portal->line * portal->leaves_front].flags
            * portal->leaves_front;
        if ((flags & (LINE_TELEPORTS | LINE_BLOCKS_MONSTERS)) == LINE_TELEPORTS)
        {
            LIST_PUSH(&finder->teleports, portal);
        }
    }
}

// From the cells in front of the teleport lines, where a body can get to them.
static void ExamineFronts(finder_t *finder)
{
    space_t *space = finder->space;
    for (int i = 0; i < finder->teleports.count; i++)
    {
        const portal_t *portal = finder->teleports.items[i];
        const int cell = Portal_From(space, portal);
        if ((!finder->pen
             || space->map.lines[portal->line].flags & LINE_MONSTERS_ONLY)
            && !finder->closet[cell] && !finder->in_play[cell]
            && IsWideEnough(space, portal))
        {
            Examine(finder, portal);
        }
    }
}

static void FindAll(finder_t *finder, const closet_clues_t *clues, bool pen)
{
    finder->pen = pen;
    finder->in_play =
        Memory_Allocate(finder->space->map.leaf_count, sizeof(bool));
    for (int i = 0; i < clues->entrance_count; i++)
    {
        finder->in_play[Space_CellAt(finder->space, clues->entrances[i])] =
            true;
    }
    ExamineFronts(finder);
    free(finder->in_play);
}

bool *Closets_Find(space_t *space, const closet_clues_t *clues)
{
    const int cells = space->map.leaf_count;
    finder_t finder = {.space = space,
                       .movable = clues->movable,
                       .closet = Memory_Allocate(cells, sizeof(bool)),
                       .queued = Memory_Allocate(cells, sizeof(bool))};
    ListTeleports(&finder);
    FindAll(&finder, clues, false);
    FindAll(&finder, clues, true);
    free(finder.queued);
    LIST_FREE(&finder.queue);
    LIST_FREE(&finder.teleports);
    return finder.closet;
}
