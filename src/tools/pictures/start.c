// Runs the picture tools that the command line asks for.

#include "tools/pictures/pictures.h"
#include "tools/tools.h"
#include "woof/core/options.h"
#include "woof/remote/session.h"

void Pictures_Start(void)
{
    if (Option_Given(OPTION_SOUNDMAP))
    {
        Session_Drive(SoundMap_Draw);
    }
    if (Option_Given(OPTION_LIGHTMAP))
    {
        Session_Drive(LightMap_Draw);
    }
}
