#ifndef TESTS_SAVES_SHIM_H
#define TESTS_SAVES_SHIM_H

#include "shim.h"

BEGIN_C
#include "formats/demomark.h"
#include "formats/savefile.h"
END_C

#endif
