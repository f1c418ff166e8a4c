#include "woof/remote/controls.h"

#include <stdio.h>

#include "d_event.h"
#include "d_loop.h"
#include "d_ticcmd.h"
#include "doomstat.h"
#include "g_game.h"
#include "i_system.h"
#include "i_timer.h"
#include "i_video.h"
#include "m_array.h"
#include "m_config.h"
#include "m_input.h"
#include "m_misc.h"
#include "mn_internal.h"
#include "net_client.h"
#include "net_server.h"

#include "woof/object/definitions.h"
#include "woof/remote/hooks.h"
#include "woof/remote/session.h"

#define PEER_POLL_MICROSECONDS 100

// The engine has no header for it.
void D_Display(void);

static bool taken;
static bool offered;
static controls_t offer;

bool ES_ControlsWithheld(void)
{
    // A watcher's open menu stops the game, and must stop the scenario too.
    return taken && (!offered || (menuactive && !Session_Headless()));
}

static byte Buttons(const controls_t *controls)
{
    if (controls->restart)
    {
        return BT_SPECIAL | BTS_RELOAD;
    }
    const int change = BT_CHANGE | controls->weapon << BT_WEAPONSHIFT;
    return (controls->fire ? BT_ATTACK : 0) | (controls->use ? BT_USE : 0)
           | (controls->change_weapon ? change : 0);
}

void ES_OverrideControls(ticcmd_t *command)
{
    offered = false;
    if (!taken || offer.from_keys)
    {
        return;
    }
    // Vanilla demos, and peers who record one, keep only a turn's high byte.
    const int turn = lowres_turn ? (offer.turn + 0x80) & ~0xff : offer.turn;
    *command = (ticcmd_t){.forwardmove = (signed char)offer.forward,
                          .sidemove = (signed char)offer.right,
                          .angleturn = (short)turn,
                          .buttons = Buttons(&offer),
                          .extra = Definitions_HaveButtons() ? offer.extra : 0,
                          .consistancy = command->consistancy};
}

// Runs the offered tic if every peer's has arrived, and never blocks.
static void Poll(void)
{
    NET_CL_Run();
    NET_SV_Run();
    const boolean was_uncapped = uncapped;
    uncapped = screenvisible = true;
    TryRunTics();
    uncapped = was_uncapped;
}

static void DrawUntilDue(void)
{
    const int start = I_GetTime();
    do
    {
        I_StartFrame();
        Poll();
        D_Display();
    } while (I_GetTime() == start);
}

void Controls_Take(void)
{
    taken = true;
    singletics = true;
}

void Controls_Step(controls_t controls)
{
    if (!Session_Headless())
    {
        DrawUntilDue();
    }
    offer = controls;
    offered = true;
    const int start = gametic;
    for (Poll(); gametic == start; Poll())
    {
        if (!Session_Headless())
        {
            D_Display();
        }
        I_SleepUS(PEER_POLL_MICROSECONDS);
    }
}

int Controls_FindKey(const char *input_name)
{
    char name[80];
    snprintf(name, sizeof(name), "input_%s", input_name);
    M_StringToLower(name);
    const default_t *setting = M_LookupDefault(name);
    if (!setting || setting->type != input)
    {
        return -1;
    }
    const input_t *bound = M_Input(setting->input_id);
    for (int i = 0; i < array_size(bound); i++)
    {
        if (bound[i].type == INPUT_KEY)
        {
            return bound[i].value;
        }
    }
    return -1;
}

void Controls_SendKey(int key, bool down)
{
    // The engine keeps the pointer.
    static event_t event;
    event = (event_t){.type = down ? ev_keydown : ev_keyup, .data1.i = key};
    // Some keys, such as the automap's, need the screen's size.
    Session_NeedGraphics();
    M_InputTrackEvent(&event);
    G_Responder(&event);
}
