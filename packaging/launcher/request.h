// What the launcher's command line asks for.

#ifndef LAUNCHER_REQUEST_H
#define LAUNCHER_REQUEST_H

#include <stdbool.h>

#include "base/list.h"

typedef LIST(const char *) word_list_t;

typedef enum
{
    MISSIONS_AUTO,
    MISSIONS_YES,
    MISSIONS_NO
} missions_wish_t;

typedef struct
{
    const char *variant; // the file of --easy or --hard
    const char *lesson;  // "--yard" or "--examples"
    const char *iwad;
    missions_wish_t missions;
    bool help, print, desktop;
    bool has_start;   // it says where the game begins
    bool skips_title; // a tool or a network game, which needs a map at once
    bool brings_maps;
    word_list_t options;  // for the engine
    const char *unknown;  // the option at which reading stopped
    bool iwad_is_unnamed; // -iwad came last
} launch_request_t;

// The words end with NULL. With `dropped`, the first are files, as after -file.
launch_request_t Request_Read(char *const *words, bool dropped);

#endif
