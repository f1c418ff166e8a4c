#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "base/file.h"
#include "base/system.h"
#include "tools/scenario/run.h"
#include "tools/tools.h"
#include "woof/core/editions.h"
#include "woof/core/options.h"
#include "woof/core/restart.h"
#include "woof/remote/session.h"

static script_t script;

static void RefuseOtherStarts(void)
{
    static const char *const rivals[] = {"-playdemo",   "-timedemo",
                                         "-fastdemo",   "-loadgame",
                                         "-recordfrom", "-recordfromto"};
    for (int i = 0; i < COUNT_OF(rivals); i++)
    {
        if (Option_EngineHas(rivals[i]))
        {
            Options_Misuse(OPTION_SCRIPT, "starts its own game, so it cannot "
                                          "play a demo or use -loadgame");
        }
    }
}

// A `load` may restart the program, and a pipe cannot be read twice. So a copy
// of the script is left open for the next run.
static void *ReadKeptOrNamed(const char *path, size_t *size)
{
    FILE *kept = Restart_PassedFile("SCRIPT", "rb");
    if (kept)
    {
        rewind(kept);
        return File_ReadRest(kept, SCRIPT_MAX_BYTES + 1, size);
    }
    return strcmp(path, "-") != 0
               ? File_Read(path, SCRIPT_MAX_BYTES + 1, size)
               : File_ReadRest(stdin, SCRIPT_MAX_BYTES + 1, size);
}

static void KeepIfItLoads(const void *bytes, size_t size)
{
    for (int i = 0; i < script.commands.count && !Restart_Passed("SCRIPT"); i++)
    {
        FILE *copy = script.commands.items[i].verb == VERB_LOAD
                         ? System_Scratch()
                         : NULL;
        if (copy && fwrite(bytes, size, 1, copy) && !fflush(copy))
        {
            Restart_PassFile("SCRIPT", copy);
        }
    }
}

static bool ReadScript(const char *path)
{
    size_t size;
    void *bytes = ReadKeptOrNamed(path, &size);
    if (!bytes)
    {
        fprintf(stderr, "%s: error: cannot read it: %s\n", path,
                strerror(errno));
        return false;
    }
    const bool sound = Script_Read(&script, bytes, size);
    KeepIfItLoads(bytes, size);
    free(bytes);
    if (!sound && script.fault_line)
    {
        fprintf(stderr, "%s:%d: error: %s\n", path, script.fault_line,
                script.fault);
    }
    else if (!sound)
    {
        fprintf(stderr, "%s: error: %s\n", path, script.fault);
    }
    return sound;
}

static int Run(void)
{
    return Run_Script(Option_Argument(OPTION_SCRIPT, 0), &script);
}

void Scenario_Start(void)
{
    if (!Option_Given(OPTION_SCRIPT))
    {
        return;
    }
    RefuseOtherStarts();
    if (!ReadScript(Option_Argument(OPTION_SCRIPT, 0)))
    {
        exit(OUTCOME_FAULTY);
    }
    Editions_OfScenario(script.edition);
    Session_Drive(Run);
}
