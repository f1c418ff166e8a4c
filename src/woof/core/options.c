#include "woof/core/options.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "doomtype.h"
#include "m_argv.h"

#include "base/memory.h"
#include "woof/core/hooks.h"

#define MAX_ARGUMENTS 3
#define EXIT_MISUSE 2

// The engine has no header for it.
void FindResponseFile(void);

typedef struct
{
    const char *name;
    const char *arguments; // as the help shows them
    int required;
    int optional; // given all together or not at all
    const char *help;
} option_row_t;

// clang-format off
static const option_row_t rows[OPTION_COUNT] = {
    [OPTION_CHECK] = {"-check", "", 0, 0,
        "Report faults in the loaded definitions, and exit."},
    [OPTION_REPORT] = {"-report", "<file>", 1, 0,
        "With -check: write a JSON line for each actor."},
    [OPTION_NODECORATE] = {"-nodecorate", "", 0, 0,
        "Load no definitions."},
    [OPTION_EDITION] = {"-edition", "<n>", 1, 0,
        "Play by an edition's rules, with its bundled files."},
    [OPTION_SCRIPT] = {"-script", "<file>", 1, 0,
        "Run a scenario with no window, and exit."},
    [OPTION_WATCH] = {"-watch", "", 0, 0,
        "With -script: in a window, at normal speed."},
    [OPTION_TRACE] = {"-trace", "<file>", 1, 0,
        "Write what monsters sense as JSON lines."},
    [OPTION_CHECKSUMS] = {"-checksums", "<file>", 1, 0,
        "Write a checksum of the game for each tic."},
    [OPTION_SOUNDMAP] = {"-soundmap", "<file> [<x> <y>]", 1, 2,
        "Draw how far a noise carries on the -warp map."},
    [OPTION_LIGHTMAP] = {"-lightmap", "<file> [<class>]", 1, 1,
        "Draw how visible a player is on the -warp map."},
    [OPTION_SOLVE] = {"-solve", "<file>", 1, 0,
        "Write a scenario that does the -warp map unseen."},
    [OPTION_TO] = {"-to", "<x> <y>", 2, 0,
        "With -solve: go there, and not to the exit."},
    [OPTION_PICTURE] = {"-picture", "<file>", 1, 0,
        "With -solve: draw the route, and what is watched."},
    [OPTION_SECONDS] = {"-seconds", "<n>", 1, 0,
        "With -solve: search for this long; 60 otherwise."},
};

// clang-format on

static struct
{
    bool given;
    const char *arguments[MAX_ARGUMENTS];
} found[OPTION_COUNT];

static option_t FindOption(const char *word)
{
    option_t option = 0;
    while (option < OPTION_COUNT && strcasecmp(word, rows[option].name) != 0)
    {
        option++;
    }
    return option;
}

// A negative number is an argument, and so is a lone dash.
static bool IsArgument(const char *word)
{
    return word[0] != '@'
           && (word[0] != '-' || !word[1] || isdigit((unsigned char)word[1]));
}

void Options_Misuse(option_t option, const char *complaint)
{
    const option_row_t *row = &rows[option];
    fprintf(stderr, "earshot: %s %s\nusage: %s %s\n", row->name, complaint,
            row->name, row->arguments);
    exit(EXIT_MISUSE);
}

// Returns how many of the words were its arguments.
static int TakeOption(option_t option, char **words, int count)
{
    const int most = rows[option].required + rows[option].optional;
    int taken = 0;
    memset(&found[option], 0, sizeof(found[option]));
    found[option].given = true;
    while (taken < count && taken < most && IsArgument(words[taken]))
    {
        found[option].arguments[taken] = words[taken];
        taken++;
    }
    if (taken != rows[option].required && taken != most)
    {
        Options_Misuse(option, "lacks an argument");
    }
    return taken;
}

static void TakeOptions(void)
{
    int kept = 1;
    for (int i = 1; i < myargc; i++)
    {
        const option_t option = FindOption(myargv[i]);
        if (option == OPTION_COUNT)
        {
            myargv[kept++] = myargv[i];
        }
        else
        {
            i += TakeOption(option, myargv + i + 1, myargc - i - 1);
        }
    }
    myargc = kept;
}

// The engine expands an @file again later, and ignores unknown options in it.
static void TakeResponseFileOptions(void)
{
    char **const words = myargv;
    const int count = myargc;
    FindResponseFile();
    if (myargv != words)
    {
        TakeOptions();
        free((void *)myargv);
        myargv = words;
        myargc = count;
    }
}

static void CheckCombination(void)
{
    if (found[OPTION_REPORT].given && !found[OPTION_CHECK].given)
    {
        Options_Misuse(OPTION_REPORT, "needs -check");
    }
    if (found[OPTION_WATCH].given && !found[OPTION_SCRIPT].given)
    {
        Options_Misuse(OPTION_WATCH, "needs -script");
    }
}

void Options_Read(void)
{
    static bool done;
    if (!done)
    {
        done = true;
        TakeOptions();
        TakeResponseFileOptions();
        CheckCombination();
    }
}

bool Option_Given(option_t option)
{
    Options_Read();
    return found[option].given;
}

const char *Option_Argument(option_t option, int index)
{
    Options_Read();
    return index < MAX_ARGUMENTS ? found[option].arguments[index] : NULL;
}

bool Option_EngineHas(const char *name)
{
    return M_ParmExists(name);
}

void Options_AddForEngine(const char *word)
{
    static char **owned;
    char **words = Memory_Allocate(myargc + 2, sizeof(*words));
    memcpy((void *)words, (void *)myargv, myargc * sizeof(*words));
    words[myargc++] = (char *)word;
    free((void *)owned);
    myargv = owned = words;
}

void ES_PrintHelp(void)
{
    printf("Earshot options:\n");
    for (int i = 0; i < OPTION_COUNT; i++)
    {
        const int width = 26 - (int)strlen(rows[i].name);
        printf("  %s %-*s %s\n", rows[i].name, width, rows[i].arguments,
               rows[i].help);
    }
}
