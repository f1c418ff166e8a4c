#include "woof/view/menus.h"

#include <stdio.h>
#include <string.h>

#include "doomstat.h"
#include "g_game.h"
#include "g_umapinfo.h"
#include "m_config.h"
#include "m_misc.h"
#include "m_swap.h"
#include "r_defs.h"
#include "v_video.h"
#include "w_wad.h"

#include "base/hash.h"
#include "woof/core/lifecycle.h"
#include "woof/load/patches.h"
#include "woof/object/definitions.h"
#include "woof/object/placed.h"
#include "woof/view/hooks.h"

#define MENU_BACKDROP "M_BACK"

// The engine reads 255 bytes of a line of its config file.
#define MOST_REACHED 36
#define TOKEN_LENGTH 6

typedef struct
{
    char text[TOKEN_LENGTH + 1];
} reached_token_t;

// A token for each locked mission that has been played, the newest last.
static const char *reached;

static bool HasMissions(void)
{
    return Definitions_Loaded() && loaded.library->missions.count > 0;
}

// So that no menu is written over a title's own lettering.
const char *ES_TitlePage(const char *name)
{
    return menuactive && HasMissions()
                   && Patches_Get(W_CheckNumForName(MENU_BACKDROP))
               ? MENU_BACKDROP
               : name;
}

uint8_t *ES_EndingColours(void)
{
    return Placed_Mission() ? cr_gold : NULL;
}

static bool IsBlank(int skill)
{
    static const char *const lumps[SKILL_COUNT] = {
        "M_JKILL", "M_ROUGH", "M_HURT", "M_ULTRA", "M_NMARE"};
    const patch_t *patch = Patches_Get(W_CheckNumForName(lumps[skill]));
    return patch && SHORT(patch->width) == 1;
}

int ES_OfferedSkills(int *first)
{
    const bool any = HasMissions();
    int last = SKILL_COUNT - 1;
    for (*first = 0; any && *first < last && IsBlank(*first);)
    {
        ++*first;
    }
    while (any && last > *first && IsBlank(last))
    {
        last--;
    }
    return last - *first + 1;
}

// With the level's title in it, as every campaign has a MAP02.
static reached_token_t TokenOf(int episode, int map)
{
    const mapentry_t *entry = G_LookupMapinfo(episode, map);
    const char *title = entry && entry->levelname ? entry->levelname : "";
    uint64_t hash = 0;
    Hash_Name(&hash, title, strlen(title));
    Hash_Number(&hash, episode << 16 | map);
    reached_token_t token;
    snprintf(token.text, sizeof(token.text), "%05x,",
             (unsigned)(hash >> 24) & 0xfffff);
    return token;
}

bool ES_OffersMap(int episode, int map)
{
    const mission_t *mission =
        Definitions_Loaded() ? Placed_FindMission(MapName(episode, map)) : NULL;
    return !mission || !mission->locked
           || strstr(reached, TokenOf(episode, map).text);
}

// Demos and scenarios, which run on single tics, reach nothing.
static void TicEnded(void)
{
    const mission_t *mission = Placed_Mission();
    if (!mission || !mission->locked || leveltime % TICRATE != 1 || demoplayback
        || singletics || ES_OffersMap(gameepisode, gamemap))
    {
        return;
    }
    const int excess = (int)strlen(reached) - (MOST_REACHED - 1) * TOKEN_LENGTH;
    char *longer = M_StringJoin(reached + MAX(excess, 0),
                                TokenOf(gameepisode, gamemap).text);
    free((char *)reached);
    reached = longer;
}

void Menus_Start(void)
{
    static const lifecycle_t part = {.tic_ended = TicEnded};
    Lifecycle_Join(&part);
}

void Menus_BindSettings(void)
{
    M_BindStr("stealth_reached", &reached, "", wad_no,
              "Missions that New Game offers, as they have been reached");
}
