// Processor time, written as "LABEL NANOSECONDS" lines to the file that
// STOPWATCH names. The last is the peak "memory" in kilobytes. A "lap" line
// marks where callgrind, if it is watching, sums up the instructions of the
// lines since the lap before.

#ifndef TESTS_STOPWATCH_H
#define TESTS_STOPWATCH_H

#include <stdint.h>

int64_t Stopwatch_Start(void);
void Stopwatch_Stop(const char *label, int64_t start);

// Laps are slow to count, so most tics share one unless this is called.
void Stopwatch_LapEachTic(void);
void Stopwatch_Lap(void);

// Plays the workload that WORKLOAD names, if any, and then ends the program.
void Workload_Run(void);

// Call before a level is set up.
void Workload_Seed(void);

#endif
