// Footsteps as the player hears them: his own, and those of monsters near by,
// which can also be drawn at the screen's edge. They only watch play.

#ifndef WOOF_VIEW_VOICES_FOOTFALLS_H
#define WOOF_VIEW_VOICES_FOOTFALLS_H

#include "woof/view/draw/canvas.h"

struct mobj_s;

void Footfalls_Start(void);

// Marks the steps of monsters that he cannot see, round the edge of the area,
// clear of what is drawn already. The top is straight ahead.
void Footfalls_Draw(screen_box_t area);

// The sound of its steps where it stands; 0 if they make none.
int Footfalls_SoundOf(const struct mobj_s *mobj);

#endif
