#include "woof/load/mods.h"

#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#include "base/file.h"
#include "base/text.h"
#include "decorate/limits.h"
#include "decorate/zdoom/stock.h"

#define OPENING_SIZE 65536 // bytes

typedef struct
{
    char *path;
    int first_lump;
} noted_path_t;

typedef struct
{
    const char *path;
    int entry;
} top_file_t;

typedef LIST(top_file_t) top_files_t;

static LIST(noted_path_t) paths;

// Editors add .txt to a name, so such a file is judged by its first word.
static bool OpensWithDefinition(const char *path)
{
    size_t size = 0;
    void *bytes = File_Read(path, OPENING_SIZE, &size);
    char *text = bytes ? Text_Decode(bytes, size) : NULL;
    const source_t source = {.text = text ? text : ""};
    const scanner_t scanner = Scanner_Start(&source, NULL);
    const token_t word = Scanner_Peek(&scanner, SCAN_NAME);
    const bool opens = Token_Is(word, "actor") || Token_Is(word, "extend")
                       || Token_Is(word, "Acoustics")
                       || Token_Is(word, "#include");
    free(bytes);
    free(text);
    return opens;
}

bool Package_IsLoose(const char *path)
{
    const char *name = Path_FileName(path);
    struct stat status;
    if (Text_EndsWith(name, ".wad") || Text_EndsWith(name, ".pk3")
        || Text_EndsWith(name, ".zip") || stat(path, &status) != 0
        || !S_ISREG(status.st_mode))
    {
        return false;
    }
    return Text_EndsWith(name, ".dec") || Text_EndsWith(name, ".zs")
           || Text_EndsWith(name, ".zsc") || Text_StartsWith(name, "decorate")
           || Text_StartsWith(name, "zscript")
           || Text_StartsWith(name, "sndinfo")
           || (Text_EndsWith(name, ".txt") && OpensWithDefinition(path));
}

void Mods_NotePath(const char *path, int first_lump)
{
    const noted_path_t noted = {strdup(path), first_lump};
    LIST_PUSH(&paths, noted);
}

// As ZDoom names a lump: up to the first dot, and eight characters at most.
static bool HasLumpName(const char *path, const char *lump)
{
    const size_t length = strlen(lump);
    return !strchr(path, '/') && Text_StartsWith(path, lump)
           && (length == LUMP_NAME_LENGTH || !path[length]
               || path[length] == '.');
}

static bool IsLeftover(const char *path)
{
    return Text_EndsWith(path, "~") || Text_EndsWith(path, ".bak")
           || Text_EndsWith(path, ".orig") || Text_EndsWith(path, ".wad");
}

static const char *LooseLumpName(const package_t *package)
{
    const char *name = Path_FileName(package->name);
    if (Text_EndsWith(name, ".zs") || Text_EndsWith(name, ".zsc")
        || Text_StartsWith(name, "zscript"))
    {
        return "ZSCRIPT";
    }
    return Text_StartsWith(name, "sndinfo") ? "SNDINFO" : "DECORATE";
}

static int CompareFiles(const void *left, const void *right)
{
    const top_file_t *a = left, *b = right;
    const int order = strcasecmp(a->path, b->path);
    return order ? order : a->entry - b->entry;
}

// In the same order from a folder as from a pk3.
static top_files_t TopFiles(const package_t *package, const char *lump)
{
    top_files_t files = {0};
    const bool loose = package->kind == PACKAGE_LOOSE;
    for (int i = 0; i < (loose ? 1 : package->entries.count); i++)
    {
        const package_entry_t *entry = &package->entries.items[i];
        const char *name = loose ? LooseLumpName(package) : entry->path;
        if (!entry->folder && HasLumpName(name, lump) && !IsLeftover(name))
        {
            LIST_PUSH(&files, (top_file_t){entry->path, i});
        }
    }
    if (files.count)
    {
        qsort(files.items, files.count, sizeof(*files.items), CompareFiles);
    }
    return files;
}

static bool Has(const package_t *package, const char *lump)
{
    top_files_t files = TopFiles(package, lump);
    const bool has = files.count > 0;
    LIST_FREE(&files);
    return has;
}

static bool ChangesThings(const package_t *package, int entry)
{
    const size_t size = package->entries.items[entry].size;
    if (size > MEGABYTES(MOST_FILE_MEGABYTES))
    {
        return true;
    }
    char *text = Memory_Allocate(size + 1, 1);
    bool changes = false;
    for (const char *line = Package_Read(package, entry, text) ? text : NULL;
         line && !changes; line = strpbrk(line, "\r\n"))
    {
        line += strspn(line, " \t\r\n");
        changes = Text_StartsWith(line, "Thing ");
    }
    free(text);
    return changes;
}

// Whether DECORATE beside it could be a stand-in. A pk3 is more often made for
// ZDoom alone, so there it must change things. The engine passes over
// dehacked.txt and .deh files.
static bool HasRivalDehacked(const package_t *package)
{
    top_files_t files = TopFiles(package, "DEHACKED");
    bool has = false;
    for (int i = 0; i < files.count; i++)
    {
        const top_file_t file = files.items[i];
        has |= package->kind == PACKAGE_WAD
               || (!Text_EndsWith(file.path, ".txt")
                   && !Text_EndsWith(file.path, ".deh")
                   && ChangesThings(package, file.entry));
    }
    LIST_FREE(&files);
    return has;
}

static mod_file_t FileOf(package_t *package, int entry)
{
    return (mod_file_t){Package_EntryName(package, entry),
                        package->entries.items[entry].size, entry};
}

// A name of up to eight characters may also be a lump's, without its suffix.
static bool Find(void *user, int mod, const char *path, mod_file_t *file)
{
    package_t *package = ((mods_t *)user)->items[mod].package;
    int entry = Package_Find(package, path);
    const bool short_name =
        *path && strlen(path) <= LUMP_NAME_LENGTH && !strpbrk(path, "./");
    for (int i = 0;
         short_name && entry == NO_ENTRY && i < package->entries.count; i++)
    {
        const package_entry_t *other = &package->entries.items[i];
        entry = !other->folder && HasLumpName(other->path, path) ? i : NO_ENTRY;
    }
    if (entry != NO_ENTRY)
    {
        *file = FileOf(package, entry);
    }
    return entry != NO_ENTRY;
}

static bool Read(void *user, int mod, const mod_file_t *file, void *bytes)
{
    return Package_Read(((mods_t *)user)->items[mod].package, file->handle,
                        bytes);
}

library_host_t Mods_Host(mods_t *mods, int stock_types, int stock_states)
{
    return (library_host_t){stock_types, stock_states, mods, Find, Read};
}

static void ReadLumps(mods_t *mods, int mod, library_t *library,
                      const char *lump, language_t language)
{
    package_t *package = mods->items[mod].package;
    top_files_t files = TopFiles(package, lump);
    for (int i = 0; i < files.count; i++)
    {
        const mod_file_t file = FileOf(package, files.items[i].entry);
        Library_Read(library, mod, &file, language);
    }
    LIST_FREE(&files);
}

static void ReadDefinitions(mods_t *mods, int mod, library_t *library)
{
    ReadLumps(mods, mod, library, "ZSCRIPT", LANGUAGE_ZSCRIPT);
    ReadLumps(mods, mod, library, "DECORATE", LANGUAGE_DECORATE);
}

static void TryAsStandIn(mods_t *mods, int index)
{
    const library_host_t host = Mods_Host(mods, STOCK_CLASS_COUNT, 1);
    library_t *trial = Library_New(&host);
    ReadDefinitions(mods, index, trial);
    Library_Finish(trial);
    if (trial->uses_earshot)
    {
        Library_Free(trial);
        return;
    }
    mods->items[index].stand_in = trial;
    mods->items[index].defines = false;
}

static void Add(mods_t *mods, package_t *package, int first_lump, bool inner)
{
    if (!package)
    {
        return;
    }
    const mod_t mod = {package, first_lump, inner,
                       Has(package, "DECORATE") || Has(package, "ZSCRIPT"),
                       NULL};
    LIST_PUSH(mods, mod);
    if (mod.defines && HasRivalDehacked(package))
    {
        TryAsStandIn(mods, mods->count - 1);
    }
}

// The engine loads the WADs at the top of a pk3. Those in a folder are taken
// only if the folder itself has definitions.
static void AddInnerWads(mods_t *mods, mod_t outer)
{
    package_t *package = outer.package;
    if (package->kind != PACKAGE_ZIP
        && !(package->kind == PACKAGE_FOLDER && outer.defines))
    {
        return;
    }
    for (int i = 0; i < package->entries.count; i++)
    {
        const package_entry_t *entry = &package->entries.items[i];
        if (!entry->folder && !strchr(entry->path, '/')
            && Text_EndsWith(entry->path, ".wad"))
        {
            Add(mods, Package_OpenInner(package, i), outer.first_lump, true);
        }
    }
}

mods_t Mods_Open(void)
{
    mods_t mods = {0};
    for (int i = 0; i < paths.count; i++)
    {
        const int index = mods.count;
        const char *path = paths.items[i].path;
        Add(&mods, Package_Open(path, Package_IsLoose(path)),
            paths.items[i].first_lump, false);
        if (mods.count > index)
        {
            AddInnerWads(&mods, mods.items[index]);
        }
    }
    return mods;
}

void Mods_Close(mods_t *mods)
{
    for (int i = 0; i < mods->count; i++)
    {
        Package_Close(mods->items[i].package);
        if (mods->items[i].stand_in)
        {
            Library_Free(mods->items[i].stand_in);
        }
    }
    LIST_FREE(mods);
}

bool Mods_AnyDefines(const mods_t *mods)
{
    for (int i = 0; i < mods->count; i++)
    {
        if (mods->items[i].defines)
        {
            return true;
        }
    }
    return false;
}

static void NoteStandIn(library_t *library, const mod_t *mod, int index)
{
    const source_t source = {
        Arena_Format(&library->arena, "%s", mod->package->name), "", index, 0};
    const position_t top = {
        Arena_Copy(&library->arena, &source, sizeof(source)), 1, 0};
    Diagnostics_Add(&library->diagnostics, SEVERITY_NOTE, top,
                    "its DECORATE is skipped as ZDoom's stand-in for its "
                    "DEHACKED, since it uses nothing of Earshot's");
}

void Mods_Read(mods_t *mods, library_t *library)
{
    const bool any = Mods_AnyDefines(mods);
    for (int i = 0; i < mods->count; i++)
    {
        const mod_t *mod = &mods->items[i];
        if (mod->stand_in)
        {
            NoteStandIn(library, mod, i);
            continue;
        }
        if (any)
        {
            ReadLumps(mods, i, library, "SNDINFO", LANGUAGE_SNDINFO);
        }
        if (mod->defines)
        {
            ReadDefinitions(mods, i, library);
            ReadLumps(mods, i, library,
                      Has(mod->package, "ZMAPINFO") ? "ZMAPINFO" : "MAPINFO",
                      LANGUAGE_MAPINFO);
        }
    }
    Library_Finish(library);
}
