#include "woof/core/restart.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "d_event.h"
#include "doomstat.h"
#include "i_printf.h"
#include "i_system.h"
#include "m_argv.h"
#include "m_config.h"

#include "base/list.h"
#include "base/system.h"
#include "woof/core/options.h"

#define EXIT_NO_RESTART 255
#define NAME_SIZE 64
#define VALUE_SIZE 4096

typedef struct
{
    char text[NAME_SIZE];
} variable_name_t;

static LIST(char *) command; // ends with NULL

// The engine's options that say how a game begins.
static const char *const starts[] = {
    "-loadgame",   "-playdemo",      "-timedemo",     "-fastdemo",
    "-record",     "-recordfrom",    "-recordfromto", "-connect",
    "-server",     "-privateserver", "-autojoin",     "-solo-net",
    "-deathmatch", "-altdeath",      "-dm3"};

void Restart_Start(void)
{
    for (int i = 0; i < myargc; i++)
    {
        LIST_PUSH(&command, myargv[i]);
    }
    LIST_PUSH(&command, NULL);
    if (Restart_Passed("QUESTION"))
    {
        Options_AddForEngine("-nogui");
    }
}

// Values travel in the environment.
static variable_name_t VariableFor(const char *name)
{
    variable_name_t variable;
    snprintf(variable.text, NAME_SIZE, "EARSHOT_RESTART_%s", name);
    return variable;
}

void Restart_Pass(const char *name, const char *format, ...)
{
    char value[VALUE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(value, sizeof(value), format, arguments);
    va_end(arguments);
    System_SetVariable(VariableFor(name).text, value);
}

const char *Restart_Passed(const char *name)
{
    const char *value = getenv(VariableFor(name).text);
    return value && *value ? value : NULL;
}

int Restart_PassedNumber(const char *name, int index, int otherwise)
{
    char *rest = (char *)Restart_Passed(name);
    int number = otherwise;
    for (int i = 0; rest && i <= index; i++)
    {
        number = (int)strtol(rest, &rest, 10);
    }
    return number;
}

FILE *Restart_PassFile(const char *name, FILE *file)
{
    if (file)
    {
        Restart_Pass(name, "%d", System_FileNumber(file));
    }
    return file;
}

FILE *Restart_PassedFile(const char *name, const char *mode)
{
    return Restart_Passed(name)
               ? System_InheritedFile(Restart_PassedNumber(name, 0, -1), mode)
               : NULL;
}

static void PassEditions(const stamp_t *stamp)
{
    Restart_Pass("EDITIONS", "%d %d", stamp->edition,
                 stamp->bundle == NO_BUNDLE ? stamp->edition : stamp->bundle);
}

static bool IsStart(const char *word)
{
    for (int i = 0; i < COUNT_OF(starts); i++)
    {
        if (!strcasecmp(word, starts[i]))
        {
            return true;
        }
    }
    return false;
}

static void DropStarts(void)
{
    bool dropping = false;
    int kept = 0;
    for (char **word = command.items; *word; word++)
    {
        dropping = strchr("-@", **word) ? IsStart(*word) : dropping;
        if (!dropping)
        {
            command.items[kept++] = *word;
        }
    }
    command.items[kept] = NULL;
}

static void RunAgain(void)
{
    System_Become(command.items);
    fprintf(stderr, "%s cannot start again: %s\n", command.items[0],
            strerror(errno));
    _Exit(EXIT_NO_RESTART);
}

void Restart_As(const stamp_t *stamp, bool same_start, const char *reason)
{
    I_Printf(VB_WARNING, "%s: starting again with edition %d%s.", reason,
             stamp->bundle == NO_BUNDLE ? stamp->edition : stamp->bundle,
             stamp->bundle != NO_BUNDLE && stamp->bundle < stamp->edition
                 ? "'s bundled files"
                 : "");
    PassEditions(stamp);
    if (!same_start)
    {
        DropStarts();
    }
    M_SaveDefaults();

    // Under any other action, finishing a demo would end the program.
    gameaction = ga_newgame;

    // Leaving as after an error closes the window and shows no closing screen.
    I_AtExitPrio(RunAgain, true, "RunAgain", exit_priority_verylast);
    I_SafeExit(EXIT_NO_RESTART);
}

// The trial's only output is its answer.
bool Restart_Ask(const stamp_t *stamp, const char *question, refusal_t *refusal)
{
    FILE *answer = Restart_PassFile("ANSWER", System_Scratch());
    PassEditions(stamp);
    Restart_Pass("QUESTION", "%s", question);
    const int status = answer ? System_Run(command.items, NULL, NULL) : -1;
    Restart_Pass("QUESTION", "%s", "");

    *refusal = (refusal_t){0};
    if (answer)
    {
        rewind(answer);
        (void)!fgets(refusal->text, sizeof(refusal->text), answer);
        fclose(answer);
    }
    if (status != 0)
    {
        Refusal_Set(refusal,
                    "it is of edition %d, which fails to start; try "
                    "-edition %d to see why",
                    stamp->edition, stamp->edition);
    }
    return !refusal->text[0];
}

void Restart_Answer(const refusal_t *refusal)
{
    FILE *file = Restart_PassedFile("ANSWER", "wb");
    _Exit(refusal
          && (!file || fputs(refusal->text, file) < 0 || fflush(file) != 0));
}
