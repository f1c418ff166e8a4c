#include "base/bundle.h"

#include <stdlib.h>

#include "base/system.h"

const char *Bundle_Folder(arena_t *arena, const char *program_folder)
{
    const char *const places[] = {system_mods_folder, "../wads"};
    for (size_t i = 0; i < sizeof(places) / sizeof(*places); i++)
    {
        char *real = System_RealPath(
            Arena_Format(arena, "%s/%s", program_folder, places[i]));
        if (real)
        {
            const char *folder = Arena_Format(arena, "%s", real);
            free(real);
            return folder;
        }
    }
    return Arena_Format(arena, "%s/%s", program_folder, system_mods_folder);
}
