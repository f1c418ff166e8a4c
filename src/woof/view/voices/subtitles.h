// Subtitles: the text of the barks that the player is near enough to hear, each
// with an arrow towards where it comes from.

#ifndef WOOF_VIEW_VOICES_SUBTITLES_H
#define WOOF_VIEW_VOICES_SUBTITLES_H

#include "woof/view/draw/canvas.h"
#include "woof/view/voices/barks.h"
#include "woof/view/voices/ear.h"

void Subtitles_Start(void);

// For a bark that has just been said.
void Subtitles_Add(const bark_t *bark, hearing_t hearing);

// As low in the area as they fit between what is drawn already.
void Subtitles_Draw(screen_box_t area);

#endif
