#include "formats/stamp.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

bool Refusal_Set(refusal_t *cause, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause->text, sizeof(cause->text), format, arguments);
    va_end(arguments);
    return false;
}

void Stamp_AddMod(stamp_t *stamp, const char *name)
{
    const size_t used = strlen(stamp->mods);
    const size_t room = sizeof(stamp->mods) - used;
    const int wanted =
        snprintf(stamp->mods + used, room, "%s%s", used ? ", " : "", name);
    if ((size_t)wanted >= room)
    {
        memcpy(stamp->mods + sizeof(stamp->mods) - 4, "...", 4);
    }
}

void Stamp_Sync(stream_t *stream, stamp_t *stamp)
{
    uint32_t low = (uint32_t)stamp->fingerprint;
    uint32_t high = (uint32_t)(stamp->fingerprint >> 32);
    Stream_Unsigned(stream, &low);
    Stream_Unsigned(stream, &high);
    stamp->fingerprint = (uint64_t)high << 32 | low;

    int32_t length = (int32_t)strlen(stamp->mods);
    Stream_Range(stream, &length, 0, STAMP_MODS_SIZE - 1);
    Stream_Bytes(stream, stamp->mods, length);
    stamp->mods[length] = '\0';
    // A stranger's file must not send control codes to the terminal.
    for (int i = 0; stream->reading && i < length; i++)
    {
        if ((unsigned char)stamp->mods[i] < ' ')
        {
            stamp->mods[i] = '?';
        }
    }
}

bool Stamp_Matches(const stamp_t *needed, const stamp_t *loaded,
                   refusal_t *cause)
{
    if (needed->fingerprint == loaded->fingerprint)
    {
        return true;
    }
    if (loaded->fingerprint == 0)
    {
        return Refusal_Set(cause,
                           "it needs %s, and no definitions are loaded; add "
                           "that with -file",
                           needed->mods);
    }
    if (!strcasecmp(needed->mods, loaded->mods))
    {
        return Refusal_Set(cause,
                           "it was made with other definitions: a different "
                           "version of %s, or other DEHACKED",
                           needed->mods);
    }
    return Refusal_Set(
        cause, "it was made with other definitions: %s, and not %s",
        needed->fingerprint ? needed->mods : "none", loaded->mods);
}
