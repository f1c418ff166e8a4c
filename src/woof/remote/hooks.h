// Woof's calls that let a tool run the game in place of a player.

#ifndef WOOF_REMOTE_HOOKS_H
#define WOOF_REMOTE_HOOKS_H

#include <stdbool.h>

struct mobj_s;
struct ticcmd_s;

// True if a tool's settings stand in for the config file, which is then
// neither read nor written.
bool ES_ReplaceConfig(void);

// True if what only drawing needs may wait until something is drawn.
bool ES_GraphicsDeferred(void);

// Does not return if a tool, such as -check or -script, takes over this run.
void ES_RunTool(void);

// True while a scenario has not yet decided on the next tic's controls.
bool ES_ControlsWithheld(void);
void ES_OverrideControls(struct ticcmd_s *command);

// Called with the sound off too.
void ES_SoundStarting(const struct mobj_s *origin, int sound);

#endif
