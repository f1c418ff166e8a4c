#ifndef TESTS_BASE_SHIM_H
#define TESTS_BASE_SHIM_H

#include "shim.h"

BEGIN_C

#include "base/geometry.h"
#include "base/stream.h"

// Pushes 1 to count on a list, and sums what the list then holds.
int64_t Shim_ListSum(int count);

END_C

#endif
