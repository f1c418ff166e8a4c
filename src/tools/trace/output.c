#include "tools/trace/output.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/system.h"
#include "tools/tools.h"
#include "woof/core/restart.h"

#define EXIT_UNWRITABLE 2

static FILE *files[OPTION_COUNT];
static FILE *standard_output;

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

static bool IsStandardOutput(option_t option)
{
    return Option_Given(option) && !strcmp(Option_Argument(option, 0), "-");
}

void Output_Start(void)
{
    if (IsStandardOutput(OPTION_REPORT) || IsStandardOutput(OPTION_TRACE)
        || IsStandardOutput(OPTION_CHECKSUMS))
    {
        standard_output = Restart_PassedFile("STDOUT", "wb");
        if (!standard_output)
        {
            standard_output =
                Restart_PassFile("STDOUT", fdopen(dup(STDOUT_FILENO), "wb"));
            dup2(STDERR_FILENO, STDOUT_FILENO);
        }
    }
}

// A file stays open through a restart, so that it goes on where it was.
FILE *Output_Open(option_t option)
{
    char name[32];
    snprintf(name, sizeof(name), "OUTPUT_%d", (int)option);
    files[option] = IsStandardOutput(option) ? standard_output
                                             : Restart_PassedFile(name, "wb");
    if (!files[option])
    {
        files[option] =
            Restart_PassFile(name, fopen(Option_Argument(option, 0), "wb"));
    }
    if (!files[option])
    {
        Complain(option);
        exit(EXIT_UNWRITABLE);
    }
    // Someone may be following the file while they play.
    if (!Option_Given(OPTION_SCRIPT) || Option_Given(OPTION_WATCH))
    {
        System_FlushLines(files[option]);
    }
    atexit(CheckAtExit);
    return files[option];
}
