// A file that an option names and that is written as the game runs.

#ifndef TOOLS_TRACE_OUTPUT_H
#define TOOLS_TRACE_OUTPUT_H

#include <stdio.h>

#include "woof/core/options.h"

// `-` is standard output, and all else then goes to standard error. A file that
// cannot be opened ends the program, and one that could not be written whole
// makes it exit with 2.
FILE *Output_Open(option_t option);

#endif
