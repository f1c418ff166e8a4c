// Each of src/woof/shortcuts beside the engine's own way.

#include <stdio.h>
#include <string.h>

#include "doomstat.h"
#include "m_bbox.h"
#include "p_map.h"
#include "p_maputl.h"
#include "p_setup.h"
#include "p_spec.h"
#include "r_main.h"
#include "r_state.h"

#include "trials.h"
#include "woof/core/shortcuts/hooks.h"
#include "woof/core/shortcuts/locator.h"
#include "woof/core/shortcuts/sightlines.h"

#define POINTS 20000
#define BOXES 5000
#define SIGHTS 200
#define ROUNDS 10

static subsector_t *FromTheRoot(vec2_t place)
{
    int child = numnodes - 1;
    while (!(child & NF_SUBSECTOR))
    {
        node_t *node = &nodes[child];
        child = node->children[R_PointOnSide(place.x, place.y, node)];
    }
    return &subsectors[child & ~NF_SUBSECTOR];
}

// On a line, or off it by anything from a hair to the width of the world.
static vec2_t NearLine(random_t *dice)
{
    const line_t *line = &lines[Random_Between(dice, 0, numlines - 1)];
    const vec2_t on = Vec2_Between((vec2_t){line->v1->x, line->v1->y},
                                   (vec2_t){line->v2->x, line->v2->y},
                                   Random_Between(dice, 0, 8), 8);
    const int most = (1 << Random_Between(dice, 0, 30)) - 1;
    return Vec2_Sum(on, (vec2_t){Random_Between(dice, -most, most),
                                 Random_Between(dice, -most, most)});
}

static int WrongPoints(random_t *dice)
{
    int wrong = 0;
    for (int i = 0; i < POINTS; i++)
    {
        const vec2_t place = NearLine(dice);
        wrong += R_PointInSubsector(place.x, place.y) != FromTheRoot(place);
    }
    return wrong;
}

// Partitions far away, or shorter than a unit, strain the engine's arithmetic.
static void SpoilNodes(random_t *dice)
{
    for (node_t *node = nodes; node < nodes + numnodes; node++)
    {
        const vec2_t place = NearLine(dice);
        const bool wraps = Random_Percent(dice, 30);
        node->x = (fixed_t)((uint32_t)place.x + (wraps ? 1u << 31 : 0));
        node->y = place.y;
        node->dx = (fixed_t)Random_Next(dice) >> Random_Between(dice, 0, 20);
        node->dy = (fixed_t)Random_Next(dice) >> Random_Between(dice, 0, 20);
    }
    Locator_Close();
    Locator_Open();
}

static uint64_t lines_met; // a hash, in order

static boolean MeetLine(line_t *line)
{
    if (tmbbox[BOXRIGHT] > line->bbox[BOXLEFT]
        && tmbbox[BOXLEFT] < line->bbox[BOXRIGHT]
        && tmbbox[BOXTOP] > line->bbox[BOXBOTTOM]
        && tmbbox[BOXBOTTOM] < line->bbox[BOXTOP])
    {
        lines_met = lines_met * 31 + (line - lines) + 1;
    }
    return true;
}

static int Block(fixed_t coordinate, fixed_t origin)
{
    return (int)(((int64_t)coordinate - origin) >> MAPBLOCKSHIFT);
}

static bool MeetsSameLines(vec2_t place, fix_t radius)
{
    const vec2_t low = Vec2_Sum(place, (vec2_t){-radius, -radius});
    const vec2_t high = Vec2_Sum(place, (vec2_t){radius, radius});
    const int left = Block(tmbbox[BOXLEFT] = low.x, bmaporgx);
    const int right = Block(tmbbox[BOXRIGHT] = high.x, bmaporgx);
    const int bottom = Block(tmbbox[BOXBOTTOM] = low.y, bmaporgy);
    const int top = Block(tmbbox[BOXTOP] = high.y, bmaporgy);

    validcount++;
    lines_met = 0;
    ES_LinesInBox(left, right, bottom, top, MeetLine);
    const uint64_t quick = lines_met;

    validcount++;
    lines_met = 0;
    for (int x = left; x <= right; x++)
    {
        for (int y = bottom; y <= top; y++)
        {
            P_BlockLinesIterator(x, y, MeetLine);
        }
    }
    return quick == lines_met;
}

static int WrongBoxes(random_t *dice)
{
    int wrong = 0;
    for (int i = 0; i < BOXES; i++)
    {
        const vec2_t place = NearLine(dice);
        wrong += !MeetsSameLines(place, FIX(Random_Between(dice, 0, 128)));
    }
    return wrong;
}

static void LookAlong(const mobjs_t *things, bool clear[SIGHTS])
{
    for (int i = 0; i < SIGHTS; i++)
    {
        clear[i] = P_CheckSight(things->items[i % things->count],
                                things->items[(i + 1) % things->count]);
    }
}

// Raises some floors and some things between two looks.
static int WrongSights(random_t *dice, int *changes)
{
    mobjs_t things = Trials_Things(MF_SOLID | MF_SPECIAL);
    int wrong = 0;
    for (int round = 0; round < ROUNDS; round++)
    {
        bool before[SIGHTS], recalled[SIGHTS], traced[SIGHTS];
        Sightlines_EndTic();
        LookAlong(&things, before);
        for (int i = 0; i < ROUNDS; i++)
        {
            sector_t *sector =
                &sectors[Random_Between(dice, 0, numsectors - 1)];
            T_MovePlane(sector, FIX(64), sector->ceilingheight, false, 0, 1);
            things.items[Random_Between(dice, 0, things.count - 1)]->z +=
                FIX(64);
        }
        Sightlines_EndTic();
        LookAlong(&things, recalled);
        Sightlines_Forget();
        LookAlong(&things, traced);
        wrong += memcmp(recalled, traced, sizeof(traced)) != 0;
        *changes += memcmp(before, traced, sizeof(traced)) != 0;
    }
    LIST_FREE(&things);
    return wrong;
}

void Trial_Shortcuts(const char *map, random_t *dice)
{
    int changes = 0;
    const int sights = WrongSights(dice, &changes);
    const int boxes = WrongBoxes(dice);
    const int points = WrongPoints(dice);
    SpoilNodes(dice);
    printf("{\"map\": \"%s\", \"mbf21\": %d, \"sight_changes\": %d, \"wrong\": "
           "{\"sights\": %d, \"boxes\": %d, \"points\": %d, \"odd_points\": "
           "%d}}\n",
           map, mbf21, changes, sights, boxes, points, WrongPoints(dice));
}
