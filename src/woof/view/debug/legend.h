// The overlay's colours, and the key to them.

#ifndef WOOF_VIEW_DEBUG_LEGEND_H
#define WOOF_VIEW_DEBUG_LEGEND_H

#include "vocab/modes.h"
#include "woof/view/draw/canvas.h"

#define CONE_TONE 6
#define SEARCHED_COLOUR Ink_Tone(INK_BRONZE, 10)
#define OCCUPANCY_COLOUR Ink_Tone(INK_RED, 8)
#define MASK_COLOUR Ink_Tone(INK_BLUE, TONE_FULL + 2)
#define EVIDENCE_COLOUR Ink_Full(INK_YELLOW)
#define GUESS_COLOUR Ink_Tone(INK_PURPLE, TONE_FULL + 3)
#define BEAT_COLOUR Ink_Tone(INK_GREEN, 9)
#define EXPOSURE_COLOUR Ink_Full(INK_WHITE)

ink_t Legend_ModeInk(mind_mode_t mode);

// In the area's lower right corner. If it is tall, the area loses that strip.
// On a small screen that is crowded with other panels, it is left out.
void Legend_Draw(screen_box_t *area, bool crowded);

#endif
