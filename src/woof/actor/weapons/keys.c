#include "woof/actor/weapons/keys.h"

#include <string.h>

#include "m_input.h"

#include "woof/actor/weapons/arsenal.h"
#include "woof/actor/weapons/hooks.h"
#include "woof/actor/weapons/owning.h"

static const int inputs[CHOICE_SLOT + SLOT_COUNT] = {
    [CHOICE_NEXT] = input_nextweapon,
    [CHOICE_PREVIOUS] = input_prevweapon,
    [CHOICE_LAST] = input_lastweapon,
    [CHOICE_SLOT] = input_weapontoggle,
    input_weapon1,
    input_weapon2,
    input_weapon3,
    input_weapon4,
    input_weapon5,
    input_weapon6,
    input_weapon7,
    input_weapon8,
    input_weapon9};

// A wheel can make several requests within one tic.
static uint8_t waiting[4];

bool ES_UsesSlots(void)
{
    return Arsenal_On() && arsenal.in_use;
}

bool ES_WeaponKeyEvent(void)
{
    for (int choice = CHOICE_NEXT; ES_UsesSlots() && choice < COUNT_OF(inputs);
         choice++)
    {
        // A key that is down already is only repeating.
        uint8_t *place = memchr(waiting, CHOICE_NONE, sizeof(waiting));
        const bool repeats =
            choice >= CHOICE_LAST && M_InputGameActive(inputs[choice]);
        if (place && M_InputActivated(inputs[choice]) && !repeats)
        {
            *place = (uint8_t)choice;
        }
    }
    return ES_UsesSlots();
}

int WeaponKeys_Take(void)
{
    const int choice = waiting[0];
    memmove(waiting, waiting + 1, sizeof(waiting) - 1);
    waiting[sizeof(waiting) - 1] = CHOICE_NONE;
    return choice << CHOICE_SHIFT;
}
