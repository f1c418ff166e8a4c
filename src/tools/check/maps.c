// What -check says of each map: monsters that it leaves in the dark.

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
    const source_t source = {
        .name = Arena_Format(&library->arena, "%s/%s", map->file, map->name),
        .text = "",
        .order = library->files.count + 1 + index};
    return (position_t){Arena_Copy(&library->arena, &source, sizeof(source)), 1,
                        0};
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
    for (int i = 0; i < maps.count; i++)
    {
        Maps_Load(&maps.items[i]);
        AdviseOnPlaced(&maps.items[i], i, last_maps);
        Advice_OnPatrols(MapPosition(&maps.items[i], i));
        brightest = Int_Max(brightest, Maps_BrightestLight());
    }
    for (int type = 0; maps.count && type < library->classes.count; type++)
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
