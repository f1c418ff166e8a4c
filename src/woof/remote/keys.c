#include "woof/remote/keys.h"

#include <stdio.h>

#include "d_event.h"
#include "g_game.h"
#include "m_array.h"
#include "m_config.h"
#include "m_input.h"
#include "m_misc.h"
#include "mn_internal.h"

#include "woof/remote/session.h"

int Keys_Find(const char *input_name)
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

void Keys_Send(int key, bool down)
{
    // The engine keeps the pointer.
    static event_t event;
    event = (event_t){.type = down ? ev_keydown : ev_keyup, .data1.i = key};
    // Some keys, such as the automap's, need the screen's size.
    Session_NeedGraphics();
    M_InputTrackEvent(&event);
    G_Responder(&event);
}
