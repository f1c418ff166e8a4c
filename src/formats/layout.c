#include "formats/layout.h"

#include <string.h>
#include <strings.h>

#include "base/text.h"

#define FILTER_FOLDER "filter/"

// Any of these shows where the top of a mod is.
static const char *const mod_folders[] = {
    "acs/",     "colormaps/", FILTER_FOLDER, "flats/",   "graphics/",
    "hires/",   "maps/",      "music/",      "patches/", "sounds/",
    "sprites/", "textures/",  "voxels/"};
static const char *const mod_lumps[] = {
    "DECORATE", "ZSCRIPT",  "DEHACKED", "SNDINFO", "MAPINFO", "ZMAPINFO",
    "UMAPINFO", "GAMEINFO", "TEXTURES", "COMPLVL", "HINTS"};

// What people put beside the mod's folder.
static const char *const document_endings[] = {".txt", ".md",  ".htm", ".html",
                                               ".pdf", ".rtf", ".nfo", ".url",
                                               ".bat", ".exe"};

bool Layout_IsLump(const char *path, const char *lump)
{
    const size_t length = strlen(lump);
    return !strchr(path, '/') && Text_StartsWith(path, lump)
           && (length == LUMP_NAME_LENGTH || !path[length]
               || path[length] == '.');
}

bool Layout_IsInnerWad(const package_t *package, const char *path)
{
    const char *own = Path_FileName(package->name), *dot = strrchr(own, '.');
    const size_t length = dot ? (size_t)(dot - own) : strlen(own);
    const size_t folder = Path_FileName(path) - path;
    return Text_EndsWith(path, ".wad")
           && (!folder
               || (folder == length + 1 && !strncasecmp(path, own, length)));
}

// Hidden files and folders, and what macOS and Windows leave behind.
static bool IsLitter(const char *path)
{
    for (const char *part = path; part; part = strchr(part, '/'))
    {
        part += *part == '/';
        if ((part[0] == '.' && part[1] != '/')
            || Text_StartsWith(part, "__MACOSX/")
            || !strcasecmp(part, "Thumbs.db")
            || !strcasecmp(part, "desktop.ini"))
        {
            return true;
        }
    }
    return false;
}

static bool MarksTop(const char *path)
{
    bool marks =
        !strchr(path, '/')
        && (Text_EndsWith(path, ".wad") || Text_EndsWith(path, ".pk3"));
    for (int i = 0; i < COUNT_OF(mod_folders); i++)
    {
        marks |= Text_StartsWith(path, mod_folders[i]);
    }
    for (int i = 0; i < COUNT_OF(mod_lumps); i++)
    {
        marks |= Layout_IsLump(path, mod_lumps[i]);
    }
    return marks;
}

static bool IsDocument(const char *path)
{
    bool document = Text_StartsWith(path, "README")
                    || Text_StartsWith(path, "LICENSE")
                    || Text_StartsWith(path, "COPYING");
    for (int i = 0; i < COUNT_OF(document_endings); i++)
    {
        document |= Text_EndsWith(path, document_endings[i]);
    }
    return document && !strchr(path, '/');
}

// Goes down while there is only one folder, with at most documents beside it.
// Gives the folders passed, or "" if they lead to no mod.
static const char *FindTop(package_t *package)
{
    for (const char *top = "";;)
    {
        const size_t depth = strlen(top);
        const char *only = NULL;
        bool alone = true;
        for (int i = 0; i < package->entries.count; i++)
        {
            const char *path = package->entries.items[i].path;
            if (!Text_StartsWith(path, top))
            {
                continue;
            }
            if (MarksTop(path + depth))
            {
                return top;
            }
            const char *slash = strchr(path + depth, '/');
            if (slash && !only)
            {
                only = Arena_String(&package->arena, path, slash + 1 - path);
            }
            alone &=
                slash ? Text_StartsWith(path, only) : IsDocument(path + depth);
        }
        if (!only || !alone)
        {
            return "";
        }
        top = only;
    }
}

// False if the file is for another game.
static bool Unfilter(package_entry_t *entry, const char *const *filters)
{
    if (!Text_StartsWith(entry->path, FILTER_FOLDER))
    {
        return true;
    }
    const char *name = entry->path + strlen(FILTER_FOLDER);
    for (int i = 0; filters[i]; i++)
    {
        const size_t length = strlen(filters[i]);
        if (Text_StartsWith(name, filters[i]) && name[length] == '/')
        {
            entry->path = name + length + 1;
            entry->filter = i + 1;
            return true;
        }
    }
    return false;
}

static int CompareEntries(const void *left, const void *right)
{
    const package_entry_t *a = left, *b = right;
    int order = a->filter - b->filter;
    order = order ? order : strcasecmp(a->path, b->path);
    order = order ? order : strcmp(a->path, b->path);
    return order ? order : (a->place > b->place) - (a->place < b->place);
}

void Layout_Arrange(package_t *package, const char *const *filters)
{
    package_entry_t *entries = package->entries.items;
    int kept = 0;
    for (int i = 0; i < package->entries.count; i++)
    {
        if (!entries[i].folder && !IsLitter(entries[i].path))
        {
            entries[kept++] = entries[i];
        }
    }
    package->entries.count = kept;

    const char *top = FindTop(package);
    kept = 0;
    for (int i = 0; i < package->entries.count; i++)
    {
        package_entry_t entry = entries[i];
        const bool inside = Text_StartsWith(entry.path, top);
        entry.path += inside ? strlen(top) : 0;
        if (inside && Unfilter(&entry, filters))
        {
            entries[kept++] = entry;
        }
    }
    package->entries.count = kept;
    if (kept)
    {
        qsort(entries, kept, sizeof(*entries), CompareEntries);
    }
    Package_Reindex(package);
}

bool Layout_HasFilter(const package_t *package, const char *name)
{
    for (int i = 0; i < package->entries.count; i++)
    {
        for (const char *part = package->entries.items[i].stored; part;
             part = strchr(part, '/'))
        {
            part += *part == '/';
            if (Text_StartsWith(part, FILTER_FOLDER)
                && Text_StartsWith(part + strlen(FILTER_FOLDER), name))
            {
                return true;
            }
        }
    }
    return false;
}
