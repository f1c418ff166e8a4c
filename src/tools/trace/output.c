#include "tools/trace/output.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define EXIT_UNWRITABLE 2

static FILE *files[OPTION_COUNT];

static void Complain(option_t option)
{
    fprintf(stderr, "%s: error: cannot write it: %s\n",
            Option_Argument(option, 0), strerror(errno));
}

static void CheckAtExit(void)
{
    for (option_t option = 0; option < OPTION_COUNT; option++)
    {
        if (files[option] && (fflush(files[option]) || ferror(files[option])))
        {
            Complain(option);
            fflush(NULL);
            _Exit(EXIT_UNWRITABLE);
        }
    }
}

FILE *Output_Open(option_t option)
{
    const char *path = Option_Argument(option, 0);
    files[option] = strcmp(path, "-") == 0 ? stdout : fopen(path, "w");
    if (!files[option])
    {
        Complain(option);
        exit(EXIT_UNWRITABLE);
    }
    // Someone may be following the file while they play.
    if (!Option_Given(OPTION_SCRIPT) || Option_Given(OPTION_WATCH))
    {
        setvbuf(files[option], NULL, _IOLBF, BUFSIZ);
    }
    atexit(CheckAtExit);
    return files[option];
}
