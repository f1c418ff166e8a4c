#include "woof/view/keys.h"

#include <stdio.h>
#include <string.h>

#include "i_input.h"
#include "m_array.h"
#include "m_input.h"
#include "m_misc.h"

#include "base/fixed.h"
#include "base/list.h"
#include "base/text.h"
#include "woof/actor/weapons/keys.h"
#include "woof/core/buttons.h"
#include "woof/object/definitions.h"
#include "woof/stealth/senses.h"
#include "woof/view/draw/lettering.h"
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

// Adds the key that the text starts by naming, and returns that name's length.
static size_t AppendKey(char text[KEYED_TEXT_SIZE], const char *from)
{
    static const struct
    {
        const char *name;
        int input;
    } keys[] = {{"{sneak}", input_sneak},
                {"{use}", input_use},
                {"{fire}", input_fire},
                {"{fist}", input_weapon1},
                {"{map}", input_map},
                {"{autorun}", input_autorun},
                {"{crouch}", input_crouch},
                {"{altfire}", input_altfire},
                {"{reload}", input_reload},
                {"{objectives}", input_objectives},
                {"{run}", input_speed},
                {"{forward}", input_forward},
                {"{back}", input_backward},
                {"{left}", input_strafeleft},
                {"{right}", input_straferight},
                {"{nextweapon}", input_nextweapon},
                {"{quicksave}", input_quicksave},
                {"{quickload}", input_quickload},
                {"{menu}", input_escape},
                {"{help}", input_help},
                {"{weapon1}", input_weapon1},
                {"{weapon2}", input_weapon2},
                {"{weapon3}", input_weapon3},
                {"{weapon4}", input_weapon4},
                {"{weapon5}", input_weapon5},
                {"{weapon6}", input_weapon6},
                {"{weapon7}", input_weapon7},
                {"{weapon8}", input_weapon8},
                {"{weapon9}", input_weapon9}};

    for (int i = 0; *from == '{' && i < COUNT_OF(keys); i++)
    {
        if (Text_StartsWith(from, keys[i].name))
        {
            key_name_t key = Keys_Name(keys[i].input);
            M_StringToUpper(key.text);
            M_StringConcat(text, KEY_OPEN, KEYED_TEXT_SIZE);
            M_StringConcat(text, key.text, KEYED_TEXT_SIZE);
            M_StringConcat(text, KEY_CLOSE, KEYED_TEXT_SIZE);
            return strlen(keys[i].name);
        }
    }
    return 0;
}

void Keys_Spell(char text[KEYED_TEXT_SIZE], const char *from)
{
    text[0] = '\0';
    while (*from)
    {
        const size_t taken = AppendKey(text, from);
        if (!taken)
        {
            M_StringConcat(text, (const char[]){*from, '\0'}, KEYED_TEXT_SIZE);
        }
        from += taken ? taken : 1;
    }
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
