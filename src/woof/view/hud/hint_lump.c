#include "woof/view/hud/hint_lump.h"

#include <stdio.h>
#include <string.h>

#include "i_printf.h"
#include "w_wad.h"
#include "z_zone.h"

#include "base/text.h"
#include "woof/object/definitions.h"

#define BLANKS " \t"

static bool ReadUnits(const char **at, long least, fix_t *value)
{
    char *end;
    const long units = strtol(*at, &end, 10);
    if (end == *at || strspn(end, BLANKS) == 0 || units < least
        || units > INT16_MAX)
    {
        return false;
    }
    *value = Fix_FromInt(units);
    *at = end + strspn(end, BLANKS);
    return true;
}

// Returns what is wrong with it, or NULL.
static const char *ReadHint(const char *at, hint_t *hint)
{
    const size_t length = strcspn(at, BLANKS);
    if (length >= sizeof(hint->map))
    {
        return "a map's name has at most 8 characters";
    }
    memcpy(hint->map, at, length);
    at += length;
    if (!ReadUnits(&at, INT16_MIN, &hint->place.x)
        || !ReadUnits(&at, INT16_MIN, &hint->place.y)
        || !ReadUnits(&at, 1, &hint->radius) || !*at)
    {
        return "expected MAP X Y RADIUS text, in whole map units";
    }
    if (strlen(at) > HINT_MAX_LENGTH)
    {
        return "the text is longer than 240 characters";
    }
    snprintf(hint->text, sizeof(hint->text), "%s", at);
    return NULL;
}

// -check silences the engine, and counts its own findings.
static void Warn(int line, const char *fault)
{
    static const source_t source = {.name = "HINTS", .text = ""};
    I_Printf(VB_WARNING, "HINTS:%d:1: warning: %s", line, fault);
    Diagnostics_Add(&loaded.library->diagnostics, SEVERITY_WARNING,
                    (position_t){&source, line, 0}, "%s", fault);
}

static void ReadLine(hint_list_t *hints, const char *line, int number)
{
    line += strspn(line, BLANKS);
    if (!*line || *line == '#')
    {
        return;
    }
    hint_t hint = {0};
    const char *fault = ReadHint(line, &hint);
    if (fault)
    {
        Warn(number, fault);
        return;
    }
    LIST_PUSH(hints, hint);
}

hint_list_t HintLump_Read(void)
{
    hint_list_t hints = {0};
    const int lump = W_CheckNumForName("HINTS");
    if (lump < 0 || W_LumpLength(lump) == 0)
    {
        return hints;
    }
    char *text =
        Text_Decode(W_CacheLumpNum(lump, PU_CACHE), W_LumpLength(lump));
    if (!text)
    {
        Warn(1, "the lump is not text");
        return hints;
    }
    char *line = text;
    for (int number = 1; line; number++)
    {
        char *end = strchr(line, '\n');
        if (end)
        {
            *end++ = '\0';
        }
        ReadLine(&hints, line, number);
        line = end;
    }
    free(text);
    return hints;
}
