#include "base/ascii.h"

#include <errno.h>
#include <iconv.h>
#include <locale.h>
#include <string.h>

#include "base/memory.h"

#define MOST_GROWTH 4 // bytes out for each byte in

const char *Ascii_Fold(const char *text)
{
    static locale_t unicode;
    static iconv_t converter;
    static char *folded;
    if (!converter)
    {
        // iconv takes its spellings from the locale, and "C" has few.
        unicode = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
        converter = iconv_open("ASCII//TRANSLIT", "UTF-8");
    }
    size_t left = strlen(text);
    size_t room = MOST_GROWTH * left;
    char *result = Memory_Allocate(room + 1, 1);
    char *in = (char *)text;
    char *out = result;

    const locale_t before = uselocale(unicode);
    while (iconv(converter, &in, &left, &out, &room) == (size_t)-1
           && errno != E2BIG && left > 0 && room > 0)
    {
        // A byte that is not UTF-8.
        *out++ = '?';
        room--;
        in++;
        left--;
    }
    uselocale(before);
    free(folded);
    return folded = result;
}
