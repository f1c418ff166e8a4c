// The warnings that -check adds to those of the parser, once the engine has
// loaded everything.

#ifndef TOOLS_CHECK_CHECK_H
#define TOOLS_CHECK_CHECK_H

#include <stdio.h>

#include "space/walk/body.h"
#include "woof/load/loaded.h"

// These warn of what is legal and surely wrong, in the loaded library's
// diagnostics. The last two load maps.
void Advice_OnContents(void);
void Advice_OnStates(void);
void Advice_OnSenses(void);
void Advice_OnIdleSettings(void);
void Advice_OnVoices(void);
void Advice_OnMaps(void);
void Advice_OnMissions(void);

// For the map that is loaded. Its findings get this position.
void Advice_OnPatrols(position_t map);

// Whether the body can get to a patrol point. If so, `from` moves there.
bool Advice_CanWalk(const body_t *body, vec2_t *from, vec2_t point);

// The line to blame for poor sight. The block has vision on.
position_t Advice_VisionPosition(const sense_block_t *block);

#define ADVISE(...)                                                            \
    Diagnostics_Add(&loaded.library->diagnostics, SEVERITY_WARNING, __VA_ARGS__)

#endif
