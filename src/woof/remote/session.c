#include "woof/remote/session.h"

#include <stdio.h>

#include "SDL.h"
#include "d_event.h"
#include "d_loop.h"
#include "doomstat.h"
#include "g_game.h"
#include "i_input.h"
#include "i_printf.h"
#include "i_system.h"
#include "i_video.h"
#include "m_argv.h"
#include "m_config.h"
#include "mn_menu.h"
#include "r_data.h"
#include "r_main.h"
#include "v_flextran.h"

#include "base/edition.h"
#include "base/list.h"
#include "woof/core/options.h"
#include "woof/remote/controls.h"
#include "woof/remote/hooks.h"

#define EXIT_UNFINISHED 2

extern verbosity_t verbosity;

typedef int (*tool_t)(void);

static LIST(tool_t) tools;
static bool has_graphics;
static bool finished;

static const char *const settings[] = {
    "autosave 0",           "organize_savefiles 0", "joy_enable 0",
    "fullscreen 0",         "widescreen 0",         "screen_melt 0",
    "dynamic_resolution 0", "grabmouse 0",
};

static const char *const headless_settings[] = {
    "current_video_height 400",
    "window_width 640",
    "window_height 480",
    "uncapped 0",
    "use_vsync 0",
};

bool Session_Headless(void)
{
    return tools.count > 0 && !Option_Given(OPTION_WATCH);
}

static void PrepareEngine(void)
{
    Options_AddForEngine("-nogui");
    // A run does not depend on the user's set-up, unless it is asked to.
    if (!M_ParmExists("-config") || !Corrected(CORRECT_AUTOLOAD))
    {
        Options_AddForEngine("-noautoload");
    }
    Options_AddForEngine("-noextras");
    if (!M_ParmExists("-skill") && !M_ParmExists("-nm"))
    {
        Options_AddForEngine("-uv");
    }
    verbosity = VB_WARNING;
    // SDL would turn a kill into a quit, which exits as if all had passed.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    if (Session_Headless())
    {
        Options_AddForEngine("-nosound");
        Options_AddForEngine("-nodraw");
        Options_AddForEngine("-noblit");
        SDL_setenv("SDL_VIDEODRIVER", "dummy", true);
        SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
    }
}

void Session_Drive(int (*tool)(void))
{
    Options_Read();
    LIST_PUSH(&tools, tool);
    if (tools.count == 1)
    {
        PrepareEngine();
    }
}

static void ApplySettings(const char *const *lines, int count)
{
    for (int i = 0; i < count; i++)
    {
        M_ParseOption(lines[i], false);
    }
}

static void ReadNamedConfig(void)
{
    const int at = M_CheckParmWithArgs("-config", 1);
    if (!at)
    {
        return;
    }
    FILE *file = fopen(myargv[at + 1], "r");
    if (!file)
    {
        I_Error("Cannot read the config file %s.", myargv[at + 1]);
    }
    char line[256];
    while (fgets(line, sizeof(line), file))
    {
        M_ParseOption(line, false);
    }
    fclose(file);
}

bool ES_ReplaceConfig(void)
{
    if (tools.count == 0)
    {
        return false;
    }
    ApplySettings(settings, COUNT_OF(settings));
    if (Session_Headless())
    {
        ApplySettings(headless_settings, COUNT_OF(headless_settings));
    }
    ReadNamedConfig();
    return true;
}

bool ES_GraphicsDeferred(void)
{
    return Session_Headless() && !has_graphics;
}

void Session_NeedGraphics(void)
{
    if (has_graphics)
    {
        return;
    }
    has_graphics = true;
    if (Session_Headless())
    {
        nodrawers = noblit = false;
        R_InitTranMap(0);
        V_InitFlexTranTable();
    }
    I_InitGraphics();
    R_ExecuteSetViewSize();
    if (!Session_Headless())
    {
        I_InitKeyboard();
        MN_InitMenuStrings();
    }
}

void Session_StartLevel(void)
{
    if (Session_Headless())
    {
        precache = false;
    }
    else
    {
        Session_NeedGraphics();
    }
    Controls_Take();
    G_InitNew(startskill, startepisode, startmap);
    if (demorecording)
    {
        G_BeginRecording();
    }
}

void Session_Exit(int code)
{
    finished = true;
    if (demorecording)
    {
        // Under any other action, finishing the demo exits with 0.
        gameaction = ga_newgame;
        G_CheckDemoStatus();
    }
    I_SafeExit(code);
}

// Closing the window must not look like a pass.
static void FailIfUnfinished(void)
{
    if (!finished)
    {
        I_Printf(VB_ERROR, "The game was quit before the run was finished.");
        Session_Exit(EXIT_UNFINISHED);
    }
}

void ES_RunTool(void)
{
    if (tools.count == 0)
    {
        return;
    }
    I_AtExit(FailIfUnfinished, false);
    int code = 0;
    for (int i = 0; i < tools.count && code == 0; i++)
    {
        code = tools.items[i]();
    }
    Session_Exit(code);
}
