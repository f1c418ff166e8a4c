// Screenshots for scenarios, with or without a display.

#ifndef WOOF_REMOTE_SCREEN_H
#define WOOF_REMOTE_SCREEN_H

#include <stdbool.h>

// Writes a PNG, HUD and all. On failure, errno says why.
bool Screen_Capture(const char *path);

void Screen_ShowAutomap(bool shown);

#endif
