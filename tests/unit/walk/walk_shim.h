#ifndef TESTS_WALK_SHIM_H
#define TESTS_WALK_SHIM_H

#include "space/space_shim.h"

BEGIN_C

#include "space/walk/regions.h"
#include "space/walk/steering.h"

END_C

#endif
