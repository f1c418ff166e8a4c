#include "woof/view/keys.h"

#include <stdio.h>

#include "i_input.h"
#include "m_array.h"
#include "m_input.h"

#include "base/fixed.h"
#include "woof/actor/weapons/keys.h"
#include "woof/core/buttons.h"
#include "woof/object/definitions.h"
#include "woof/stealth/senses.h"
#include "woof/view/hooks.h"

// That of a plain walk. It gives 8.3 units a tic, and 12 is a run.
#define SNEAK_THRUST 25

// The first, but one on the gamepad if that is in use.
static const input_t *Foremost(int input)
{
    const input_t *bindings = M_Input(input);
    for (int i = 0; i < array_size(bindings); i++)
    {
        if ((bindings[i].type == INPUT_JOYB) == (bool)I_UseGamepad())
        {
            return &bindings[i];
        }
    }
    return array_size(bindings) ? bindings : NULL;
}

static const char *LongName(const input_t *binding)
{
    switch (binding->type)
    {
        case INPUT_MOUSEB:
            return M_GetNameForMouseB(binding->value);
        case INPUT_JOYB:
            return M_GetPlatformName(binding->value);
        default:
            return M_GetNameForKey(binding->value);
    }
}

key_name_t Keys_Name(int input)
{
    const input_t *binding = Foremost(input);
    if (!binding)
    {
        return (key_name_t){"(no key)"};
    }
    key_name_t name = {{(char)binding->value}};
    const char *long_name = LongName(binding);
    if (long_name)
    {
        snprintf(name.text, sizeof(name.text), "%s", long_name);
    }
    return name;
}

bool Keys_Shared(int input, int other)
{
    const input_t *ours = M_Input(input);
    const input_t *theirs = M_Input(other);
    for (int i = 0; i < array_size(ours); i++)
    {
        for (int j = 0; j < array_size(theirs); j++)
        {
            if (ours[i].type == theirs[j].type
                && ours[i].value == theirs[j].value)
            {
                return true;
            }
        }
    }
    return false;
}

bool Keys_Sneaking(void)
{
    return M_InputGameActive(input_sneak) && Senses_InUse();
}

void ES_Sneak(int *forward, int *side)
{
    if (!Keys_Sneaking())
    {
        return;
    }
    const int thrust = (int)Int_Sqrt(*forward * *forward + *side * *side);
    if (thrust > SNEAK_THRUST)
    {
        *forward = *forward * SNEAK_THRUST / thrust;
        *side = *side * SNEAK_THRUST / thrust;
    }
}

uint8_t ES_ExtraButtons(void)
{
    const int buttons = (M_InputGameActive(input_altfire) ? BUTTON_ALTFIRE : 0)
                        | (M_InputGameActive(input_reload) ? BUTTON_RELOAD : 0)
                        | (M_InputGameActive(input_crouch) ? BUTTON_CROUCH : 0);
    return Definitions_HaveButtons() ? (uint8_t)(buttons | WeaponKeys_Take())
                                     : 0;
}
