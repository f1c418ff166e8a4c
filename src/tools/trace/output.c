#include "tools/trace/output.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "tools/tools.h"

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

// Into a pipe or a file, the engine's banner is still in the buffer.
void Output_Start(void)
{
    if (IsStandardOutput(OPTION_REPORT) || IsStandardOutput(OPTION_TRACE)
        || IsStandardOutput(OPTION_CHECKSUMS))
    {
        standard_output = fdopen(dup(STDOUT_FILENO), "w");
        dup2(STDERR_FILENO, STDOUT_FILENO);
    }
}

FILE *Output_Open(option_t option)
{
    files[option] = IsStandardOutput(option)
                        ? standard_output
                        : fopen(Option_Argument(option, 0), "w");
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
