#include "woof/core/shortcuts/blocks.h"

#include "doomstat.h"
#include "m_bbox.h"
#include "p_map.h"
#include "p_maputl.h"
#include "p_mobj.h"
#include "p_setup.h"
#include "r_defs.h"
#include "r_main.h"
#include "r_state.h"

#include "base/list.h"
#include "woof/core/shortcuts/hooks.h"

extern mobj_t *tmthing;
extern fixed_t tmx, tmy;

// A box's edges are rounded into four lanes of a word, so that one subtraction
// compares them all. The top bit of each lane takes the borrow.
#define LANE_BITS 16
#define BORROWS 0x8000800080008000

// A block's lines lie side by side, so that a miss reads nothing else.
typedef struct
{
    uint64_t low_edges;
    line_t *line;
} bounds_t;

typedef struct
{
    int first, end; // in `bounds`; `end` is 0 until the block is first walked
} block_t;

static LIST(bounds_t) bounds;
static block_t *blocks;

void Blocks_Open(void)
{
    blocks = Memory_Allocate((size_t)bmapwidth * bmapheight, sizeof(*blocks));
    LIST_PUSH(&bounds, (bounds_t){0});
}

void Blocks_Close(void)
{
    free(blocks);
    blocks = NULL;
    bounds.count = 0;
}

static uint64_t Lane(fixed_t coordinate)
{
    return ((uint32_t)coordinate ^ 1u << 31) >> (33 - LANE_BITS);
}

// Two boxes can meet only if no lane of the one's low edges is above the
// other's high edges. An edge that faces the other way is inverted.
static uint64_t Edges(fixed_t x, fixed_t y, fixed_t far_x, fixed_t far_y)
{
    return Lane(x) | Lane(y) << LANE_BITS | Lane(~far_x) << 2 * LANE_BITS
           | Lane(~far_y) << 3 * LANE_BITS;
}

__attribute__((noinline)) static void ListBlock(int index)
{
    blocks[index].first = bounds.count;
    for (const long *number = blockmaplump + (int)blockmap[index] + skipblstart;
         *number != -1; number++)
    {
        const fixed_t *box = lines[*number].bbox;
        LIST_PUSH(&bounds, (bounds_t){Edges(box[BOXLEFT], box[BOXBOTTOM],
                                            box[BOXRIGHT], box[BOXTOP]),
                                      &lines[*number]});
    }
    blocks[index].end = bounds.count;
}

static bool CheckLines(int index, uint64_t high_edges,
                       boolean (*check)(line_t *))
{
    if (!blocks[index].end)
    {
        ListBlock(index);
    }
    const bounds_t *end = bounds.items + blocks[index].end;
    for (const bounds_t *at = bounds.items + blocks[index].first; at < end;
         at++)
    {
        if (((high_edges - at->low_edges) & BORROWS) == BORROWS
            && at->line->validcount != validcount)
        {
            at->line->validcount = validcount;
            if (!check(at->line))
            {
                return false;
            }
        }
    }
    return true;
}

bool ES_LinesInBox(int left, int right, int bottom, int top,
                   boolean (*check)(line_t *))
{
    const bool may_skip = blocks && mbf21;
    const uint64_t high_edges = BORROWS
                                | Edges(tmbbox[BOXRIGHT], tmbbox[BOXTOP],
                                        tmbbox[BOXLEFT], tmbbox[BOXBOTTOM]);
    right = MIN(right, bmapwidth - 1);
    top = MIN(top, bmapheight - 1);
    for (int x = MAX(left, 0); x <= right; x++)
    {
        for (int y = MAX(bottom, 0); y <= top; y++)
        {
            if (may_skip ? !CheckLines(y * bmapwidth + x, high_edges, check)
                         : !P_BlockLinesIterator(x, y, check))
            {
                return false;
            }
        }
    }
    return true;
}

// As the engine works it out, even where its sums wrap.
static int32_t Gap(fixed_t a, fixed_t b)
{
    return abs((int32_t)((uint32_t)a - (uint32_t)b));
}

// A check can change which thing is moving, and where to.
static bool CheckThings(int index, boolean (*check)(mobj_t *))
{
    for (mobj_t *thing = blocklinks[index]; thing; thing = thing->bnext)
    {
        const int32_t reach =
            (int32_t)((uint32_t)thing->radius + tmthing->radius);
        if (MAX(Gap(thing->x, tmx), Gap(thing->y, tmy)) < reach
            && thing != tmthing && !check(thing))
        {
            return false;
        }
    }
    return true;
}

bool ES_ThingsInReach(int left, int right, int bottom, int top,
                      boolean (*check)(mobj_t *))
{
    const bool looks_wider = CRITICAL(blockmapfix);
    right = MIN(right, bmapwidth - 1);
    top = MIN(top, bmapheight - 1);
    for (int x = MAX(left, 0); x <= right; x++)
    {
        for (int y = MAX(bottom, 0); y <= top; y++)
        {
            if (looks_wider ? !P_BlockThingsIterator(
                    x, y, check, !(tmthing->flags2 & MF2_RIP))
                            : !CheckThings(y * bmapwidth + x, check))
            {
                return false;
            }
        }
    }
    return true;
}
