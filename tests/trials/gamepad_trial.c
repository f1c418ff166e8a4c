// Presses each button of SDL's virtual gamepad, with the stick pushed forward,
// and prints the tic command that the engine makes of it.

#include <stdio.h>

#include "SDL.h"
#include "d_main.h"
#include "d_ticcmd.h"
#include "doomstat.h"
#include "g_game.h"
#include "i_video.h"

#include "trials.h"
#include "woof/remote/session.h"
#include "woof/view/hud/briefing.h"

// The engine has no header for these.
void I_StartTic(void);
void D_ProcessEvents(void);
void G_BuildTiccmd(ticcmd_t *command);

static ticcmd_t NextCommand(void)
{
    ticcmd_t command;
    for (int i = 0; i < 2; i++)
    {
        SDL_JoystickUpdate();
        I_StartTic();
        D_ProcessEvents();
        G_PrepGamepadTiccmd();
        G_BuildTiccmd(&command);
    }
    return command;
}

static void Report(const char *name)
{
    const ticcmd_t command = NextCommand();
    printf("{\"held\": \"%s\", \"forward\": %d, \"buttons\": %d, \"extra\": %d"
           ", \"briefing\": %d}\n",
           name, command.forwardmove, command.buttons, command.extra,
           Briefing_IsShown());
}

void Trial_Gamepad(const char *map, random_t *dice)
{
    (void)map;
    (void)dice;
    Session_NeedGraphics();
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    SDL_Joystick *pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
        SDL_CONTROLLER_BUTTON_MAX, 0));
    NextCommand();
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, INT16_MIN);
    Report("nothing");
    for (int axis = SDL_CONTROLLER_AXIS_TRIGGERLEFT;
         axis <= SDL_CONTROLLER_AXIS_TRIGGERRIGHT; axis++)
    {
        SDL_JoystickSetVirtualAxis(pad, axis, INT16_MAX);
        Report(SDL_GameControllerGetStringForAxis(axis));
        SDL_JoystickSetVirtualAxis(pad, axis, INT16_MIN);
    }
    const int buttons[] = {
        SDL_CONTROLLER_BUTTON_A,    SDL_CONTROLLER_BUTTON_B,
        SDL_CONTROLLER_BUTTON_X,    SDL_CONTROLLER_BUTTON_RIGHTSTICK,
        SDL_CONTROLLER_BUTTON_BACK, SDL_CONTROLLER_BUTTON_LEFTSTICK};
    for (int i = 0; i < COUNT_OF(buttons); i++)
    {
        SDL_JoystickSetVirtualButton(pad, buttons[i], SDL_PRESSED);
        Report(SDL_GameControllerGetStringForButton(buttons[i]));
        SDL_JoystickSetVirtualButton(pad, buttons[i], SDL_RELEASED);
    }
}
