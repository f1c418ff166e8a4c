// Any bytes, read as DECORATE, give a consistent library.

#include "definitions.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    return FuzzLump("decorate", bytes, size);
}
