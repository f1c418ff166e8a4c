#include "woof/remote/controls.h"

#include "d_event.h"
#include "d_loop.h"
#include "d_ticcmd.h"
#include "doomstat.h"
#include "i_system.h"
#include "i_timer.h"
#include "i_video.h"
#include "net_client.h"
#include "net_server.h"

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
