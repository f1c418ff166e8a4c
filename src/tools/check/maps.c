// What -check says of each map: that it cannot be played, has things that
// nothing defines, or leaves monsters in the dark.

#include "woof/remote/maps.h"

#include "base/fixed.h"
#include "mind/senses/visibility.h"
#include "tools/check/check.h"
#include "woof/object/classes.h"
#include "woof/object/definitions.h"
#include "woof/object/sense_table.h"
#include "woof/remote/inspect.h"

// Those that can never see are meant to be blind, or are warned of already.
static void AdviseOnDarkness(int type, int light, const char *where)
{
    const senses_t *senses = Class_Senses(type);
    if (!senses || !Senses_Has(senses, SET_VISION)
        || Visibility_Reach(senses, light) > 0
        || Visibility_Reach(senses, FULL_LIGHT) == 0)
    {
        return;
    }
    const sense_block_t block = Library_Senses(
        loaded.library, Loaded_Class(type), SenseTable_IsHostile(type));
    ADVISE(Advice_VisionPosition(&block),
           "'%s' cannot see at any light of %s; the brightest is %d",
           Class_Name(type), where, light);
}

static position_t MapPosition(const map_name_t *map, int index)
{
    library_t *library = loaded.library;
    return Mods_Position(
        library, Arena_Format(&library->arena, "%s/%s", map->file, map->name),
        library->files.count + 1 + index);
}

// False if the map cannot be loaded.
static bool AdviseOnFormat(const map_name_t *map, position_t position)
{
    const char *fault = Lumps_MapFault(map->lump);
    if (fault)
    {
        Diagnostics_Add(&loaded.library->diagnostics, SEVERITY_ERROR, position,
                        "this %s", fault);
        return false;
    }
    if (!map->number)
    {
        ADVISE(position, "this map cannot be started; name it as MAP01 or E1M1 "
                         "is, whichever the IWAD uses");
        return false;
    }
    editor_numbers_t unknown = Maps_UnknownThings(map);
    for (int i = 0; i < unknown.count; i++)
    {
        ADVISE(position,
               "nothing has editor number %d, so those things are left out",
               unknown.items[i]);
    }
    LIST_FREE(&unknown);
    return true;
}

// `last_maps` has, by type, the last map that placed one, counted from 1.
static void AdviseOnPlaced(const map_name_t *map, int index, int *last_maps)
{
    const int light = Maps_BrightestLight();
    for (const struct mobj_s *mobj = Inspect_Next(NULL); mobj;
         mobj = Inspect_Next(mobj))
    {
        const int type = Maps_TypeOf(mobj);
        if (last_maps[type] != index + 1)
        {
            last_maps[type] = index + 1;
            AdviseOnDarkness(type, light, map->name);
        }
    }
}

void Advice_OnMaps(void)
{
    const library_t *library = loaded.library;
    map_names_t maps = Maps_ToCheck();
    int *last_maps = Memory_Allocate(library->classes.count, sizeof(int));
    int brightest = 0;
    bool any_loaded = false;
    for (int i = 0; i < maps.count; i++)
    {
        const position_t position = MapPosition(&maps.items[i], i);
        if (!AdviseOnFormat(&maps.items[i], position)
            || !Definitions_HaveSenses())
        {
            continue;
        }
        any_loaded = true;
        Maps_Load(&maps.items[i]);
        AdviseOnPlaced(&maps.items[i], i, last_maps);
        Advice_OnPatrols(position);
        brightest = Int_Max(brightest, Maps_BrightestLight());
    }
    for (int type = 0; any_loaded && type < library->classes.count; type++)
    {
        if (!last_maps[type] && Loaded_Class(type)->senses)
        {
            AdviseOnDarkness(type, brightest,
                             maps.count == 1 ? maps.items[0].name : "the maps");
        }
    }
    free(last_maps);
    LIST_FREE(&maps);
}
