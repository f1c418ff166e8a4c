// Gives unpatched Woof what -checksums gives Earshot. The linker puts it
// between the game and P_Ticker. With neither variable set, it does nothing.
//
//   PROBE_CHECKSUMS  the file to write
//   PROBE_STRAY_TIC  after this tic, draw one random number too many

#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#include "doomstat.h"
#include "m_random.h"

#include "woof/drive/checksum.h"

// NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names.
void __real_P_Ticker(void);

void __wrap_P_Ticker(void)
{
    static bool started;
    static FILE *file;
    static long stray_tic = -1;
    if (!started)
    {
        const char *path = getenv("PROBE_CHECKSUMS");
        const char *stray = getenv("PROBE_STRAY_TIC");
        started = true;
        file = path ? fopen(path, "w") : NULL;
        stray_tic = stray ? strtol(stray, NULL, 10) : -1;
    }
    const int before = leveltime;
    __real_P_Ticker();
    if (leveltime == stray_tic)
    {
        P_Random(pr_see);
    }
    if (file && leveltime != before)
    {
        fprintf(file, "%d %016" PRIx64 "\n", leveltime, Checksum_Engine());
    }
}

// NOLINTEND(bugprone-reserved-identifier)
