// Programs in a web page, where each is an instance of the engine that
// web/src/runtime/process.ts makes. Files are in memory: see posix_files.c.

#include <emscripten.h>
#include <stdlib.h>

#include "base/system.h"

// As into a pipe: -checksums - moves what waits there out of its own way.
__attribute__((constructor)) static void BufferOutput(void)
{
    setvbuf(stdout, NULL, _IOFBF, BUFSIZ);
}

void System_SetVariable(const char *name, const char *value)
{
    setenv(name, value, true);
    EM_ASM({ Module.ENV[UTF8ToString($0)] = UTF8ToString($1); }, name, value);
}

int System_FileNumber(FILE *file)
{
    return fileno(file);
}

FILE *System_InheritedFile(int number, const char *mode)
{
    return fdopen(number, mode);
}

static void PassArguments(char *const *command)
{
    EM_ASM({ Module.passed = []; });
    for (char *const *word = command + 1; *word; word++)
    {
        EM_ASM({ Module.passed.push(UTF8ToString($0)); }, *word);
    }
}

int System_Run(char *const *command, FILE *input, FILE *output)
{
    PassArguments(command);
    return EM_ASM_INT({ return Module.runPassed($0, $1); },
                      input ? fileno(input) : -1, output ? fileno(output) : -1);
}

void System_Become(char *const *command)
{
    fflush(NULL);
    PassArguments(command);
    EM_ASM({ Module.becomePassed(); });
    _Exit(0);
}
