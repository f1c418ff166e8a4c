// Doom's fonts have only ASCII. This spells other text with it.

#ifndef BASE_ASCII_H
#define BASE_ASCII_H

// Takes UTF-8. Accents are dropped, dashes and quotes become plain ones, and
// what has no such spelling becomes `?`. The result lasts until the next call.
const char *Ascii_Fold(const char *text);

#endif
