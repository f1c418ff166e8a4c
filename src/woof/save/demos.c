#include <string.h>

#include "d_event.h"
#include "doomstat.h"
#include "i_printf.h"
#include "i_system.h"

#include "formats/demomark.h"
#include "woof/core/lifecycle.h"
#include "woof/object/definitions.h"
#include "woof/save/current.h"
#include "woof/save/hooks.h"

void ES_NewGame(void)
{
    if (gameaction != ga_playdemo)
    {
        Definitions_Switch(true);
    }
}

uint8_t *ES_MarkDemo(uint8_t *demo)
{
    if (!Definitions_Active())
    {
        return demo;
    }
    const stream_t mark = Demomark_Compose(Current_Active(), Lifecycle_Seed());
    memcpy(demo, mark.written, mark.size);
    free(mark.written);
    return demo + mark.size;
}

static bool Prepare(const demomark_t *mark, refusal_t *cause)
{
    // A demo that starts from a save finds its level already set up.
    if (gameaction == ga_loadgame)
    {
        const stamp_t active = Current_Active();
        return Stamp_Matches(&mark->stamp, &active, cause);
    }
    const stamp_t loaded = Current_Loaded();
    if (mark->size > 0 && !Stamp_Matches(&mark->stamp, &loaded, cause))
    {
        return false;
    }
    Definitions_Switch(mark->size > 0);
    Lifecycle_SetSeed(mark->seed);
    return true;
}

uint8_t *ES_OpenDemo(const char *name, uint8_t *demo, int size)
{
    demomark_t mark;
    refusal_t cause;
    if (Demomark_Read(&mark, demo, size, &cause) && Prepare(&mark, &cause))
    {
        return demo + mark.size;
    }
    if (singledemo)
    {
        I_Error("The demo %s is refused: %s.", name, cause.text);
    }
    I_Printf(VB_WARNING, "The demo %s is skipped: %s.", name, cause.text);
    return NULL;
}
