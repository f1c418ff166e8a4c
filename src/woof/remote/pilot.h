// A bot for scenarios: it walks, turns, fires and uses through the player's
// real controls, running tics until it is done. Each function returns NULL, or
// why it failed. The end of the level stops one without complaint.

#ifndef WOOF_REMOTE_PILOT_H
#define WOOF_REMOTE_PILOT_H

#include <stdbool.h>

#include "base/geometry.h"

// In a straight line, coming to rest there. A teleport counts as arriving.
const char *Pilot_Go(vec2_t goal, bool running);

// The same at a run, but it dodges round what is in the way.
const char *Pilot_Dash(vec2_t goal);

const char *Pilot_Turn(bam_t angle);
const char *Pilot_Face(vec2_t place);
const char *Pilot_Use(void);

// Presses the key if need be, and waits as long as the movement takes.
const char *Pilot_Crouch(bool down);
const char *Pilot_Fire(bool alternate);

// Switches to a weapon that the player has, and waits until it is raised.
const char *Pilot_Select(int weapon); // by the engine's number
const char *Pilot_SelectModWeapon(int type);

// Waits for a change of weapon that is already under way.
const char *Pilot_AwaitWeapon(void);

const char *Pilot_Restart(void);

// Presses on through the tally and any text, into the next level.
const char *Pilot_NextLevel(void);

#endif
