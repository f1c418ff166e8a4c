#include "tools/trace/checksums.h"

#include <inttypes.h>

#include "tools/trace/output.h"
#include "woof/core/lifecycle.h"
#include "woof/remote/checksum.h"
#include "woof/remote/inspect.h"
#include "woof/save/state.h"

static FILE *file;

static void WriteLine(void)
{
    fprintf(file, "%d %016" PRIx64 " %08" PRIx32 "\n", Inspect_LevelTime(),
            Checksum_Engine(), State_Checksum());
}

void Checksums_Start(void)
{
    static const lifecycle_t part = {.tic_ended = WriteLine};
    if (Option_Given(OPTION_CHECKSUMS))
    {
        file = Output_Open(OPTION_CHECKSUMS);
        Lifecycle_Join(&part);
    }
}
