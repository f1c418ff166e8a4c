#include "woof/view/settings.h"

#include "m_config.h"
#include "m_input.h"

#include "woof/view/hooks.h"
#include "woof/view/menus.h"

static const struct
{
    const char *name, *help;
    bool on_at_first;
} words[SETTING_COUNT] = {
    [SHOW_GEM] = {"stealth_gem", "Show how far off monsters can see you", true},
    [SHOW_NOISE] = {"stealth_noise", "Show how much noise you make", true},
    [SHOW_MARKS] = {"stealth_marks", "Mark monsters that have noticed you",
                    true},
    [SHOW_CUES] = {"stealth_cues", "Say why a monster noticed you", true},
    [SHOW_HINTS] = {"stealth_hints", "Show the sneak key and a map's hints",
                    true},
    [SHOW_TALLY] = {"stealth_tally", "Show the stealth tally after a level",
                    true},
    [SHOW_SUBTITLES] = {"stealth_subtitles", "Show what monsters say", true},
    [SHOW_STEPS] = {"stealth_steps",
                    "Mark unseen footsteps at the screen's edge", false},
};

static boolean values[SETTING_COUNT];

bool Settings_On(view_setting_t setting)
{
    return values[setting];
}

void ES_BindSettings(void)
{
    for (int i = 0; i < SETTING_COUNT; i++)
    {
        M_BindBool(words[i].name, &values[i], NULL, words[i].on_at_first,
                   ss_stat, wad_no, words[i].help);
    }
    Menus_BindSettings();
    M_BindInput("input_sneak", input_sneak,
                "Walk quietly (only with a mod that uses senses)");
    M_BindInput("input_crouch", input_crouch, "Crouch, or stand up again");
    M_BindInput("input_altfire", input_altfire, "A weapon's second attack");
    M_BindInput("input_reload", input_reload, "Reload a weapon that can be");
    M_BindInput("input_objectives", input_objectives,
                "Show or hide a mission's briefing and objectives");
    M_BindInput("input_senses_map", input_senses_map,
                "Toggle what monsters sense on the automap");
    M_BindInput("input_senses_why", input_senses_why,
                "Toggle the reasons of the monster under the crosshair");
    M_BindInput("input_senses_reload", input_senses_reload,
                "Read the mods' senses and acoustics again");
}
