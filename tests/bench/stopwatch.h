// Processor time, written as "LABEL NANOSECONDS" lines to the file that
// STOPWATCH names. The last two are the whole "run", and the peak "memory" in
// kilobytes.

#ifndef TESTS_STOPWATCH_H
#define TESTS_STOPWATCH_H

#include <stdint.h>

int64_t Stopwatch_Start(void);
void Stopwatch_Stop(const char *label, int64_t start);

// Plays the workload that WORKLOAD names, if any, and then ends the program.
void Workload_Run(void);

// Call before a level is set up.
void Workload_Seed(void);

#endif
