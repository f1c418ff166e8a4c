#include "woof/core/editions.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "d_iwad.h"
#include "i_printf.h"
#include "i_system.h"
#include "m_misc.h"

#include "base/arena.h"
#include "base/bundle.h"
#include "base/edition.h"
#include "base/file.h"
#include "base/memory.h"
#include "woof/core/hooks.h"
#include "woof/core/options.h"
#include "woof/core/restart.h"

#define LARGEST_BUNDLED_FILE (256 << 20)

static int by_hand; // 0 with no -edition
static int bundle = EDITION_LATEST;
static bool chosen, note_due, bundle_loaded;
static arena_t paths;

static int ReadOption(void)
{
    char *end = NULL;
    const char *word = Option_Argument(OPTION_EDITION, 0);
    const long edition = strtol(word, &end, 10);
    if (*end || edition < EDITION_FIRST || edition > EDITION_LATEST)
    {
        Options_Misuse(OPTION_EDITION,
                       Arena_Format(&paths,
                                    "is %s, and this Earshot has editions %d "
                                    "to %d",
                                    word, EDITION_FIRST, EDITION_LATEST));
    }
    return (int)edition;
}

stamp_t Editions_OfNewGames(void)
{
    const int edition = by_hand ? by_hand : EDITION_LATEST;
    return (stamp_t){.edition = edition, .bundle = edition};
}

void Editions_Start(void)
{
    by_hand = Option_Given(OPTION_EDITION) ? ReadOption() : 0;
    chosen = by_hand || Restart_Passed("EDITIONS");
    const int usual = Editions_OfNewGames().edition;
    Edition_Choose(Restart_PassedNumber("EDITIONS", 0, usual));
    bundle = Restart_PassedNumber("EDITIONS", 1, usual);
}

// One that names no edition was written for the first, and so for its files.
// Corrections are no break, so it gets them.
void Editions_OfScenario(int edition)
{
    if (!chosen)
    {
        Edition_Choose(edition ? edition : EDITION_LATEST);
        bundle = edition ? edition : EDITION_FIRST;
        note_due = !edition;
    }
}

int Editions_Bundle(void)
{
    return bundle_loaded ? bundle : NO_BUNDLE;
}

bool Editions_Suit(const stamp_t *stamp)
{
    return stamp->edition == Edition_InForce()
           && (!bundle_loaded || stamp->bundle == NO_BUNDLE
               || stamp->bundle == bundle);
}

// By its contents: a copy counts, and a user's file of the same name does not.
static bool IsBundled(const char *path, const char *folder)
{
    size_t size = 0, own_size = 0;
    void *own =
        File_Read(Arena_Format(&paths, "%s/%s", folder, M_BaseName(path)),
                  LARGEST_BUNDLED_FILE, &own_size);
    void *bytes = own ? File_Read(path, own_size + 1, &size) : NULL;
    const bool same = bytes && size == own_size && !memcmp(bytes, own, size);
    free(own);
    free(bytes);
    return same;
}

char *ES_FileOfEdition(char *path)
{
    const char *folder = Bundle_Folder(&paths, D_DoomExeDir());
    if (!IsBundled(path, folder))
    {
        return path;
    }
    bundle_loaded = true;
    if (bundle == EDITION_LATEST)
    {
        return path;
    }
    if (note_due)
    {
        note_due = false;
        fprintf(stderr,
                "%s: note: it names no edition, so it gets the bundled files "
                "of edition %d; for today's, begin it with 'edition %d'\n",
                Option_Argument(OPTION_SCRIPT, 0), bundle, EDITION_LATEST);
    }
    const char *frozen = Arena_Format(&paths, "%s/frozen/%d", folder, bundle);
    if (!M_DirExists(frozen))
    {
        I_Error("%s is missing. Install Earshot again.", frozen);
    }
    char *twin = Arena_Format(&paths, "%s/%s", frozen, M_BaseName(path));
    return access(twin, F_OK) == 0 ? twin : NULL;
}
