// -solve: reads its options, runs the search and the proof, and reports.

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "tools/scenario/run.h"
#include "tools/solve/route_map.h"
#include "tools/tools.h"
#include "woof/core/options.h"
#include "woof/remote/probe.h"
#include "woof/remote/session.h"
#include "woof/remote/snapshot.h"
#include "woof/remote/stage.h"

#define DEFAULT_SECONDS 60
#define MOST_SECONDS 86400
#define MOST_COORDINATE 32767
#define SCENARIO_SEED 1
#define NAMED_BARS 5
#define PLAIN_LETTERS                                                          \
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+./@"

static solution_t *solution; // lasting
static char *options;        // the engine's, for the scenario's first line

static int Number(option_t option, int index, int least, int most)
{
    const char *text = Option_Argument(option, index);
    char *end;
    const double number = strtod(text, &end);
    if (end == text || *end || !(number >= least && number <= most))
    {
        char complaint[128];
        snprintf(complaint, sizeof(complaint),
                 "needs a number from %d to %d, not '%.40s'", least, most,
                 text);
        Options_Misuse(option, complaint);
    }
    return (int)number;
}

// As a shell would read it, and on one line.
static void WriteWord(FILE *file, const char *word)
{
    const bool plain = *word && !word[strspn(word, PLAIN_LETTERS)];
    fputs(ftell(file) ? " " : "", file);
    fputs(plain ? "" : "'", file);
    for (; *word; word++)
    {
        if (*word == '\'')
        {
            fputs("'\\'", file);
        }
        fputc((unsigned char)*word < ' ' ? '?' : *word, file);
    }
    fputs(plain ? "" : "'", file);
}

// -warp and its numbers come first.
static char *EngineOptions(void)
{
    const char *const *words;
    const int count = Probe_EngineOptions(&words);
    char *text = NULL;
    size_t size;
    FILE *file = open_memstream(&text, &size);
    for (int pass = 0; pass < 2; pass++)
    {
        bool of_warp = false;
        for (int i = 0; i < count; i++)
        {
            of_warp = words[i][0] == '-' ? !strcmp(words[i], "-warp") : of_warp;
            if (of_warp == (pass == 0))
            {
                WriteWord(file, words[i]);
            }
        }
    }
    fclose(file);
    return text;
}

static int Unwritable(const char *path)
{
    fprintf(stderr, "%s: error: cannot write it: %s\n", path, strerror(errno));
    return OUTCOME_FAULTY;
}

// Leaves an earlier file as it was, and no new one.
static void CheckWritable(option_t option)
{
    const char *path = Option_Argument(option, 0);
    struct stat status;
    if (!path)
    {
        return;
    }
    const bool existed = lstat(path, &status) == 0;
    FILE *file = fopen(path, "ab");
    if (!file)
    {
        exit(Unwritable(path));
    }
    fclose(file);
    if (!existed)
    {
        unlink(path);
    }
}

static void StartLevel(void)
{
    Stage_Seed(SCENARIO_SEED);
    Session_StartLevel();
}

static void Search(void *context)
{
    StartLevel();
    Search_Run(context);
}

static double Seconds(int tics)
{
    return (double)tics / TICS_A_SECOND;
}

static void ReportRoute(const proof_t *proof)
{
    int waits = 0, waited = 0, shots = 0;
    for (int i = 0; i < solution->move_count; i++)
    {
        const solver_move_t *move = &solution->moves[i];
        waits += move->kind == MOVE_WAIT;
        waited += move->kind == MOVE_WAIT ? move->tics : 0;
        shots += move->kind == MOVE_FIRE || move->kind == MOVE_ALTFIRE;
    }
    printf("%s: found a way, and played it unseen.\n", proof->map);
    printf("Time: %.1f seconds (%d tics)\n", Seconds(proof->tics), proof->tics);
    printf("Waits: %d, for %.1f seconds\n", waits, Seconds(waited));
    printf("Takedowns: %d\n", proof->takedowns);
    printf("Other blows and shots: %d\n", shots - proof->takedowns);
    const escape_t *escape = &proof->narrowest;
    if (!escape->name.text[0])
    {
        puts("Narrowest escape: none, for there are no guards");
        return;
    }
    printf("Narrowest escape: at %d %d in tic %d, %d units from %s, who ",
           Fix_Round(escape->place.x), Fix_Round(escape->place.y), escape->tic,
           Fix_Round(escape->distance), escape->name.text);
    printf(escape->percent ? "was %d%% of the way to knowing him\n"
                           : "saw nothing\n",
           escape->percent);
}

static int NearerFirst(const void *a, const void *b)
{
    const bar_t *one = a, *other = b;
    return one->gap != other->gap ? (one->gap > other->gap ? 1 : -1)
                                  : strcmp(one->name.text, other->name.text);
}

static void ReportNone(const proof_t *proof)
{
    printf("%s: none found%s. That does not prove that there is none.\n",
           proof->map,
           solution->end == SEARCH_OUT_OF_TIME
               ? " in the time given"
               : ", and nothing is left to try");
    printf("Farthest place: %d %d\nKeys held there: %d\n",
           Fix_Round(solution->farthest.x), Fix_Round(solution->farthest.y),
           solution->keys);
    qsort(solution->bars, solution->bar_count, sizeof(bar_t), NearerFirst);
    int count = 0;
    for (const bar_t *bar = solution->bars;
         bar < solution->bars + solution->bar_count; bar++)
    {
        if (!bar->passed && ++count <= NAMED_BARS)
        {
            printf("Barred by %s, the %s at %d %d, who guards %d %d\n",
                   bar->name.text, bar->class_name.text,
                   Fix_Round(bar->place.x), Fix_Round(bar->place.y),
                   Fix_Round(bar->barred.x), Fix_Round(bar->barred.y));
        }
    }
    if (count > NAMED_BARS)
    {
        printf("Barred by %d more\n", count - NAMED_BARS);
    }
    else if (count == 0)
    {
        puts("No guard was found to bar the way.");
    }
}

static int Conclude(const char *scenario, proof_t *proof)
{
    const char *path = Option_Argument(OPTION_SOLVE, 0);
    Proof_Play(scenario, proof);
    if (solution->end != SEARCH_FOUND)
    {
        ReportNone(proof);
        return OUTCOME_FAILED;
    }
    if (!proof->passed)
    {
        fputs("earshot: the route did not play the same twice, so it is not "
              "written\n",
              stderr);
        return OUTCOME_FAULTY;
    }
    if (!File_Replace(path, scenario, strlen(scenario)))
    {
        return Unwritable(path);
    }
    ReportRoute(proof);
    return OUTCOME_PASSED;
}

static int Solve(void)
{
    if (!Snapshot_Try(Search, solution))
    {
        return OUTCOME_FAULTY;
    }
    if (solution->end == SEARCH_NO_GOAL)
    {
        Options_Misuse(
            OPTION_TO,
            solution->has_goal
                ? "names a place outside the map, or too narrow for a player"
                : "is needed: this map has no line that ends it");
    }
    proof_t *proof = Snapshot_Lasting(1, sizeof(*proof));
    char *scenario = Proof_Scenario(solution, options);
    const int outcome = Conclude(scenario, proof);
    free(scenario);
    printf("Search: %d tries in %.1f seconds\n", solution->attempts,
           (double)Snapshot_Milliseconds() / 1000);
    if (outcome == OUTCOME_FAULTY || !Option_Given(OPTION_PICTURE))
    {
        return outcome;
    }
    StartLevel();
    return (int)Int_Max(
        outcome,
        RouteMap_Draw(solution, proof, Option_Argument(OPTION_PICTURE, 0)));
}

static void RefuseRivals(void)
{
    static const option_t own[] = {OPTION_SCRIPT,    OPTION_TRACE,
                                   OPTION_CHECKSUMS, OPTION_CHECK,
                                   OPTION_SOUNDMAP,  OPTION_LIGHTMAP};
    static const char *const engine[] = {
        "-playdemo",      "-timedemo",   "-fastdemo",     "-loadgame",
        "-record",        "-recordfrom", "-recordfromto", "-server",
        "-privateserver", "-connect",    "-autojoin"};
    bool any = false;
    for (int i = 0; i < COUNT_OF(own); i++)
    {
        any |= Option_Given(own[i]);
    }
    for (int i = 0; i < COUNT_OF(engine); i++)
    {
        any |= Option_EngineHas(engine[i]);
    }
    if (any)
    {
        Options_Misuse(OPTION_SOLVE,
                       "plays many games of its own, so it goes with no other "
                       "tool, and no demo, save or network game");
    }
}

void Solve_Start(void)
{
    static const option_t helpers[] = {OPTION_TO, OPTION_PICTURE,
                                       OPTION_SECONDS};
    if (!Option_Given(OPTION_SOLVE))
    {
        for (int i = 0; i < COUNT_OF(helpers); i++)
        {
            if (Option_Given(helpers[i]))
            {
                Options_Misuse(helpers[i], "needs -solve");
            }
        }
        return;
    }
    RefuseRivals();
    solution = Snapshot_Lasting(1, sizeof(*solution));
    solution->seconds = Option_Given(OPTION_SECONDS)
                            ? Number(OPTION_SECONDS, 0, 1, MOST_SECONDS)
                            : DEFAULT_SECONDS;
    solution->has_goal = Option_Given(OPTION_TO);
    if (solution->has_goal)
    {
        solution->goal = (vec2_t){
            FIX(Number(OPTION_TO, 0, -MOST_COORDINATE, MOST_COORDINATE)),
            FIX(Number(OPTION_TO, 1, -MOST_COORDINATE, MOST_COORDINATE))};
    }
    CheckWritable(OPTION_SOLVE);
    CheckWritable(OPTION_PICTURE);
    options = EngineOptions();
    Proof_Start();
    Session_Drive(Solve);
}
