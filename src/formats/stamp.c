#include "formats/stamp.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/edition.h"

bool Refusal_Set(refusal_t *refusal, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(refusal->text, sizeof(refusal->text), format, arguments);
    va_end(arguments);
    return false;
}

bool Refusal_Damaged(refusal_t *refusal)
{
    return Refusal_Set(refusal, "it is damaged");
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

bool Stamp_SyncEdition(stream_t *stream, stamp_t *stamp, refusal_t *refusal)
{
    Stream_Range(stream, &stamp->edition, EDITION_FIRST, INT32_MAX);
    if (stamp->edition > EDITION_LATEST)
    {
        return Refusal_Set(refusal,
                           "it is of edition %d, and this Earshot goes up to "
                           "edition %d; use a newer Earshot",
                           stamp->edition, EDITION_LATEST);
    }
    return true;
}

void Stamp_SyncMods(stream_t *stream, stamp_t *stamp)
{
    uint32_t low = (uint32_t)stamp->fingerprint;
    uint32_t high = (uint32_t)(stamp->fingerprint >> 32);
    Stream_Unsigned(stream, &low);
    Stream_Unsigned(stream, &high);
    stamp->fingerprint = (uint64_t)high << 32 | low;

    Stream_Text(stream, stamp->mods, STAMP_MODS_SIZE);
}

void Stamp_SyncBundle(stream_t *stream, stamp_t *stamp)
{
    if (stamp->edition > EDITION_FIRST)
    {
        Stream_Range(stream, &stamp->bundle, NO_BUNDLE, stamp->edition);
    }
    else if (stream->reading)
    {
        stamp->bundle = EDITION_FIRST;
    }
}

bool Stamp_Matches(const stamp_t *needed, const stamp_t *loaded,
                   refusal_t *refusal)
{
    if (needed->fingerprint == loaded->fingerprint)
    {
        return true;
    }
    if (loaded->fingerprint == 0)
    {
        return Refusal_Set(refusal,
                           "it needs %s, and no definitions are loaded; add "
                           "that with -file",
                           needed->mods);
    }
    if (!strcasecmp(needed->mods, loaded->mods))
    {
        return Refusal_Set(refusal,
                           "it was made with other definitions: a different "
                           "version of %s, or other DEHACKED",
                           needed->mods);
    }
    return Refusal_Set(
        refusal, "it was made with other definitions: %s, and not %s",
        needed->fingerprint ? needed->mods : "none", loaded->mods);
}
