// Earshot's own command-line options. Good from ES_Start on.

#ifndef WOOF_CORE_OPTIONS_H
#define WOOF_CORE_OPTIONS_H

#include <stdbool.h>

typedef enum
{
    OPTION_CHECK,
    OPTION_REPORT,
    OPTION_NODECORATE,
    OPTION_EDITION,
    OPTION_SCRIPT,
    OPTION_WATCH,
    OPTION_TRACE,
    OPTION_CHECKSUMS,
    OPTION_SOUNDMAP,
    OPTION_LIGHTMAP,
    OPTION_SOLVE,
    OPTION_TO,
    OPTION_PICTURE,
    OPTION_SECONDS,
    OPTION_COUNT
} option_t;

bool Option_Given(option_t option);

// From 0; NULL if the option or that argument was not given.
const char *Option_Argument(option_t option, int index);

// For the options of the engine, such as "-warp".
bool Option_EngineHas(const char *name);

// Takes Earshot's options out of the engine's command line. A misused one
// ends the program.
void Options_Read(void);

// Ends the program with the complaint and how the option is used.
_Noreturn void Options_Misuse(option_t option, const char *complaint);

// Appends to the command line that the engine will read. Keeps the pointer.
void Options_AddForEngine(const char *word);

#endif
