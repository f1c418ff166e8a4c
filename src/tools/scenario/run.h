// One run of a scenario, shared by the files that carry out its commands.

#ifndef TOOLS_SCENARIO_RUN_H
#define TOOLS_SCENARIO_RUN_H

#include "tools/scenario/reader/script.h"

struct mobj_s;

// Also the exit codes.
typedef enum
{
    OUTCOME_PASSED,
    OUTCOME_FAILED, // the script goes on
    OUTCOME_FAULTY  // it stops
} outcome_t;

outcome_t Run_Script(const char *path, const script_t *script);

// Prints the command's file and line, and the text. Returns the outcome.
outcome_t Run_Report(const command_t *command, outcome_t outcome,
                     const char *format, ...)
    __attribute__((format(printf, 3, 4)));

// These report the fault.
outcome_t Run_UnknownName(const command_t *command);
outcome_t Run_UnknownClass(const command_t *command, const char *name);

// The type of an item; NO_TYPE after reporting that it is none.
int Run_Item(const command_t *command, const char *name);

// The object of the command's NAME; NULL once a fault is reported.
struct mobj_s *Run_Subject(const command_t *command);

#endif
