#include "woof/core/lifecycle.h"
#include "woof/core/shortcuts/blocks.h"
#include "woof/core/shortcuts/hooks.h"
#include "woof/core/shortcuts/locator.h"
#include "woof/core/shortcuts/sightlines.h"

// Not sooner: most of a map's things are placed once, and never move.
static void LevelReady(void)
{
    Locator_Open();
    Blocks_Open();
}

static void LevelEnding(void)
{
    Locator_Close();
    Blocks_Close();
    Sightlines_Forget();
}

void Shortcuts_Start(void)
{
    static const lifecycle_t part = {.level_ending = LevelEnding,
                                     .level_ready = LevelReady,
                                     .tic_ended = Sightlines_EndTic};
    Lifecycle_Join(&part);
}
