#ifndef TESTS_SCENARIO_SHIM_H
#define TESTS_SCENARIO_SHIM_H

#include "shim.h"

BEGIN_C
#include "tools/scenario/reader/script.h"
END_C

#endif
