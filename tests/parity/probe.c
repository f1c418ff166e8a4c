// Gives unpatched Woof what -checksums gives Earshot. The linker puts it
// between the game and P_Ticker. With no variable set, it does nothing.
//
//   PROBE_CHECKSUMS  the file to write
//   PROBE_STRAY_TIC  after this tic, draw one random number too many
//   PROBE_SAVE_TIC   after this tic, save in slot 0

#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#include "doomstat.h"
#include "g_game.h"
#include "m_random.h"

#include "woof/remote/checksum.h"

static long TicNamedBy(const char *variable)
{
    const char *text = getenv(variable);
    return text ? strtol(text, NULL, 10) : -1;
}

// NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names.
void __real_P_Ticker(void);

void __wrap_P_Ticker(void)
{
    static bool started;
    static FILE *file;
    static long stray_tic;
    static long save_tic;
    if (!started)
    {
        const char *path = getenv("PROBE_CHECKSUMS");
        started = true;
        file = path ? fopen(path, "w") : NULL;
        stray_tic = TicNamedBy("PROBE_STRAY_TIC");
        save_tic = TicNamedBy("PROBE_SAVE_TIC");
    }
    const int before = leveltime;
    __real_P_Ticker();
    if (leveltime == stray_tic)
    {
        P_Random(pr_see);
    }
    if (leveltime == save_tic)
    {
        G_SaveGame(0, "STOCK");
    }
    if (file && leveltime != before)
    {
        fprintf(file, "%d %016" PRIx64 "\n", leveltime, Checksum_Engine());
    }
}

// NOLINTEND(bugprone-reserved-identifier)
