#include "woof/remote/maps.h"

#include <string.h>

#include "doomdata.h"
#include "doomstat.h"
#include "g_umapinfo.h"
#include "p_mobj.h"
#include "r_defs.h"
#include "r_state.h"
#include "w_wad.h"

#include "base/fixed.h"
#include "woof/core/options.h"
#include "woof/remote/session.h"

// Hexen's format and UDMF would stop the engine.
static bool IsDoomMap(int lump)
{
    return W_LumpExistsWithName(lump + ML_THINGS, "THINGS")
           && W_LumpExistsWithName(lump + ML_SECTORS, "SECTORS")
           && !W_LumpExistsWithName(lump + ML_BLOCKMAP + 1, "BEHAVIOR");
}

static bool IsWanted(int lump, const map_name_t *map)
{
    if (Option_EngineHas("-warp"))
    {
        return map->number == startmap && map->episode == startepisode;
    }
    return !W_IsIWADLump(lump);
}

map_names_t Maps_ToCheck(void)
{
    map_names_t maps = {0};
    for (int lump = 0; lump < numlumps; lump++)
    {
        map_name_t map = {0};
        memcpy(map.name, lumpinfo[lump].name, sizeof(lumpinfo[lump].name));
        if (IsDoomMap(lump) && W_CheckNumForName(map.name) == lump
            && G_ValidateMapName(map.name, &map.episode, &map.number)
            && IsWanted(lump, &map))
        {
            map.file = W_WadNameForLump(lump);
            LIST_PUSH(&maps, map);
        }
    }
    return maps;
}

bool Maps_WarpIsAstray(void)
{
    return Option_EngineHas("-warp")
           && W_CheckNumForName(MapName(startepisode, startmap)) < 0;
}

void Maps_Load(const map_name_t *map)
{
    const int episode = startepisode, number = startmap;
    startepisode = map->episode;
    startmap = map->number;
    Session_StartLevel();
    startepisode = episode;
    startmap = number;
}

int Maps_BrightestLight(void)
{
    int brightest = 0;
    for (int i = 0; i < numsectors; i++)
    {
        brightest = Int_Max(brightest, sectors[i].lightlevel);
    }
    return brightest;
}

int Maps_TypeOf(const mobj_t *mobj)
{
    return mobj->type;
}
