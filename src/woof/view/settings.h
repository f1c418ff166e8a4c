// The switches of the options menu and the config file.

#ifndef WOOF_VIEW_SETTINGS_H
#define WOOF_VIEW_SETTINGS_H

#include <stdbool.h>

typedef enum
{
    SHOW_GEM,
    SHOW_NOISE,
    SHOW_MARKS,
    SHOW_CUES,
    SHOW_HINTS,
    SHOW_TALLY,
    SHOW_SUBTITLES,
    SHOW_STEPS,
    SETTING_COUNT
} view_setting_t;

bool Settings_On(view_setting_t setting);

#endif
