// A sheet: paragraphs and bulleted rows of a mission's texts, shown a page at a
// time. There is one, which each user fills afresh.

#ifndef WOOF_VIEW_HUD_SHEET_H
#define WOOF_VIEW_HUD_SHEET_H

#include "woof/view/draw/lettering.h"

// The foot of its last page, which may be NULL, and that of the others.
void Sheet_Begin(const char *last_foot, const char *more_foot);

__attribute__((format(printf, 3, 4))) void Sheet_Add(ink_t ink, bool bulleted,
                                                     const char *format, ...);

int Sheet_Rows(void);

// The row after the last that fits in the room, from `first` on.
int Sheet_PageEnd(pen_t pen, screen_box_t room, int first);

// Both draw as many rows as fit, and return the first that does not. The second
// finds free room in the area, and shades its own ground.
int Sheet_Write(pen_t pen, screen_box_t room, int first);
int Sheet_Draw(screen_box_t area, bool centred, int first);

#endif
