// Writes the files that are made from the vocabulary, or finds the stale ones.

#include <errno.h>
#include <stdbool.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "base/memory.h"
#include "manual/writers.h"

#define EXIT_STALE 1
#define EXIT_TROUBLE 2

typedef struct
{
    const char *path;
    void (*write)(FILE *out);
} generated_t;

static const generated_t files[] = {
    {"docs/reference/senses.md", Page_Senses},
    {"docs/reference/voices.md", Page_Voices},
    {"docs/reference/missions.md", Page_Missions},
    {"docs/reference/properties.md", Page_Properties},
    {"docs/reference/actions.md", Page_Actions},
    {"docs/reference/expressions.md", Page_Expressions},
    {"docs/reference/support.md", Page_Support},
    {"editors/slade/earshot.txt", Slade_Language},
    {"editors/udb/Configurations/Earshot_Doom2Doom.cfg", Builder_Game},
    {"editors/udb/Configurations/Includes/Earshot_things.cfg", Builder_Things},
    {"editors/udb/Scripting/Earshot_DECORATE.cfg", Builder_Script},
};

static _Noreturn void Fail(const char *path)
{
    fprintf(stderr, "earshot-manual: %s: %s\n", path, strerror(errno));
    exit(EXIT_TROUBLE);
}

static bool Holds(const char *path, const char *text, size_t size)
{
    size_t found_size = 0;
    void *found = File_Read(path, size + 1, &found_size);
    const bool same = found && found_size == size && !memcmp(found, text, size);
    free(found);
    return same;
}

// Returns whether the file was stale.
static bool Refresh(const generated_t *file, bool only_check)
{
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    if (!out)
    {
        Fail(file->path);
    }
    file->write(out);
    if (fclose(out) != 0)
    {
        Fail(file->path);
    }
    const bool stale = !Holds(file->path, text, size);
    if (stale && !only_check && !File_Replace(file->path, text, size))
    {
        Fail(file->path);
    }
    free(text);
    return stale;
}

int main(int argc, char **argv)
{
    const bool only_check = argc > 1 && !strcmp(argv[1], "--check");
    if (argc != 2 + only_check)
    {
        fputs("usage: earshot-manual [--check] SOURCE_FOLDER\n", stderr);
        return EXIT_TROUBLE;
    }
    if (chdir(argv[argc - 1]) != 0)
    {
        Fail(argv[argc - 1]);
    }
    bool any_stale = false;
    for (int i = 0; i < COUNT_OF(files); i++)
    {
        if (Refresh(&files[i], only_check))
        {
            printf("%s %s\n", only_check ? "Stale:" : "Wrote", files[i].path);
            any_stale = true;
        }
    }
    if (any_stale && only_check)
    {
        puts("Run: cmake --build build --target manual");
        return EXIT_STALE;
    }
    return 0;
}
