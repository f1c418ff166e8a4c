// The trace: one JSON object a line, each with `tic` and `event`.

#ifndef TOOLS_TRACE_TRACE_H
#define TOOLS_TRACE_TRACE_H

#include <stdio.h>

#include "tools/scenario/reader/fields.h"

typedef struct
{
    FILE *file;
} trace_line_t;

// For a line that a scenario asked for: with no trace, it goes to the terminal.
trace_line_t Trace_BeginShown(const char *event);

void Trace_Add(trace_line_t *line, const char *key, value_t value);
void Trace_End(trace_line_t *line);

#endif
