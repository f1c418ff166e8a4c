#include "woof/core/shortcuts/locator.h"

#include "doomdata.h"
#include "m_bbox.h"
#include "p_setup.h"
#include "r_defs.h"
#include "r_main.h"
#include "r_state.h"

#include "base/fixed.h"
#include "base/list.h"
#include "woof/core/lifecycle.h"
#include "woof/core/shortcuts/hooks.h"

#define SQUARE_BITS (FIX_BITS + 6)
#define SQUARE_SIZE (1 << SQUARE_BITS)
#define SQUARES_A_BLOCK 2
#define MOST_SQUARES (1 << (32 - SQUARE_BITS)) // along an axis

// A branch is a subsector as the engine marks them, or 1 + the index of a fork.
#define UNEXPLORED 0

#define EITHER_SIDE (-1)

typedef struct
{
    node_t *node;
    int branches[2];
} fork_t;

static LIST(fork_t) forks;
static int *roots; // a branch for each square

// A square has its right and top edges, as the engine gives a point on a
// partition to the left or bottom: so those on the editor's grid part none.
static int64_t first_x, first_y;
static uint64_t columns, rows;

static int64_t FirstOfSquare(fixed_t coordinate)
{
    return (coordinate & -(int64_t)SQUARE_SIZE) + 1;
}

void Locator_Open(void)
{
    first_x = FirstOfSquare(bmaporgx);
    first_y = FirstOfSquare(bmaporgy);
    columns =
        Int_Clamp((int64_t)bmapwidth * SQUARES_A_BLOCK + 1, 1, MOST_SQUARES);
    rows =
        Int_Clamp((int64_t)bmapheight * SQUARES_A_BLOCK + 1, 1, MOST_SQUARES);
    roots = Memory_Allocate(columns * rows, sizeof(*roots));
}

void Locator_Close(void)
{
    free(roots);
    roots = NULL;
    columns = rows = 0;
    forks.count = 0;
}

// R_PointOnSide compares two rounded products, each of which only rises or only
// falls across a box. Its test of signs can differ from that only where they
// are equal, and its differences must not wrap.
static int SideOfSlope(const int64_t box[4], const node_t *node)
{
    const int64_t left = box[BOXLEFT] - node->x;
    const int64_t right = box[BOXRIGHT] - node->x;
    const int64_t bottom = box[BOXBOTTOM] - node->y;
    const int64_t top = box[BOXTOP] - node->y;
    if (Int_Min(left, bottom) < INT32_MIN || Int_Max(right, top) > INT32_MAX)
    {
        return EITHER_SIDE;
    }

    const int64_t of_left = FixedMul64(left, node->dy >> FRACBITS);
    const int64_t of_right = FixedMul64(right, node->dy >> FRACBITS);
    const int64_t of_bottom = FixedMul64(bottom, node->dx >> FRACBITS);
    const int64_t of_top = FixedMul64(top, node->dx >> FRACBITS);
    return Int_Min(of_bottom, of_top) > Int_Max(of_left, of_right) ? 1
           : Int_Max(of_bottom, of_top) < Int_Min(of_left, of_right)
               ? 0
               : EITHER_SIDE;
}

// The side that R_PointOnSide gives for every point of the box.
static int SideOfBox(const int64_t box[4], const node_t *node)
{
    if (!node->dx)
    {
        return box[BOXRIGHT] <= node->x ? node->dy > 0
               : box[BOXLEFT] > node->x ? node->dy < 0
                                        : EITHER_SIDE;
    }
    if (!node->dy)
    {
        return box[BOXTOP] <= node->y     ? node->dx < 0
               : box[BOXBOTTOM] > node->y ? node->dx > 0
                                          : EITHER_SIDE;
    }
    return SideOfSlope(box, node);
}

// The branch for all that lies under a child, within the point's square.
__attribute__((noinline)) static int Explore(int child, fixed_t x, fixed_t y)
{
    int64_t box[4];
    box[BOXLEFT] = x - (x - first_x) % SQUARE_SIZE;
    box[BOXRIGHT] = box[BOXLEFT] + SQUARE_SIZE - 1;
    box[BOXBOTTOM] = y - (y - first_y) % SQUARE_SIZE;
    box[BOXTOP] = box[BOXBOTTOM] + SQUARE_SIZE - 1;
    while (!(child & NF_SUBSECTOR))
    {
        const int side = SideOfBox(box, &nodes[child]);
        if (side == EITHER_SIDE)
        {
            LIST_PUSH(&forks, (fork_t){.node = &nodes[child]});
            return forks.count;
        }
        child = nodes[child].children[side];
    }
    return child;
}

int ES_NodeAt(int32_t x, int32_t y)
{
    const uint64_t column = (uint64_t)(x - first_x) >> SQUARE_BITS;
    const uint64_t row = (uint64_t)(y - first_y) >> SQUARE_BITS;
    if (column >= columns || row >= rows)
    {
        return numnodes - 1;
    }

    int *root = &roots[row * columns + column];
    if (*root == UNEXPLORED)
    {
        *root = Explore(numnodes - 1, x, y);
    }
    int branch = *root;
    while (!(branch & NF_SUBSECTOR))
    {
        const int index = branch - 1;
        node_t *node = forks.items[index].node;
        const int side = R_PointOnSide(x, y, node);
        branch = forks.items[index].branches[side];
        if (branch == UNEXPLORED)
        {
            branch = Explore(node->children[side], x, y);
            forks.items[index].branches[side] = branch;
        }
    }
    return branch;
}

// Not before the level is ready: most things are placed once, and never move.
void Shortcuts_Start(void)
{
    static const lifecycle_t part = {.level_ending = Locator_Close,
                                     .level_ready = Locator_Open};
    Lifecycle_Join(&part);
}
