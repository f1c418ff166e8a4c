// The keyboard, for scenarios that test what keys do.

#ifndef WOOF_REMOTE_KEYS_H
#define WOOF_REMOTE_KEYS_H

#include <stdbool.h>

// The first key bound to an input, which is named as in the config file but
// without "input_". Negative if there is no such input, or it has no key.
int Keys_Find(const char *input_name);

// To the game; the menus never see it.
void Keys_Send(int key, bool down);

#endif
