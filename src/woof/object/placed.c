#include "woof/object/placed.h"

#include <strings.h>

#include "doomdata.h"
#include "doomstat.h"
#include "g_game.h"
#include "m_swap.h"
#include "p_mobj.h"
#include "w_wad.h"

#include "base/angle.h"
#include "woof/core/names.h"
#include "woof/object/classes.h"
#include "woof/object/definitions.h"
#include "woof/object/sense_table.h"

typedef struct
{
    placement_t placement;
    const thing_change_t *change; // may be NULL
} placed_thing_t;

static struct
{
    const mission_t *mission;
    LIST(placed_thing_t) things;
    senses_t *senses; // for each of the mission's changes
} level;

const mission_t *Placed_FindMission(const char *map)
{
    const library_t *library = loaded.library;
    for (int i = 0; i < library->missions.count; i++)
    {
        const mission_t *mission = &library->missions.items[i];
        if (!mission->left_out && !strcasecmp(mission->map, map))
        {
            return mission;
        }
    }
    return NULL;
}

static void ReadThings(int lump)
{
    mapthing_t *things = Memory_Allocate(W_LumpLength(lump) + 1, 1);
    W_ReadLump(lump, things);
    for (size_t i = 0; i < W_LumpLength(lump) / sizeof(*things); i++)
    {
        const mapthing_t *row = &things[i];
        const placement_t placement = {
            {Fix_FromInt(SHORT(row->x)), Fix_FromInt(SHORT(row->y))},
            Angle_FromDegrees(Fix_FromInt(SHORT(row->angle) % 360)),
            SHORT(row->options) & MTF_AMBUSH};
        LIST_PUSH(&level.things, (placed_thing_t){placement, NULL});
    }
    free(things);
}

void Placed_LevelStarting(void)
{
    const char *map = MapName(gameepisode, gamemap);
    level.things.count = 0;
    level.mission =
        Definitions_Active() && !deathmatch ? Placed_FindMission(map) : NULL;
    if (!level.mission)
    {
        return;
    }
    ReadThings(W_GetNumForName(map) + ML_THINGS);
    level.senses = Memory_Resize(level.senses, level.mission->changes.count + 1,
                                 sizeof(senses_t));
    for (int i = 0; i < level.mission->changes.count; i++)
    {
        const thing_change_t *change = &level.mission->changes.items[i];
        if (change->thing < level.things.count)
        {
            level.things.items[change->thing].change = change;
        }
    }
}

const mission_t *Placed_Mission(void)
{
    return level.mission;
}

const placement_t *Placed_Thing(int number)
{
    return number >= 0 && number < level.things.count
               ? &level.things.items[number].placement
               : NULL;
}

const thing_change_t *Placed_Change(const mobj_t *mobj)
{
    const int number = level.mission ? Name_ThingNumber(mobj) : NO_THING;
    return Placed_Thing(number) ? level.things.items[number].change : NULL;
}

const senses_t *Placed_Senses(const mobj_t *mobj)
{
    const thing_change_t *change = Placed_Change(mobj);
    if (!change || mobj->info->seestate == S_NULL)
    {
        return Class_Senses(mobj->type);
    }
    senses_t *senses = &level.senses[change - level.mission->changes.items];
    *senses = SenseTable_With(mobj->type, &change->senses.senses);
    return senses->sets ? senses : NULL;
}

int Placed_LootValue(const mobj_t *mobj)
{
    const thing_change_t *change = Placed_Change(mobj);
    return change && change->senses.senses.is_given[LOOT_VALUE]
               ? change->senses.senses.value[LOOT_VALUE]
               : SenseTable_Value(mobj->type, LOOT_VALUE);
}
