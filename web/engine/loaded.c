#include "loaded.h"

#include <emscripten.h>
#include <stdlib.h>

#include "dsdhacked.h"

#include "woof/core/lifecycle.h"
#include "woof/core/options.h"
#include "woof/object/classes.h"
#include "woof/remote/maps.h"

static void EngineReady(void)
{
    map_names_t maps = Maps_ToCheck();
    for (int i = 0; i < maps.count; i++)
    {
        EM_ASM({ Module.onMap(UTF8ToString($0)); }, maps.items[i].name);
    }
    free(maps.items);
    for (int type = 0; type < num_mobj_types; type++)
    {
        EM_ASM({ Module.onClass(UTF8ToString($0)); }, Class_Name(type));
    }
}

void Loaded_Start(void)
{
    static const lifecycle_t part = {.engine_ready = EngineReady};
    if (Option_Given(OPTION_CHECK))
    {
        Lifecycle_Join(&part);
    }
}
