#ifndef TOOLS_SCENARIO_READER_CONDITION_H
#define TOOLS_SCENARIO_READER_CONDITION_H

#include "tools/scenario/reader/words.h"

// Takes FIELD OP VALUE, for a command that already has its NAME. A condition
// that could never hold, or never fail, is a fault.
bool Condition_Read(words_t *words, command_t *command);

#endif
