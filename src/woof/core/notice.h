#ifndef WOOF_CORE_NOTICE_H
#define WOOF_CORE_NOTICE_H

// On the terminal, and on the screen until a key is pressed.
void Notice_Show(const char *format, ...) __attribute__((format(printf, 1, 2)));

#endif
