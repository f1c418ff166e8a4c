// A mod that is held in memory, and the rules that any library must obey.

#ifndef TESTS_FUZZ_DEFINITIONS_H
#define TESTS_FUZZ_DEFINITIONS_H

#include <string.h>
#include <strings.h>

#include "decorate/library.h"
#include "decorate/zdoom/fidelity.h"
#include "decorate/zdoom/stock.h"

#define STOCK_STATE_COUNT 1000

typedef struct
{
    const char *name; // NULL after the last
    const void *bytes;
    size_t size;
} memory_file_t;

static inline bool FindFile(void *user, int mod, const char *path,
                            mod_file_t *file)
{
    const memory_file_t *files = user;
    for (int i = 0; mod == 0 && files[i].name; i++)
    {
        if (!strcasecmp(files[i].name, path))
        {
            *file = (mod_file_t){files[i].name, files[i].size, i, 0};
            return true;
        }
    }
    return false;
}

static inline bool ReadFile(void *user, const mod_file_t *file, void *bytes)
{
    const memory_file_t *files = user;
    memcpy(bytes, files[file->handle].bytes, file->size);
    return true;
}

// Reads those of the files that are named as top lumps. The imp has a Spawn
// at state 100 and a See at 110.
static inline library_t *LoadFiles(memory_file_t *files)
{
    static const char *const lumps[] = {[LANGUAGE_DECORATE] = "decorate",
                                        [LANGUAGE_ZSCRIPT] = "zscript",
                                        [LANGUAGE_SNDINFO] = "sndinfo",
                                        [LANGUAGE_MAPINFO] = "mapinfo",
                                        [LANGUAGE_MAPINFO_BESIDE_UMAPINFO] =
                                            "zmapinfo",
                                        [LANGUAGE_TEXTURES] = "textures",
                                        [LANGUAGE_CVARINFO] = "cvarinfo"};
    const library_host_t host = {STOCK_CLASS_COUNT, STOCK_STATE_COUNT, files,
                                 FindFile, ReadFile};
    library_t *library = Library_New(&host);
    Names_Set(&Library_Find(library, "DoomImp")->labels, "Spawn", 100);
    Names_Set(&Library_Find(library, "DoomImp")->labels, "See", 110);
    for (int language = 0; language < COUNT_OF(lumps); language++)
    {
        mod_file_t file;
        if (FindFile(files, 0, lumps[language], &file))
        {
            Library_Read(library, &file, (language_t)language);
        }
    }
    Library_Finish(library);
    return library;
}

static inline bool IsState(const library_t *library, int state)
{
    const frame_t *frame = Library_Frame(library, state);
    return frame ? !library->classes.items[frame->owner]->left_out
                 : state >= 0 && state < STOCK_STATE_COUNT;
}

static inline bool IsWhole(const library_t *library, const class_t *class)
{
    const class_t *parent = Library_Parent(library, class);
    bool whole = !parent || !parent->left_out;
    for (int i = 0; i < class->state_count; i++)
    {
        const frame_t *frame = Library_Frame(library, class->first_state + i);
        whole &= IsState(library, frame->next)
                 && frame->picture < SPRITE_FRAME_COUNT;
    }
    for (int i = 0; i < class->labels.capacity; i++)
    {
        const name_slot_t slot = class->labels.slots[i];
        whole &= !slot.name || IsState(library, slot.value);
    }
    if (class->replacement != NO_TYPE)
    {
        const class_t *other = library->classes.items[class->replacement];
        whole &= !other->left_out && other->replacement == NO_TYPE;
    }
    return whole;
}

// What is loaded leads only to what is loaded, every finding has a place, and
// nothing is left out without a word.
static inline bool IsConsistent(const library_t *library)
{
    const diagnostics_t *diagnostics = &library->diagnostics;
    bool sound = !library->left_out_count || diagnostics->count[SEVERITY_ERROR];
    for (int i = 0; i < diagnostics->findings.count; i++)
    {
        const position_t position = diagnostics->findings.items[i].position;
        sound &= position.source && position.line > 0
                 && (size_t)position.offset <= strlen(position.source->text);
    }
    rater_t *rater = Fidelity_NewRater(library);
    for (int type = 0; type < library->classes.count; type++)
    {
        const class_t *class = library->classes.items[type];
        sound &= class->left_out ? class == &library->unused
                                       || diagnostics->findings.count > 0
                                 : IsWhole(library, class);
        if (class->origin == ORIGIN_MOD)
        {
            const rating_t rating = Fidelity_Rate(rater, class);
            sound &=
                (rating.fidelity == FIDELITY_EXACT) == !rating.missing_count;
            Library_Senses(library, class, true);
        }
    }
    Fidelity_FreeRater(rater);
    return sound;
}

// The input is the top lump, and also a file that it may include.
static inline int FuzzLump(const char *lump, const void *bytes, size_t size)
{
    memory_file_t files[] = {
        {lump, bytes, size}, {"a/b.txt", bytes, size}, {0}};
    library_t *library = LoadFiles(files);
    if (!IsConsistent(library))
    {
        abort();
    }
    Library_Free(library);
    return 0;
}

#endif
