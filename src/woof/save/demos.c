// Marks the demos that are recorded with definitions, and checks the mark
// before one is played.

#include <errno.h>
#include <string.h>

#include "d_event.h"
#include "doomstat.h"
#include "i_printf.h"
#include "i_system.h"
#include "m_misc.h"

#include "woof/core/buttons.h"
#include "woof/core/editions.h"
#include "woof/core/lifecycle.h"
#include "woof/core/restart.h"
#include "woof/object/definitions.h"
#include "woof/save/current.h"
#include "woof/save/hooks.h"

// Of the demo that is being played or recorded; a recording may go on from
// where a playback ends. It is written last, when all its maps are known.
static demomark_t mark;

void ES_NewGame(void)
{
    if (gameaction != ga_playdemo)
    {
        Definitions_Switch(true);
    }
}

static void NoteMap(void)
{
    if (!demorecording || !mark.stamp.fingerprint)
    {
        return;
    }
    const map_hash_t map = Current_Map();
    for (int i = 0; i < mark.maps.count; i++)
    {
        if (!strcmp(mark.maps.items[i].name, map.name))
        {
            return;
        }
    }
    LIST_PUSH(&mark.maps, map);
}

void ES_RecordingBegins(void)
{
    LIST_FREE(&mark.maps);
    mark = (demomark_t){.seed = Lifecycle_Seed(),
                        .stamp = Current_Active(),
                        .extra_buttons =
                            Definitions_HaveButtons() ? BUTTON_BYTES : 0};
    NoteMap();
}

int ES_ExtraDemoBytes(void)
{
    return mark.extra_buttons;
}

bool ES_WriteDemo(const char *path, const uint8_t *demo, int size)
{
    if (!mark.stamp.fingerprint)
    {
        return M_WriteFile(path, (void *)demo, size);
    }
    const stream_t file =
        Demomark_Compose(&mark, demo + mark.size, size - mark.size);
    const bool written = M_WriteFile(path, file.written, (int)file.size);
    const int error = errno;
    free(file.written);
    errno = error;
    return written;
}

static bool HasItsMaps(refusal_t *refusal)
{
    for (int i = 0; i < mark.maps.count; i++)
    {
        const map_hash_t *map = &mark.maps.items[i];
        if (Current_MapHash(map->name) != map->hash)
        {
            return Refusal_Set(refusal,
                               "it was recorded on another version of %s; load "
                               "the same IWAD and WADs",
                               map->name);
        }
    }
    return true;
}

static bool Prepare(const char *name, refusal_t *refusal)
{
    const bool marked = mark.size > 0;
    if (marked && !Editions_Suit(&mark.stamp))
    {
        if (!singledemo || gameaction == ga_loadgame)
        {
            return Refusal_Set(refusal,
                               "it is of another edition than the game "
                               "that it is part of");
        }
        demorecording = false; // nothing is recorded yet
        Restart_As(&mark.stamp, true, M_BaseName(name));
    }
    // A demo that starts from a save finds its level already set up.
    if (gameaction == ga_loadgame)
    {
        const stamp_t active = Current_Active();
        return Stamp_Matches(&mark.stamp, &active, refusal)
               && HasItsMaps(refusal);
    }
    const stamp_t loaded = Current_Loaded();
    if (marked
        && !(Stamp_Matches(&mark.stamp, &loaded, refusal)
             && HasItsMaps(refusal)))
    {
        return false;
    }
    Definitions_Switch(marked);
    Lifecycle_SetSeed(mark.seed);
    return true;
}

uint8_t *ES_OpenDemo(const char *name, uint8_t *demo, int size)
{
    refusal_t refusal;
    LIST_FREE(&mark.maps);
    if (Demomark_Read(&mark, demo, size, &refusal) && Prepare(name, &refusal))
    {
        return demo + mark.size;
    }
    if (singledemo)
    {
        demorecording = false;
        I_Error("The demo %s is refused: %s.", name, refusal.text);
    }
    I_Printf(VB_WARNING, "The demo %s is skipped: %s.", name, refusal.text);
    return NULL;
}

void Demos_Start(void)
{
    static const lifecycle_t part = {.level_ready = NoteMap};
    Lifecycle_Join(&part);
}
