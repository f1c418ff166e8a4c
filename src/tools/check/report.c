#include "decorate/zdoom/fidelity.h"
#include "tools/check/check.h"

static void WriteLine(FILE *file, const class_t *class, verdict_t verdict)
{
    fputs("{\"actor\": ", file);
    Text_WriteJson(file, class->name);
    fprintf(file, ", \"monster\": %s, \"fidelity\": \"%s\", \"missing\": [",
            class->monster ? "true" : "false",
            fidelity_names[verdict.fidelity]);
    for (int i = 0; i < verdict.missing_count; i++)
    {
        fputs(i ? ", " : "", file);
        Text_WriteJson(file, verdict.missing[i]);
    }
    fputs("]}\n", file);
}

static void WriteLibrary(FILE *file, const library_t *library, bool stands_in)
{
    static const char *const reason = "stand-in for DEHACKED";
    const verdict_t stand_in = {FIDELITY_SKIPPED, &reason, 1};
    judge_t *judge = Judge_New(library);
    for (int type = 0; type < library->classes.count; type++)
    {
        const class_t *class = library->classes.items[type];
        if (class->origin == ORIGIN_MOD)
        {
            WriteLine(file, class,
                      stands_in ? stand_in : Judge_Class(judge, class));
        }
    }
    Judge_Free(judge);
}

void Report_Write(FILE *file)
{
    WriteLibrary(file, loaded.library, false);
    for (int i = 0; i < loaded_mods.count; i++)
    {
        if (loaded_mods.items[i].stand_in)
        {
            WriteLibrary(file, loaded_mods.items[i].stand_in, true);
        }
    }
}
