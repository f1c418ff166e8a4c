#ifndef TESTS_PERSIST_SHIM_H
#define TESTS_PERSIST_SHIM_H

#include "shim.h"

BEGIN_C
#include "woof/persist/format/demomark.h"
#include "woof/persist/format/savefile.h"
END_C

#endif
