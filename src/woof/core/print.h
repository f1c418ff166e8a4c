// The message that A_Print puts in the middle of the view. Actions set it, and
// the HUD draws it. It does not affect play, and is not saved.

#ifndef WOOF_CORE_PRINT_H
#define WOOF_CORE_PRINT_H

#include "base/fixed.h"

void Print_Start(void);

// Takes the place of the last one, and keeps the pointer. If `seconds` is not
// above 0, it lasts ZDoom's usual 3.
void Print_Show(const char *text, fix_t seconds);

// Empty if there is none.
const char *Print_Text(void);

#endif
