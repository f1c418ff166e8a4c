#include "tools/scenario/reader/words.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#define MILLION 1000000LL
#define MAX_WHOLE 999999999999LL
#define MAX_COORDINATE 32767
#define SPACES " \t\f\v"

bool Words_Fault(words_t *words, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(words->fault, SCRIPT_FAULT_SIZE, format, arguments);
    va_end(arguments);
    return false;
}

bool Words_Unknown(words_t *words, const char *kind, const char *word,
                   const char *best)
{
    if (best)
    {
        return Words_Fault(words, "unknown %s '%.64s'; did you mean '%s'?",
                           kind, word, best);
    }
    return Words_Fault(words, "unknown %s '%.64s'", kind, word);
}

static bool HasControlCode(const char *word, const char *end)
{
    while (word < end && (unsigned char)*word >= ' ')
    {
        word++;
    }
    return word < end;
}

bool Words_Split(words_t *words, char *line)
{
    words->count = words->next = 0;
    for (line += strspn(line, SPACES); *line && *line != '#';
         line += strspn(line, SPACES))
    {
        if (words->count == MAX_WORDS)
        {
            return Words_Fault(words, "more than %d words", MAX_WORDS);
        }
        const bool quoted = *line == '"';
        char *word = line + quoted;
        char *end = word + strcspn(word, quoted ? "\"" : SPACES "#");
        if (quoted && (*end != '"' || end == word))
        {
            return Words_Fault(words, *end ? "nothing between the quotes"
                                           : "a quote is never closed");
        }
        if (HasControlCode(word, end))
        {
            return Words_Fault(words, "a word has a control character in it");
        }
        words->items[words->count++] = word;
        line = *end && *end != '#' ? end + 1 : end;
        *end = '\0';
    }
    return true;
}

const char *Words_Take(words_t *words)
{
    return words->items[words->next++];
}

static bool IsDigit(char c)
{
    return c >= '0' && c <= '9';
}

bool Words_Decimal(words_t *words, const char *what, int64_t *millionths)
{
    const char *word = Words_Take(words);
    const char *at = word + (*word == '-' || *word == '+');
    int64_t whole = 0;
    int64_t fraction = 0;
    int digits = 0;
    for (; IsDigit(*at); at++, digits++)
    {
        whole = Int_Min(whole * 10 + (*at - '0'), MAX_WHOLE);
    }
    if (*at == '.')
    {
        int64_t weight = MILLION;
        for (at++; IsDigit(*at); at++, digits++)
        {
            weight /= 10;
            fraction += (*at - '0') * weight;
        }
    }
    if (*at == ',')
    {
        return Words_Fault(words,
                           "%s has a comma in '%.64s'; write decimals with a "
                           "point, and put only spaces between numbers",
                           what, word);
    }
    if (*at || digits == 0)
    {
        return Words_Fault(words, "%s must be a number, not '%.64s'", what,
                           word);
    }
    *millionths = (whole * MILLION + fraction) * (*word == '-' ? -1 : 1);
    return true;
}

static bool Within(words_t *words, const char *what, int64_t low, int64_t high,
                   int64_t *millionths)
{
    if (!Words_Decimal(words, what, millionths))
    {
        return false;
    }
    if (*millionths < low * MILLION || *millionths > high * MILLION)
    {
        return Words_Fault(
            words, "%s must be from %" PRId64 " to %" PRId64 ", not %.64s",
            what, low, high, words->items[words->next - 1]);
    }
    return true;
}

bool Words_Integer(words_t *words, const char *what, int64_t low, int64_t high,
                   int64_t *value)
{
    int64_t millionths = 0;
    if (!Within(words, what, low, high, &millionths))
    {
        return false;
    }
    *value = millionths / MILLION;
    return millionths % MILLION == 0
           || Words_Fault(words, "%s must be a whole number", what);
}

bool Words_Coordinate(words_t *words, const char *what, fix_t *value)
{
    int64_t millionths = 0;
    if (!Within(words, what, -MAX_COORDINATE, MAX_COORDINATE, &millionths))
    {
        return false;
    }
    *value = (fix_t)(millionths * FIX_ONE / MILLION);
    return true;
}

bool Words_Angle(words_t *words, bam_t *angle)
{
    const int64_t circle = 360 * MILLION;
    int64_t millionths = 0;
    if (!Words_Decimal(words, "ANGLE", &millionths))
    {
        return false;
    }
    const int64_t turned = (millionths % circle + circle) % circle;
    *angle = (bam_t)(((turned << 32) + circle / 2) / circle);
    return true;
}

bool Words_Choice(words_t *words, const char *kind, const char *const *choices,
                  int count, int *choice)
{
    const char *word = Words_Take(words);
    char listed[SCRIPT_FAULT_SIZE / 2] = "";
    for (int i = 0; i < count; i++)
    {
        if (!strcasecmp(word, choices[i]))
        {
            *choice = i;
            return true;
        }
        const size_t used = strlen(listed);
        snprintf(listed + used, sizeof(listed) - used, " %s", choices[i]);
    }
    return Words_Fault(words, "unknown %s '%.64s'; choose from:%s", kind, word,
                       listed);
}
