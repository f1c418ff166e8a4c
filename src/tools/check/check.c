// -check prints every finding, as a compiler would. -report adds a JSON line
// for each actor.

#include "tools/check/check.h"

#include "decorate/zdoom/fidelity.h"
#include "tools/tools.h"
#include "tools/trace/output.h"
#include "woof/object/definitions.h"
#include "woof/remote/maps.h"
#include "woof/remote/session.h"

static void WriteLine(FILE *file, const class_t *class, rating_t rating)
{
    fputs("{\"actor\": ", file);
    Text_WriteJson(file, class->name);
    fprintf(file, ", \"monster\": %s%s, \"fidelity\": \"%s\", \"missing\": [",
            class->monster ? "true" : "false",
            class->weapon ? ", \"weapon\": true" : "",
            fidelity_names[rating.fidelity]);
    for (int i = 0; i < rating.missing_count; i++)
    {
        fputs(i ? ", " : "", file);
        Text_WriteJson(file, rating.missing[i]);
    }
    fputs("]}\n", file);
}

static void WriteLibrary(FILE *file, const library_t *library, bool stands_in)
{
    static const char *const reason = "stand-in for DEHACKED";
    const rating_t stand_in = {FIDELITY_SKIPPED, &reason, 1};
    rater_t *rater = Fidelity_NewRater(library);
    for (int type = 0; type < library->classes.count; type++)
    {
        const class_t *class = library->classes.items[type];
        if (class->origin == ORIGIN_MOD)
        {
            WriteLine(file, class,
                      stands_in ? stand_in : Fidelity_Rate(rater, class));
        }
    }
    Fidelity_FreeRater(rater);
}

static void WriteReport(FILE *file)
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

// Prints the findings so far, and forgets them.
static void PrintFindings(diagnostics_t *diagnostics)
{
    Diagnostics_Sort(diagnostics);
    for (int i = 0; i < diagnostics->findings.count; i++)
    {
        Finding_Print(&diagnostics->findings.items[i], stdout);
    }
    diagnostics->findings.count = 0;
    fflush(stdout);
}

static const char *Plural(int count)
{
    return count == 1 ? "" : "s";
}

static void PrintSummary(const library_t *library)
{
    const int errors = library->diagnostics.count[SEVERITY_ERROR];
    const int warnings = library->diagnostics.count[SEVERITY_WARNING];
    printf("%d definition%s loaded", library->definition_count,
           Plural(library->definition_count));
    if (errors)
    {
        printf(", %d error%s", errors, Plural(errors));
    }
    if (warnings)
    {
        printf(", %d warning%s", warnings, Plural(warnings));
    }
    if (errors > MOST_FINDINGS || warnings > MOST_FINDINGS)
    {
        printf(" (the first %d of each are shown)", MOST_FINDINGS);
    }
    puts(".");
}

// A damaged map stops the engine, so the maps come last.
static int Check(void)
{
    if (Maps_WarpIsAstray())
    {
        Options_Misuse(OPTION_CHECK, "cannot find the map that -warp names");
    }
    diagnostics_t *diagnostics = &loaded.library->diagnostics;
    Advice_OnContents();
    Advice_OnStates();
    Sprites_WarnOfMissing(loaded.library);
    if (!Definitions_Loaded())
    {
        Sounds_WarnOfUnknown(loaded.library);
    }
    else
    {
        Advice_OnSenses();
        Advice_OnIdleSettings();
        Advice_OnVoices();
    }
    PrintFindings(diagnostics);
    if (Option_Given(OPTION_REPORT))
    {
        WriteReport(Output_Open(OPTION_REPORT));
    }
    Advice_OnMaps();
    if (Definitions_Loaded())
    {
        Advice_OnMissions();
    }
    PrintFindings(diagnostics);
    PrintSummary(loaded.library);
    return diagnostics->count[SEVERITY_ERROR] > 0;
}

void Check_Start(void)
{
    if (Option_Given(OPTION_CHECK))
    {
        Session_Drive(Check);
        Maps_QuietEngine();
    }
}
