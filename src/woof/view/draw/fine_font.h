// A narrow bitmap font with lower case, for the debugging views and for the
// pictures of -soundmap and -lightmap.

#ifndef WOOF_VIEW_DRAW_FINE_FONT_H
#define WOOF_VIEW_DRAW_FINE_FONT_H

#define FINE_FONT_HEIGHT 8

// In the font's own pixels, with the gap after it.
int FineFont_Advance(unsigned char code);

// The glyph, as rows of FineFont_Advance characters. `#` is a pixel that is
// set. All but ASCII gives a question mark.
const char *FineFont_Rows(unsigned char code);

#endif
