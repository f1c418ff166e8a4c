#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "base/file.h"
#include "tools/scenario/run.h"
#include "tools/tools.h"
#include "woof/core/options.h"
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

static bool ReadScript(const char *path)
{
    size_t size;
    void *bytes = File_Read(path, SCRIPT_MAX_BYTES + 1, &size);
    if (!bytes)
    {
        fprintf(stderr, "%s: error: cannot read it: %s\n", path,
                strerror(errno));
        return false;
    }
    const bool sound = Script_Read(&script, bytes, size);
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
    Session_Drive(Run);
}
