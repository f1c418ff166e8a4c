#include "base/ascii.h"

#include <string.h>

#include "base/memory.h"
#include "base/text.h"

// Only glibc's iconv can spell in ASCII, so every system uses these tables.

#define FIRST_LETTER 0xC0
#define FIRST_ACCENT 0x300
#define LAST_ACCENT 0x36F
#define MOST_GROWTH 2 // bytes out for each byte in

// The letters of Latin-1 and Latin Extended-A, with no accents.
static const char letters[] =
    "AAAAAA?CEEEEIIIIDNOOOOOxOUUUUY??aaaaaa?ceeeeiiiidnooooo/ouuuuy?y"
    "AaAaAaCcCcCcCcDdDdEeEeEeEeEeGgGgGgGgHhHhIiIiIiIiIi??JjKkqLlLlLlL"
    "lLlNnNnNnnNnOoOoOo??RrRrRrSsSsSsSsTtTtTtUuUuUuUuUuUuWwYyYZzZzZzs";

static const struct
{
    const char *characters, *spelling;
} spellings[] = {{"‘’‚‛′´", "'"},
                 {"“”„‟″", "\""},
                 {"‐‑‒–−", "-"},
                 {"—―", "--"},
                 {"…", "..."},
                 {"«", "<<"},
                 {"»", ">>"},
                 {"‹", "<"},
                 {"›", ">"},
                 {"•", "*"},
                 {"·", "."},
                 {"¡", "!"},
                 {"©", "(C)"},
                 {"®", "(R)"},
                 {"™", "(TM)"},
                 {"£", "GBP"},
                 {"€", "EUR"},
                 {"±", "+-"},
                 {"¼", "1/4"},
                 {"½", "1/2"},
                 {"¾", "3/4"},
                 {"¹", "1"},
                 {"²", "2"},
                 {"³", "3"},
                 {"Æ", "AE"},
                 {"æ", "ae"},
                 {"Œ", "OE"},
                 {"œ", "oe"},
                 {"Ĳ", "IJ"},
                 {"ĳ", "ij"},
                 {"Þ", "TH"},
                 {"þ", "th"},
                 {"ß", "ss"},
                 {"Ș", "S"},
                 {"ș", "s"},
                 {"Ț", "T"},
                 {"ț", "t"},
                 {"\u00A0\u2009\u202F", " "},
                 {"\u00AD\u200B\uFEFF", ""}};

// Writes a character beyond ASCII, and gives the end of what was written.
static char *Spell(char *out, const char *text, int length, int code)
{
    char character[5] = {0};
    memcpy(character, text, length);
    for (int i = 0; i < COUNT_OF(spellings); i++)
    {
        if (strstr(spellings[i].characters, character))
        {
            const size_t size = strlen(spellings[i].spelling);
            memcpy(out, spellings[i].spelling, size + 1);
            return out + size;
        }
    }
    if (code >= FIRST_LETTER && code < FIRST_LETTER + COUNT_OF(letters) - 1)
    {
        *out++ = letters[code - FIRST_LETTER];
    }
    else if (code < FIRST_ACCENT || code > LAST_ACCENT)
    {
        *out++ = '?';
    }
    return out;
}

const char *Ascii_Fold(const char *text)
{
    static char *folded;
    const char *end = text + strlen(text);
    char *result = Memory_Allocate(MOST_GROWTH * (end - text) + 1, 1);
    char *out = result;
    while (*text)
    {
        uint32_t code = 0;
        const int length =
            Text_ReadCode((const uint8_t *)text, end - text, &code);
        if (length > 0)
        {
            out = Spell(out, text, length, (int)code);
            text += length;
        }
        else
        {
            *out++ = (char)((unsigned char)*text < 0x80 ? *text : '?');
            text++;
        }
    }
    free(folded);
    return folded = result;
}
