// Times each level load and each tic of the simulation, in either engine.

#include "stopwatch.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

// NOLINTBEGIN(bugprone-reserved-identifier): the linker's names
void __real_P_Ticker(void);
void __real_P_SetupLevel(int episode, int map, int players, int skill);

static FILE *file;

int64_t Stopwatch_Start(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return now.tv_sec * INT64_C(1000000000) + now.tv_nsec;
}

// Unlike getrusage's figure, this one starts afresh with the program.
static void WritePeakMemory(void)
{
    static const char label[] = "VmHWM:";
    FILE *status = fopen("/proc/self/status", "r");
    char line[128];
    while (status && fgets(line, sizeof(line), status))
    {
        if (!strncmp(line, label, strlen(label)))
        {
            fprintf(file, "memory %ld\n",
                    strtol(line + strlen(label), NULL, 10));
        }
    }
    if (status)
    {
        fclose(status);
    }
}

static void WriteTotals(void)
{
    Stopwatch_Stop("run", 0);
    WritePeakMemory();
    fflush(file);
}

__attribute__((constructor)) static void Open(void)
{
    const char *path = getenv("STOPWATCH");
    file = path ? fopen(path, "w") : NULL;
    if (file)
    {
        atexit(WriteTotals);
    }
}

// Reading the clock takes a fair part of a quiet tic, so that is taken off.
void Stopwatch_Stop(const char *label, int64_t start)
{
    const int64_t end = Stopwatch_Start();
    fprintf(file, "%s %lld\n", label,
            (long long)(end - start - (Stopwatch_Start() - end)));
}

void __wrap_P_Ticker(void)
{
    static bool begun;
    if (!file)
    {
        __real_P_Ticker();
        return;
    }
    if (!begun)
    {
        begun = true;
        Workload_Run();
    }
    const int64_t start = Stopwatch_Start();
    __real_P_Ticker();
    Stopwatch_Stop("tic", start);
}

void __wrap_P_SetupLevel(int episode, int map, int players, int skill)
{
    if (!file)
    {
        __real_P_SetupLevel(episode, map, players, skill);
        return;
    }
    Workload_Seed();
    const int64_t start = Stopwatch_Start();
    __real_P_SetupLevel(episode, map, players, skill);
    Stopwatch_Stop("load", start);
}

// NOLINTEND(bugprone-reserved-identifier)
