// Makes the engine's loop give way to the browser once a frame. The linker
// sends the engine's calls here: see cmake/Web.cmake.

#include <emscripten.h>

#include "SDL.h"
#include "doomstat.h"
#include "g_game.h"
#include "i_timer.h"
#include "m_config.h"
#include "p_mobj.h"

#include "base/angle.h"
#include "loaded.h"
#include "music.h"
#include "window.h"
#include "woof/remote/session.h"
#include "yard.h"

// A page is closed with no warning, so settings cannot wait for the exit.
#define SETTINGS_INTERVAL_MS 1000

// Asyncify unwinds the stack from here, and follows only direct calls. So no
// caller of this may be reached through a pointer, as a tool is.
EM_JS(void, WaitForFrame, (void), { Asyncify.handleSleep(Module.nextFrame); })

// As web/src/runtime/process.ts names them.
static const char *Screen(void)
{
    return menuactive                               ? "menu"
           : gamestate == GS_LEVEL && !demoplayback ? "level"
           : usergame                               ? "tally"
                                                    : "title";
}

static void ReportView(void)
{
    const mobj_t *player = players[consoleplayer].mo;
    const bool placed = gamestate == GS_LEVEL && !demoplayback && player;
    char place[64] = "";
    if (placed)
    {
        snprintf(place, sizeof(place), "%s at %d, %d, facing %d",
                 MapName(gameepisode, gamemap), Fix_Round(player->x),
                 Fix_Round(player->y),
                 Fix_Round(Angle_ToDegrees(player->angle)));
    }
    EM_ASM({ Module.onView(UTF8ToString($0), UTF8ToString($1)); }, Screen(),
           place);
}

static void KeepSettings(void)
{
    static int last;
    if (I_GetTimeMS() - last >= SETTINGS_INTERVAL_MS)
    {
        last = I_GetTimeMS();
        M_SaveDefaults();
    }
}

// NOLINTBEGIN(bugprone-reserved-identifier): the linker's names
void __real_ES_Start(void);
void __real_SDL_RenderPresent(SDL_Renderer *renderer);

void __wrap_ES_Start(void)
{
    // SDL would give way by itself, wherever it waits.
    SDL_SetHint(SDL_HINT_EMSCRIPTEN_ASYNCIFY, "0");
    __real_ES_Start();
    Loaded_Start();
    Yard_Start();
}

// Other systems wait here too, for the display, so the engine does not count
// the time against the frame. Its wipes also pass through here.
void __wrap_SDL_RenderPresent(SDL_Renderer *renderer)
{
    __real_SDL_RenderPresent(renderer);
    if (!Session_Headless())
    {
        Music_Pump();
        Yard_ShowOverlay();
        Window_FollowPointer();
        KeepSettings();
        ReportView();
        WaitForFrame();
    }
}

// With the frame rate capped, the engine sleeps until its next tic.
void __wrap_I_Sleep(int milliseconds)
{
    (void)milliseconds;
    if (!Session_Headless())
    {
        WaitForFrame();
    }
}

// The closing screen waits for a key, in a loop of its own.
void __wrap_I_Endoom(const byte *screen)
{
    (void)screen;
}

// NOLINTEND(bugprone-reserved-identifier)
