#include "woof/remote/screen.h"

#include "am_map.h"
#include "doomstat.h"
#include "i_video.h"
#include "p_mobj.h"
#include "st_stuff.h"

#include "woof/remote/session.h"

// The engine has no header for it.
void D_Display(void);

bool Screen_Capture(const char *path)
{
    Session_NeedGraphics();
    player_t *player = &players[displayplayer];
    const fixed_t eye = player->viewz;
    const int tic = gametic;

    // The engine draws nothing, and has no eye height, until a tic has run.
    gametic = MAX(gametic, 1);
    if (gamestate == GS_LEVEL)
    {
        if (leveltime == 0)
        {
            player->viewz = player->mo->z + player->viewheight;
        }
        ST_Ticker();
    }
    wipegamestate = gamestate;
    D_Display();
    gametic = tic;
    player->viewz = eye;
    return I_WritePNGfile((char *)path);
}

void Screen_ShowAutomap(bool shown)
{
    Session_NeedGraphics();
    if (shown && !automapactive)
    {
        AM_Start();
        AM_Ticker();
    }
    else if (!shown && automapactive)
    {
        AM_Stop();
    }
    viewactive = !shown;
}
