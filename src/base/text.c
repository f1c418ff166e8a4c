#include "base/text.h"

#include <ctype.h>
#include <stdint.h>
#include <string.h>
#include <strings.h>

#include "base/fixed.h"
#include "base/list.h"

#define CTRL_Z 0x1a
#define REPLACEMENT 0xfffd
#define LONGEST_TYPO 64

typedef LIST(uint32_t) code_points_t;

typedef struct
{
    int width; // bytes in a code unit
    bool big_endian;
} encoding_t;

// Latin text in a wide encoding is mostly zeros, and they show the layout.
static encoding_t GuessEncoding(const uint8_t *bytes, size_t size)
{
    size_t zeros[4] = {0};
    const size_t quads = Int_Min(size, 4096) / 4;
    for (size_t i = 0; i < quads * 4; i++)
    {
        zeros[i % 4] += !bytes[i];
    }
    bool empty[4];
    for (int i = 0; i < 4; i++)
    {
        empty[i] = zeros[i] * 2 > quads;
    }
    if (empty[1] && empty[2] && empty[0] != empty[3])
    {
        return (encoding_t){4, empty[0]};
    }
    if (size >= 2 && bytes[0] >= 0xfe && (bytes[0] ^ bytes[1]) == 1)
    {
        const bool wide = size >= 4 && !bytes[2] && !bytes[3];
        return (encoding_t){wide ? 4 : 2, bytes[0] == 0xfe};
    }
    if (empty[0] == empty[2] && empty[1] == empty[3] && empty[0] != empty[1])
    {
        return (encoding_t){2, empty[0]};
    }
    return (encoding_t){1, false};
}

static void ReadWide(code_points_t *codes, const uint8_t *bytes, size_t size,
                     encoding_t encoding)
{
    for (size_t at = 0; at + encoding.width <= size; at += encoding.width)
    {
        uint32_t code = 0;
        for (int i = 0; i < encoding.width; i++)
        {
            const int byte = encoding.big_endian ? i : encoding.width - 1 - i;
            code = code << 8 | bytes[at + byte];
        }
        uint32_t *last = codes->count ? &codes->items[codes->count - 1] : NULL;
        if (last && *last >> 10 == 0x36 && code >> 10 == 0x37)
        {
            *last = 0x10000 + ((*last & 0x3ff) << 10 | (code & 0x3ff));
        }
        else
        {
            LIST_PUSH(codes, code);
        }
    }
}

int Text_ReadCode(const uint8_t *bytes, size_t size, uint32_t *code)
{
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    const int length = bytes[0] >= 0xf0 ? 4 : bytes[0] >= 0xe0 ? 3 : 2;
    if (bytes[0] < 0xc2 || bytes[0] > 0xf4 || (size_t)length > size)
    {
        return 0;
    }
    *code = bytes[0] & (0x7f >> length);
    for (int i = 1; i < length; i++)
    {
        if (bytes[i] >> 6 != 2)
        {
            return 0;
        }
        *code = *code << 6 | (bytes[i] & 0x3f);
    }
    return *code >= least[length] ? length : 0;
}

static uint32_t FromWindows1252(uint8_t byte)
{
    static const uint16_t high[32] = {
        0x20ac, 0xfffd, 0x201a, 0x0192, 0x201e, 0x2026, 0x2020, 0x2021,
        0x02c6, 0x2030, 0x0160, 0x2039, 0x0152, 0xfffd, 0x017d, 0xfffd,
        0xfffd, 0x2018, 0x2019, 0x201c, 0x201d, 0x2022, 0x2013, 0x2014,
        0x02dc, 0x2122, 0x0161, 0x203a, 0x0153, 0xfffd, 0x017e, 0x0178};
    return byte >> 5 == 4 ? high[byte - 0x80] : byte;
}

// Decided byte by byte, since pasting leaves files with both encodings.
static void ReadNarrow(code_points_t *codes, const uint8_t *bytes, size_t size)
{
    for (size_t at = 0; at < size;)
    {
        uint32_t code = 0;
        const int length = Text_ReadCode(bytes + at, size - at, &code);
        LIST_PUSH(codes, length ? code : FromWindows1252(bytes[at]));
        at += length ? length : 1;
    }
}

static bool IsLineEnd(uint32_t code)
{
    return code == '\n' || code == '\r' || code == 0x2028 || code == 0x2029;
}

static bool IsPadding(uint32_t code)
{
    return code == 0 || code == CTRL_Z || code == ' ' || IsLineEnd(code);
}

static void TrimPadding(code_points_t *codes)
{
    for (int i = codes->count - 1; i >= 0 && IsPadding(codes->items[i]); i--)
    {
        if (codes->items[i] == 0 || codes->items[i] == CTRL_Z)
        {
            codes->count = i;
        }
    }
}

// A few control characters turn up in real comments; many mean binary.
static bool IsBinary(const code_points_t *codes)
{
    int controls = 0;
    for (int i = 0; i < codes->count; i++)
    {
        const uint32_t code = codes->items[i];
        if (code == 0 || code > 0x10ffff)
        {
            return true;
        }
        controls += code < '\t' || (code > '\r' && code < ' ');
    }
    return controls > codes->count / 32 + 1;
}

static bool IsCurlyQuote(uint32_t code)
{
    return code >= 0x201c && code <= 0x201f;
}

// Curly quotes between two straight ones are part of the string, and stay.
static void StraightenQuotes(code_points_t *codes)
{
    uint32_t *text = codes->items;
    bool inside = false;
    for (int i = 0; i < codes->count; i++)
    {
        if (text[i] == '"' && !inside)
        {
            int end = i + 1;
            while (end < codes->count && text[end] != '"'
                   && !IsLineEnd(text[end]))
            {
                end++;
            }
            if (end < codes->count && text[end] == '"')
            {
                i = end;
                continue;
            }
        }
        text[i] = IsCurlyQuote(text[i]) ? '"' : text[i];
        inside = !IsLineEnd(text[i]) && inside != (text[i] == '"');
    }
}

// 0 for a character that nobody can see.
static uint32_t Plain(uint32_t code)
{
    if (code == 0xfeff || code == 0xad || code == 0x2060
        || (code >= 0x200b && code <= 0x200f))
    {
        return 0;
    }
    if (IsLineEnd(code))
    {
        return '\n';
    }
    if (code == '\v' || code == '\f' || code == CTRL_Z
        || (code >= 0x7f && code <= 0xa0) || code == 0x202f || code == 0x3000
        || (code >= 0x2000 && code <= 0x200a))
    {
        return ' ';
    }
    if (code == 0x2018 || code == 0x2019)
    {
        return '\'';
    }
    if (code == 0x2212 || (code >= 0x2010 && code <= 0x2013))
    {
        return '-';
    }
    return code >> 11 == 0x1b ? REPLACEMENT : code;
}

static char *WriteCode(char *out, uint32_t code)
{
    static const uint8_t lead[] = {0, 0xc0, 0xe0, 0xf0};
    const int more = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    *out++ = (char)(lead[more] | code >> 6 * more);
    for (int i = more - 1; i >= 0; i--)
    {
        *out++ = (char)(0x80 | (code >> 6 * i & 0x3f));
    }
    return out;
}

static char *WriteText(const code_points_t *codes)
{
    char *text = Memory_Allocate((size_t)codes->count * 4 + 1, 1);
    char *out = text;
    for (int i = 0; i < codes->count; i++)
    {
        const uint32_t code = Plain(codes->items[i]);
        const bool ends_crlf =
            i > 0 && codes->items[i] == '\n' && codes->items[i - 1] == '\r';
        if (code && !ends_crlf)
        {
            out = WriteCode(out, code);
        }
    }
    return Memory_Resize(text, out - text + 1, 1);
}

char *Text_Decode(const void *bytes, size_t size)
{
    code_points_t codes = {0};
    const encoding_t encoding = GuessEncoding(bytes, size);
    if (encoding.width > 1)
    {
        ReadWide(&codes, bytes, size, encoding);
    }
    else
    {
        ReadNarrow(&codes, bytes, size);
    }
    TrimPadding(&codes);
    StraightenQuotes(&codes);
    char *text = IsBinary(&codes) ? NULL : WriteText(&codes);
    LIST_FREE(&codes);
    return text;
}

void Text_WriteJson(FILE *file, const char *text)
{
    const uint8_t *at = (const uint8_t *)text, *end = at + strlen(text);
    fputc('"', file);
    while (at < end)
    {
        uint32_t code = *at;
        const int length = code < 0x80 ? 1 : Text_ReadCode(at, end - at, &code);
        if (!length || code < ' ')
        {
            fprintf(file, "\\u%04x", length ? code : REPLACEMENT);
        }
        else
        {
            fputs(code == '"' || code == '\\' ? "\\" : "", file);
            fwrite(at, 1, length, file);
        }
        at += length ? length : 1;
    }
    fputc('"', file);
}

static bool SameLetter(char a, char b)
{
    return tolower((uint8_t)a) == tolower((uint8_t)b);
}

// Insertions, deletions, changes and swaps of neighbours.
static int EditDistance(const char *a, int a_length, const char *b,
                        int b_length)
{
    uint8_t cost[LONGEST_TYPO + 1][LONGEST_TYPO + 1];
    int best = 0;
    for (int i = 0; i <= a_length; i++)
    {
        for (int j = 0; j <= b_length; j++)
        {
            best = i + j;
            if (i && j)
            {
                best = Int_Min(cost[i - 1][j], cost[i][j - 1]) + 1;
                best = Int_Min(best, cost[i - 1][j - 1]
                                         + !SameLetter(a[i - 1], b[j - 1]));
            }
            if (i > 1 && j > 1 && SameLetter(a[i - 1], b[j - 2])
                && SameLetter(a[i - 2], b[j - 1]))
            {
                best = Int_Min(best, cost[i - 2][j - 2] + 1);
            }
            cost[i][j] = (uint8_t)best;
        }
    }
    return best;
}

void Nearest_Offer(nearest_t *nearest, const char *name)
{
    const int typed = (int)strnlen(nearest->typo, LONGEST_TYPO + 1);
    const int known = (int)strnlen(name, LONGEST_TYPO + 1);
    const int most =
        nearest->best ? nearest->distance - 1 : Int_Max(1, typed / 3);
    if (typed > LONGEST_TYPO || known > LONGEST_TYPO
        || Int_Abs(typed - known) > most)
    {
        return;
    }
    const int distance = EditDistance(nearest->typo, typed, name, known);
    if (distance <= most)
    {
        nearest->best = name;
        nearest->distance = distance;
    }
}

bool Text_StartsWith(const char *text, const char *start)
{
    return !strncasecmp(text, start, strlen(start));
}

bool Text_EndsWith(const char *text, const char *end)
{
    const size_t length = strlen(text), tail = strlen(end);
    return length >= tail && !strcasecmp(text + length - tail, end);
}
