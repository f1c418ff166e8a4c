#include "maps.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#include "base/arena.h"
#include "base/file.h"
#include "base/system.h"

#define LARGEST_FILE ((size_t)1 << 31)
#define LONGEST_LINE 4096

static iwad_kind_t ReadAnswer(FILE *answer)
{
    char line[LONGEST_LINE];
    rewind(answer);
    while (fgets(line, sizeof(line), answer))
    {
        if (strstr(line, "\"name\": \""))
        {
            return strstr(line, "\"name\": \"MAP") ? IWAD_NUMBERED
                                                   : IWAD_EPISODES;
        }
    }
    return IWAD_NONE;
}

iwad_kind_t Maps_OfIwad(const char *engine, const char *iwad)
{
    const char *const command[] = {engine, "-iwad", iwad, "-script", "-", NULL};
    FILE *question = System_Scratch();
    if (!question)
    {
        return IWAD_UNASKED;
    }
    FILE *answer = System_Scratch();
    iwad_kind_t kind = IWAD_UNASKED;
    if (answer && fputs("show map\n", question) >= 0 && !fflush(question))
    {
        rewind(question);
        System_Run((char *const *)command, question, answer);
        kind = ReadAnswer(answer);
    }
    if (answer)
    {
        fclose(answer);
    }
    fclose(question);
    return kind;
}

static bool IsAt(const char *at, const char *end, const char *word)
{
    const size_t length = strlen(word);
    return (size_t)(end - at) >= length && (*at | ' ') == (*word | ' ')
           && !strncasecmp(at, word, length);
}

// A WAD's directory names LINEDEFS, and a zip's names maps/SOMETHING.wad.
static bool NamesMap(const char *at, const char *end)
{
    const char *name = NULL; // while in a file's name under maps/
    for (; at < end; at++)
    {
        if (IsAt(at, end, "linedefs")
            || (name && at > name && IsAt(at, end, ".wad")))
        {
            return true;
        }
        if (IsAt(at, end, "maps/"))
        {
            at += strlen("maps");
            name = at + 1;
        }
        else if (*at == '/' || *at == '\n')
        {
            name = NULL;
        }
    }
    return false;
}

bool Maps_InFile(const char *path)
{
    arena_t arena = {0};
    struct stat status;
    bool found = stat(Arena_Format(&arena, "%s/maps", path), &status) == 0
                 && S_ISDIR(status.st_mode);
    Arena_Free(&arena);

    size_t size = 0;
    char *bytes = File_Read(path, LARGEST_FILE, &size);
    found |= bytes && NamesMap(bytes, bytes + size);
    free(bytes);
    return found;
}
