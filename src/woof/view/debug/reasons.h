// In words and figures: what a monster is doing, and what it makes of a player.

#ifndef WOOF_VIEW_DEBUG_REASONS_H
#define WOOF_VIEW_DEBUG_REASONS_H

#include "woof/view/debug/panel.h"

struct mobj_s;

void Reasons_Describe(panel_t *panel, struct mobj_s *monster,
                      struct mobj_s *player);

#endif
