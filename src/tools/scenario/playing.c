#include <stdio.h>
#include <string.h>

#include "tools/scenario/commands.h"
#include "vocab/weapons.h"
#include "woof/core/buttons.h"
#include "woof/remote/controls.h"
#include "woof/remote/inspect.h"
#include "woof/remote/pilot.h"
#include "woof/remote/stage.h"

// The turn keys' speed, in 65536ths of a circle a tic.
#define KEY_TURN 640

static outcome_t Deed(const command_t *command, const char *fault)
{
    if (!fault)
    {
        return OUTCOME_PASSED;
    }
    const vec3_t place = Inspect_Body(Inspect_LocalPlayer()).place;
    return Run_Report(command, OUTCOME_FAULTY, "%s (at %d %d, tic %d)", fault,
                      Fix_Round(place.x), Fix_Round(place.y),
                      Inspect_LevelTime());
}

static int FindWeapon(const char *name)
{
    static const char *const short_names[WEAPON_COUNT] = {
        [NOISE_CHAINSAW] = "Saw",
        [NOISE_SUPER_SHOTGUN] = "SSG",
        [NOISE_ROCKET_LAUNCHER] = "Rocket",
        [NOISE_PLASMA_RIFLE] = "Plasma",
        [NOISE_BFG9000] = "BFG"};
    for (int i = 0; i < WEAPON_COUNT; i++)
    {
        if (short_names[i] && !strcasecmp(name, short_names[i]))
        {
            return i;
        }
    }
    return Weapon_Find(name);
}

outcome_t Command_Weapon(const command_t *command)
{
    const int type = Class_Find(command->word);
    if (Inspect_IsModWeapon(type) && Weapon_Find(command->word) < 0)
    {
        if (command->verb == VERB_SELECT)
        {
            return Deed(command, Pilot_SelectModWeapon(type));
        }
        Stage_GiveModWeapon(type);
        return Deed(command, Pilot_AwaitWeapon());
    }
    const int weapon = FindWeapon(command->word);
    if (weapon < 0)
    {
        char names[256] = "";
        for (int i = 0; i < WEAPON_COUNT; i++)
        {
            const size_t length = strlen(names);
            snprintf(names + length, sizeof(names) - length, " %s",
                     Weapon_Name(i));
        }
        return Run_Report(command, OUTCOME_FAULTY,
                          "unknown weapon '%s'; choose from:%s", command->word,
                          names);
    }
    if (command->verb == VERB_SELECT)
    {
        return Deed(command, Pilot_Select(weapon));
    }
    Stage_GiveWeapon(weapon);
    return Deed(command, Pilot_AwaitWeapon());
}

outcome_t Command_Fire(const command_t *command)
{
    return Deed(command, Pilot_Fire(command->verb == VERB_ALTFIRE));
}

outcome_t Command_Use(const command_t *command)
{
    return Deed(command, Pilot_Use());
}

outcome_t Command_Crouch(const command_t *command)
{
    return Deed(command, Pilot_Crouch(command->flagged));
}

outcome_t Command_Go(const command_t *command)
{
    if (command->verb == VERB_DASH)
    {
        return Deed(command, Pilot_Dash(command->place));
    }
    return Deed(command, Pilot_Go(command->place, command->verb == VERB_RUN));
}

outcome_t Command_Face(const command_t *command)
{
    if (!command->name)
    {
        return Deed(command, Pilot_Face(command->place));
    }
    const struct mobj_s *mobj = Run_Subject(command);
    return mobj ? Deed(command, Pilot_Face(Vec3_Flat(Inspect_Body(mobj).place)))
                : OUTCOME_FAULTY;
}

outcome_t Command_Turn(const command_t *command)
{
    return Deed(command, Pilot_Turn(command->angle));
}

static int Axis(unsigned keys, held_key_t positive, held_key_t negative)
{
    return ((keys & positive) != 0) - ((keys & negative) != 0);
}

outcome_t Command_Hold(const command_t *command)
{
    const unsigned keys = command->keys;
    const bool running = keys & HOLD_RUN;
    const controls_t controls = {
        .forward = Axis(keys, HOLD_FORWARD, HOLD_BACK)
                   * (running ? CONTROLS_RUN : CONTROLS_WALK),
        .right = Axis(keys, HOLD_RIGHT, HOLD_LEFT)
                 * (running ? CONTROLS_SIDERUN : CONTROLS_SIDESTEP),
        .turn = (int16_t)(Axis(keys, HOLD_TURN_LEFT, HOLD_TURN_RIGHT) * KEY_TURN
                          * (running ? 2 : 1)),
        .fire = keys & HOLD_FIRE,
        .use = keys & HOLD_USE,
        .extra = (keys & HOLD_ALTFIRE ? BUTTON_ALTFIRE : 0)
                 | (keys & HOLD_RELOAD ? BUTTON_RELOAD : 0),
    };
    for (int64_t tic = 0; tic < command->amount; tic++)
    {
        Controls_Step(controls);
    }
    return OUTCOME_PASSED;
}

outcome_t Command_Press(const command_t *command)
{
    int keys[SCRIPT_MAX_INPUTS];
    int count = 0;
    for (; count < SCRIPT_MAX_INPUTS && command->inputs[count]; count++)
    {
        keys[count] = Controls_FindKey(command->inputs[count]);
        if (keys[count] < 0)
        {
            return Run_Report(command, OUTCOME_FAULTY,
                              "no key is bound to input_%s",
                              command->inputs[count]);
        }
    }
    for (int i = 0; i < count; i++)
    {
        Controls_SendKey(keys[i], true);
    }
    for (int64_t tic = 0; tic < command->amount; tic++)
    {
        Controls_Step((controls_t){.from_keys = true});
    }
    for (int i = 0; i < count; i++)
    {
        Controls_SendKey(keys[i], false);
    }
    return OUTCOME_PASSED;
}

outcome_t Command_Restart(const command_t *command)
{
    return Deed(command, Pilot_Restart());
}

outcome_t Command_Next(const command_t *command)
{
    return Deed(command, Pilot_NextLevel());
}
