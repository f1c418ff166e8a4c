#include "tools/trace/output.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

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

// A file stays open through a restart, so that it goes on where it was.
static FILE *Kept(const char *name)
{
    return Restart_Passed(name) ? fdopen(Restart_PassedNumber(name, 0, -1), "w")
                                : NULL;
}

static FILE *Keep(const char *name, FILE *file)
{
    if (file)
    {
        Restart_Pass(name, "%d", fileno(file));
    }
    return file;
}

// Into a pipe or a file, the engine's banner is still in the buffer.
void Output_Start(void)
{
    if (IsStandardOutput(OPTION_REPORT) || IsStandardOutput(OPTION_TRACE)
        || IsStandardOutput(OPTION_CHECKSUMS))
    {
        standard_output = Kept("STDOUT");
        if (!standard_output)
        {
            standard_output = Keep("STDOUT", fdopen(dup(STDOUT_FILENO), "w"));
            dup2(STDERR_FILENO, STDOUT_FILENO);
        }
    }
}

FILE *Output_Open(option_t option)
{
    char name[32];
    snprintf(name, sizeof(name), "OUTPUT_%d", (int)option);
    files[option] = IsStandardOutput(option) ? standard_output : Kept(name);
    if (!files[option])
    {
        files[option] = Keep(name, fopen(Option_Argument(option, 0), "w"));
    }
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
