// Any bytes, read as ZScript, give a consistent library.

#include "definitions.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    return FuzzLump("zscript", bytes, size);
}
