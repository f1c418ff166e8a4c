// Each shortcut beside the engine's own way.

#include <stdio.h>
#include <zlib.h>

#include "doomdata.h"
#include "r_defs.h"
#include "r_main.h"
#include "r_state.h"

#include "doomstat.h"
#include "i_video.h"
#include "r_draw.h"
#include "trials.h"
#include "v_video.h"
#include "woof/core/shortcuts/drawers.h"
#include "woof/core/shortcuts/locator.h"
#include "woof/remote/session.h"

#define POINTS 20000
#define VIEWS 4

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

static uLong Drawn(player_t *player)
{
    R_RenderPlayerView(player);
    return crc32_z(0, I_VideoBuffer, (size_t)video.pitch * video.height);
}

// Round about from the start. Spectres are drawn anew each time, so they go.
static int WrongViews(void)
{
    mobjs_t spectres = Trials_Things(MF_SHADOW);
    for (int i = 0; i < spectres.count; i++)
    {
        spectres.items[i]->flags &= ~MF_SHADOW;
    }
    LIST_FREE(&spectres);
    Session_NeedGraphics();
    player_t *player = &players[consoleplayer];
    player->viewz = player->mo->z + player->viewheight;
    int wrong = 0;
    for (int turn = 0; turn < VIEWS; turn++)
    {
        player->mo->angle += ANG90 + ANG1;
        R_InitDrawFunctions();
        const uLong quick = Drawn(player);
        Drawers_Withdraw();
        wrong += Drawn(player) != quick;
    }
    return wrong;
}

void Trial_Shortcuts(const char *map, random_t *dice)
{
    const int views = WrongViews();
    const int points = WrongPoints(dice);
    SpoilNodes(dice);
    printf("{\"map\": \"%s\", \"wrong\": {\"views\": %d, \"points\": %d, "
           "\"odd_points\": %d}}\n",
           map, views, points, WrongPoints(dice));
}
