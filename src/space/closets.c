// From each teleport line, a flood runs backwards over the ways that lead to
// it. If it meets no entrance, all that it covered is a closet.

#include "space/closets.h"

#include "space/internal.h"
#include "space/sweep.h"

#define PLAYER_RADIUS FIX(16)
#define PLAYER_HEIGHT FIX(56)
#define PLAYER_STEP FIX(24)

typedef struct
{
    int32_t cell;
    int32_t toward_line; // the entry before
} entry_t;

typedef struct
{
    space_t *space;
    const bool *movable;
    bool *closet, *in_play, *queued; // by cell
    LIST(entry_t) queue;
} finder_t;

// Only walls narrow the way: heights are judged apart, as they may change.
static bool IsWideEnough(space_t *space, const portal_t *portal)
{
    static const body_t ghost = {.radius = PLAYER_RADIUS - FIX_ONE / 2,
                                 .height = INT32_MIN,
                                 .flies = true,
                                 .stopped_by = LINE_BLOCKS_ALL};
    const stretch_t *stretches;
    return Sweep_FreeStretches(space, &ghost, portal->left, portal->right,
                               &stretches)
           > 0;
}

static bool LeadsIn(const finder_t *finder, const portal_t *out)
{
    int inner;
    int outer;
    Portal_Sectors(finder->space, out, &inner, &outer);
    const map_sector_t *in = &finder->space->map.sectors[inner];
    const map_sector_t *from = &finder->space->map.sectors[outer];
    const bool passable =
        finder->movable[inner] || finder->movable[outer]
        || (Sector_Opening(in, from) >= PLAYER_HEIGHT
            && (int64_t)*in->floor - *from->floor <= PLAYER_STEP);
    return passable && IsWideEnough(finder->space, out);
}

static void Enqueue(finder_t *finder, int cell, int toward_line)
{
    finder->queued[cell] = true;
    LIST_PUSH(&finder->queue, (entry_t){cell, toward_line});
}

// Returns the entry at which the flood met the playing area, or MAP_NONE.
static int FloodBack(finder_t *finder)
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
            if (!finder->queued[next] && !finder->closet[next]
                && LeadsIn(finder, &portals[i]))
            {
                Enqueue(finder, next, at);
            }
        }
    }
    return MAP_NONE;
}

static void Examine(finder_t *finder, int cell)
{
    finder->queue.count = 0;
    Enqueue(finder, cell, MAP_NONE);
    const int met = FloodBack(finder);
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

// The cells in front of the teleport lines, where a body can get to the line.
static void ExamineFronts(finder_t *finder)
{
    space_t *space = finder->space;
    for (int i = 0; i < space->first_portal[space->map.leaf_count]; i++)
    {
        const portal_t *portal = &space->portals[i];
        const map_line_t *line =
            portal->line == MAP_NONE ? NULL : &space->map.lines[portal->line];
        if (line && line->flags & LINE_TELEPORTS
            && Portal_LeavesFront(portal, line)
            && !finder->closet[Portal_From(space, portal)]
            && IsWideEnough(space, portal))
        {
            Examine(finder, Portal_From(space, portal));
        }
    }
}

bool *Closets_Find(space_t *space, const closet_clues_t *clues)
{
    const int cells = space->map.leaf_count;
    finder_t finder = {.space = space,
                       .movable = clues->movable,
                       .closet = Memory_Allocate(cells, sizeof(bool)),
                       .in_play = Memory_Allocate(cells, sizeof(bool)),
                       .queued = Memory_Allocate(cells, sizeof(bool))};
    for (int i = 0; i < clues->entrance_count; i++)
    {
        finder.in_play[Space_CellAt(space, clues->entrances[i])] = true;
    }
    ExamineFronts(&finder);
    free(finder.in_play);
    free(finder.queued);
    LIST_FREE(&finder.queue);
    return finder.closet;
}
