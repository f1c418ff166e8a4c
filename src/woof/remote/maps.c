#include "woof/remote/maps.h"

#include <stdio.h>
#include <string.h>

#include "doomdata.h"
#include "doomstat.h"
#include "dsdhacked.h"
#include "g_umapinfo.h"
#include "i_printf.h"
#include "m_swap.h"
#include "p_mobj.h"
#include "r_defs.h"
#include "r_state.h"
#include "w_wad.h"

#include "base/fixed.h"
#include "decorate/library.h"
#include "woof/core/options.h"
#include "woof/remote/session.h"

#define EDITOR_CAMERA 32000 // Doom Builder leaves one in a map

// The engine has no header for these.
extern verbosity_t verbosity;
int P_FindDoomedNum(unsigned type);

void Maps_QuietEngine(void)
{
    verbosity = VB_ERROR;
}

static bool IsMap(int lump)
{
    return W_LumpExistsWithName(lump + 1, "TEXTMAP")
           || (W_LumpExistsWithName(lump + ML_THINGS, "THINGS")
               && W_LumpExistsWithName(lump + ML_SECTORS, "SECTORS"));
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
        if (!IsMap(lump) || !strcasecmp(map.name, "TITLEMAP"))
        {
            continue;
        }
        map.lump = lump;
        const bool named =
            G_ValidateMapName(map.name, &map.episode, &map.number);
        map.number = named ? map.number : 0;
        if ((!named || W_CheckNumForName(map.name) == lump)
            && IsWanted(lump, &map))
        {
            map.file = W_WadNameForLump(lump);
            LIST_PUSH(&maps, map);
        }
    }
    return maps;
}

bool Maps_Find(const char *name, map_name_t *map)
{
    *map = (map_name_t){.lump = W_CheckNumForName(name)};
    snprintf(map->name, sizeof(map->name), "%s", name);
    return map->lump >= 0 && IsMap(map->lump)
           && G_ValidateMapName(map->name, &map->episode, &map->number)
           && !strcasecmp(name, MapName(map->episode, map->number));
}

bool Maps_IsPassedOver(const map_name_t *map)
{
    return Option_EngineHas("-warp") && !IsWanted(map->lump, map);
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

void Maps_LoadAtSkill(const map_name_t *map, int skill)
{
    const skill_t chosen = startskill;
    startskill = (skill_t)(skill - 1);
    Maps_Load(map);
    startskill = chosen;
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

bool Maps_HasLump(const char *name)
{
    return W_CheckNumForName(name) >= 0;
}

bool Maps_HasFlat(const char *name)
{
    return (W_CheckNumForName)(name, ns_flats) >= 0;
}

editor_numbers_t Maps_UnknownThings(const map_name_t *map)
{
    editor_numbers_t unknown = {0};
    bool *seen = Memory_Allocate(INT16_MAX + 1, sizeof(*seen));
    const int lump = map->lump + ML_THINGS;
    mapthing_t *things = Memory_Allocate(W_LumpLength(lump) + 1, 1);
    W_ReadLump(lump, things);
    for (size_t i = 0; i < W_LumpLength(lump) / sizeof(*things); i++)
    {
        const int number = SHORT(things[i].type);
        if (!Library_IsReservedNumber(number) && number != EDITOR_CAMERA
            && !seen[number])
        {
            seen[number] = true;
            if (P_FindDoomedNum(number) == num_mobj_types)
            {
                LIST_PUSH(&unknown, number);
            }
        }
    }
    free(things);
    free(seen);
    return unknown;
}
