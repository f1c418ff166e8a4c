#include "woof/save/current.h"

#include <string.h>
#include <zlib.h>

#include "doomdata.h"
#include "doomstat.h"
#include "g_umapinfo.h"
#include "m_misc.h"
#include "w_wad.h"

#include "woof/core/editions.h"
#include "woof/load/loader.h"
#include "woof/object/definitions.h"

static stamp_t StampOf(uint64_t fingerprint)
{
    stamp_t stamp = {Edition_InForce(), Editions_Bundle(), fingerprint, ""};
    for (int i = 0; fingerprint && i < Definitions_ModCount(); i++)
    {
        Stamp_AddMod(&stamp, Definitions_ModName(i));
    }
    return stamp;
}

stamp_t Current_Loaded(void)
{
    return StampOf(Definitions_Fingerprint());
}

stamp_t Current_Active(void)
{
    return StampOf(Definitions_Active() ? Definitions_Fingerprint() : 0);
}

uint32_t Current_MapHash(const char *name)
{
    static char *const parts[] = {"THINGS", "LINEDEFS", "SIDEDEFS", "VERTEXES",
                                  "SEGS",   "SSECTORS", "NODES",    "SECTORS",
                                  "REJECT", "BLOCKMAP"};
    const int marker = W_CheckNumForName(name);
    uLong hash = 0;
    for (int i = 0; marker >= 0 && i < COUNT_OF(parts); i++)
    {
        const int lump = marker + ML_THINGS + i;
        const int size = W_LumpLengthWithName(lump, parts[i]);
        if (size > 0)
        {
            uint8_t *bytes = Memory_Allocate(size, 1);
            W_ReadLump(lump, bytes);
            hash = crc32_z(hash, bytes, size);
            free(bytes);
        }
    }
    return (uint32_t)hash;
}

map_hash_t Current_Map(void)
{
    static map_hash_t map;
    const char *name = MapName(gameepisode, gamemap);
    if (strcmp(name, map.name) != 0)
    {
        M_StringCopy(map.name, name, sizeof(map.name));
        map.hash = Current_MapHash(map.name);
    }
    return map;
}

// A sum, because the order of the files is no matter.
uint32_t Current_HashOfMaps(void)
{
    uint32_t sum = 0;
    for (int lump = 0; lump < numlumps; lump++)
    {
        char name[9] = "";
        int episode = 0, number = 0;
        memcpy(name, lumpinfo[lump].name, sizeof(name) - 1);
        if (G_ValidateMapName(name, &episode, &number)
            && W_CheckNumForName(name) == lump)
        {
            sum += Current_MapHash(name)
                   * (uint32_t)(200 * episode + 2 * number + 1);
        }
    }
    return sum;
}
