// Marks over the monsters that have noticed something, or at the view's edge.

#ifndef WOOF_VIEW_HUD_MARKS_H
#define WOOF_VIEW_HUD_MARKS_H

void Marks_Draw(void);

#endif
