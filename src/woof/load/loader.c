#include "woof/load/loader.h"

#include <stdio.h>
#include <string.h>

#include "i_glob.h"
#include "info.h"
#include "w_wad.h"

#include "base/hash.h"
#include "formats/layout.h"
#include "woof/actor/actor.h"
#include "woof/core/options.h"
#include "woof/load/hooks.h"
#include "woof/load/loaded.h"
#include "woof/object/sense_table.h"
#include "woof/object/voice_table.h"

#define ERRORS_ON_SCREEN 3

mods_t loaded_mods;

static bool files_added, in_autoload_folder;
static uint64_t shape;

bool ES_AddingPath(const char *path, int priority)
{
    const bool loose = Mods_IsLoose(path);
    if (files_added)
    {
        return loose;
    }
    const mod_path_t noted = {strdup(path), numlumps, in_autoload_folder};
    LIST_PUSH(&mod_paths, noted);
    return loose || Lumps_AddPackage(&noted, priority);
}

// Files named as DECORATE and ZSCRIPT lumps are read with the folder itself.
void ES_AutoloadFolder(const char *path)
{
    in_autoload_folder = true;
    W_AddPath(path);
    in_autoload_folder = false;

    glob_t *glob = I_StartMultiGlob(path, GLOB_FLAG_NOCASE | GLOB_FLAG_SORTED,
                                    "*.dec", "*.zs", "*.zsc");
    for (const char *file = I_NextGlob(glob);
         file && Corrected(CORRECT_AUTOLOAD); file = I_NextGlob(glob))
    {
        const char *name = Path_FileName(file);
        if (!Layout_IsLump(name, "DECORATE") && !Layout_IsLump(name, "ZSCRIPT"))
        {
            W_AddPath(file);
        }
    }
    I_EndGlob(glob);
}

void ES_FilesAdded(void)
{
    files_added = true;
    if (!Option_Given(OPTION_NODECORATE))
    {
        loaded_mods = Mods_Open();
    }
    if (Mods_AnyDefines(&loaded_mods))
    {
        Lumps_AddForDefinitions(&loaded_mods);
    }
}

library_t *Loaded_Read(mods_t *mods, int stock_types, int stock_states)
{
    const library_host_t host = Mods_Host(mods, stock_types, stock_states);
    library_t *library = Library_New(&host);
    Tables_NameStock(library);
    Mods_Read(mods, library);
    return library;
}

void ES_DehackedDone(void)
{
    library_t *library = Loaded_Read(&loaded_mods, num_mobj_types, num_states);
    loaded.library = library;
    Composites_Draw(&library->diagnostics);
    if (library->definition_count == 0)
    {
        return;
    }
    shape = Fingerprint_Dehacked();
    Hash_Number(&shape, (int64_t)library->shape);

    loaded.any = loaded.active = true;
    loaded.first_new_type = library->host.stock_types;
    Sounds_Install(library);
    Tables_Install(library);
    Bosses_Install();
    SenseTable_Fill(library);
    VoiceTable_Fill(library);
}

uint64_t Definitions_Fingerprint(void)
{
    uint64_t hash = shape;
    Hash_Number(&hash, (int64_t)SenseTable_Hash());
    return loaded.any ? hash | 1 : 0;
}

const char *Definitions_ModName(int index)
{
    for (int i = 0; loaded.any && i < loaded_mods.count; i++)
    {
        const mod_t *mod = &loaded_mods.items[i];
        if (mod->defines && index-- == 0)
        {
            return Path_FileName(mod->package->name);
        }
    }
    return NULL;
}

int Definitions_ModCount(void)
{
    int count = 0;
    while (Definitions_ModName(count))
    {
        count++;
    }
    return count;
}

// Folders are left off, as the screen is narrow.
static void ListErrors(library_t *library, char *message, size_t size)
{
    diagnostics_t *diagnostics = &library->diagnostics;
    Diagnostics_Sort(diagnostics);
    const int errors = diagnostics->count[SEVERITY_ERROR];
    snprintf(message, size, "%d error%s; the old senses stay", errors,
             errors == 1 ? "" : "s");
    for (int i = 0, shown = 0;
         i < diagnostics->findings.count && shown < ERRORS_ON_SCREEN; i++)
    {
        const finding_t *finding = &diagnostics->findings.items[i];
        if (finding->severity == SEVERITY_ERROR && size > 0)
        {
            const size_t used = strlen(message);
            snprintf(message + used, size - used, "\n%s:%d: %s",
                     Path_FileName(finding->position.source->name),
                     finding->position.line, finding->text);
            shown++;
        }
    }
}

// A file that has gone would otherwise read as one that sets nothing.
static const char *MissingMod(const mods_t *mods)
{
    for (int i = 0; i < loaded_mods.count; i++)
    {
        const mod_t *old = &loaded_mods.items[i];
        bool found = !old->defines;
        for (int j = 0; j < mods->count && !found; j++)
        {
            found =
                mods->items[j].defines
                && !strcmp(mods->items[j].package->name, old->package->name);
        }
        if (!found)
        {
            return Path_FileName(old->package->name);
        }
    }
    return NULL;
}

bool Definitions_ReloadSenses(char *message, size_t size)
{
    if (!loaded.any)
    {
        snprintf(message, size, "No definitions are loaded");
        return false;
    }
    mods_t mods = Mods_Open();
    library_t *library = Loaded_Read(&mods, loaded.library->host.stock_types,
                                     loaded.library->host.stock_states);
    const char *missing = MissingMod(&mods);
    const bool sound = !missing && !library->diagnostics.count[SEVERITY_ERROR];
    if (missing)
    {
        snprintf(message, size, "%s cannot be read; the old senses stay",
                 missing);
    }
    else if (!sound)
    {
        ListErrors(library, message, size);
    }
    else
    {
        SenseTable_Fill(library);
        VoiceTable_Fill(library);
        snprintf(message, size, "Senses reloaded%s",
                 library->shape == loaded.library->shape
                     ? ""
                     : "\nThe other changes need a restart");
    }
    Library_Free(library);
    Mods_Close(&mods);
    return sound;
}
