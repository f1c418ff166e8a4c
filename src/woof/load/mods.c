#include "woof/load/mods.h"

#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#include "doomstat.h"
#include "w_wad.h"

#include "base/file.h"
#include "base/text.h"
#include "decorate/limits.h"
#include "decorate/zdoom/stock.h"
#include "formats/layout.h"

#define OPENING_SIZE 65536 // bytes

typedef struct
{
    const char *path;
    int filter;
    int entry;
} top_file_t;

typedef LIST(top_file_t) top_files_t;

mod_paths_t mod_paths;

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

bool Mods_IsLoose(const char *path)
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

// Freedoom stands in for id's games, unless the mod has files for it.
static bool UsesFreedoomFilters(const package_t *package)
{
    for (int i = 0; i < numlumps; i++)
    {
        if (W_LumpExistsWithName(i, "FREEDOOM"))
        {
            return Layout_HasFilter(package, "doom.freedoom");
        }
    }
    return false;
}

// The folders of filter/ that hold for this IWAD, the widest first.
static void Arrange(package_t *package)
{
    const bool second = gamemode == commercial;
    const char *game = second ? "doom2" : "doom1";
    const char *release = gamemission == pack_tnt    ? "tnt"
                          : gamemission == pack_plut ? "plutonia"
                          : second                   ? "commercial"
                          : gamemode == retail       ? "ultimate"
                          : gamemode == registered   ? "registered"
                                                     : "shareware";
    arena_t *arena = &package->arena;
    const char *const id_filters[] = {
        "game-doomstrifechex",
        "game-doomchex",
        "game-doom",
        "doom",
        "doom.id",
        Arena_Format(arena, "doom.id.%s", game),
        Arena_Format(arena, "doom.id.%s.%s", game, release),
        Arena_Format(arena, "doom.%s", game),
        Arena_Format(arena, "doom.%s.%s", game, release),
        NULL};
    const char *const freedoom_filters[] = {"game-doomstrifechex",
                                            "game-doomchex",
                                            "game-doom",
                                            "doom",
                                            "doom.freedoom",
                                            second ? "doom.freedoom.phase2"
                                                   : "doom.freedoom.phase1",
                                            NULL};
    Layout_Arrange(package, UsesFreedoomFilters(package) ? freedoom_filters
                                                         : id_filters);
}

package_t *Mods_OpenPath(const mod_path_t *path)
{
    package_t *package = Package_Open(path->name, Mods_IsLoose(path->name));
    if (package && Mods_IsArranged(path, package))
    {
        Arrange(package);
    }
    return package;
}

bool Mods_IsArranged(const mod_path_t *path, const package_t *package)
{
    return (package->kind == PACKAGE_ZIP || package->kind == PACKAGE_FOLDER)
           && !path->autoload_folder && Corrected(CORRECT_PACKAGE_LAYOUT);
}

bool Mods_IsLeftover(const char *path)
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
    const int order = a->filter != b->filter ? a->filter - b->filter
                                             : strcasecmp(a->path, b->path);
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
        if (!entry->folder && Layout_IsLump(name, lump)
            && !Mods_IsLeftover(name))
        {
            LIST_PUSH(&files, (top_file_t){entry->path, entry->filter, i});
        }
    }
    if (files.count)
    {
        qsort(files.items, files.count, sizeof(*files.items), CompareFiles);
    }
    return files;
}

int Mods_FindLump(const package_t *package, const char *lump)
{
    top_files_t files = TopFiles(package, lump);
    const int entry =
        files.count ? files.items[files.count - 1].entry : NO_ENTRY;
    LIST_FREE(&files);
    return entry;
}

static bool Has(const package_t *package, const char *lump)
{
    return Mods_FindLump(package, lump) != NO_ENTRY;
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
// ZDoom alone, so there it must change things. Left to itself, the engine
// passes over dehacked.txt and .deh files.
static bool HasRivalDehacked(const mod_t *mod)
{
    const package_t *package = mod->package;
    top_files_t files = TopFiles(package, "DEHACKED");
    bool has = false;
    for (int i = 0; i < files.count; i++)
    {
        const top_file_t file = files.items[i];
        const bool applied = mod->arranged
                             || (!Text_EndsWith(file.path, ".txt")
                                 && !Text_EndsWith(file.path, ".deh"));
        has |= package->kind == PACKAGE_WAD
               || (applied && ChangesThings(package, file.entry));
    }
    LIST_FREE(&files);
    return has;
}

static mod_file_t FileOf(const mods_t *mods, int mod, int entry)
{
    package_t *package = mods->items[mod].package;
    return (mod_file_t){Package_EntryName(package, entry),
                        package->entries.items[entry].size, entry, mod};
}

// A name of up to eight characters may also be a lump's, without its suffix.
static bool FindIn(const mods_t *mods, int mod, const char *path,
                   mod_file_t *file)
{
    package_t *package = mods->items[mod].package;
    int entry = Package_Find(package, path);
    const bool short_name =
        *path && strlen(path) <= LUMP_NAME_LENGTH && !strpbrk(path, "./");
    for (int i = 0;
         short_name && entry == NO_ENTRY && i < package->entries.count; i++)
    {
        const package_entry_t *other = &package->entries.items[i];
        entry =
            !other->folder && Layout_IsLump(other->path, path) ? i : NO_ENTRY;
    }
    if (entry != NO_ENTRY)
    {
        *file = FileOf(mods, mod, entry);
    }
    return entry != NO_ENTRY;
}

// ZDoom takes the last file of that path in any mod. Here a mod's own file
// gives way only to a later pk3 or folder with no definitions, which can only
// be a patch: so two mods may both have an actors/imp.dec.
static bool Find(void *user, int mod, const char *path, mod_file_t *file)
{
    const mods_t *mods = user;
    const int last = Corrected(CORRECT_SHARED_FILES) ? mods->count - 1 : -1;
    for (int i = last; i > mod && mods->items[mod].arranged; i--)
    {
        const mod_t *later = &mods->items[i];
        if (later->arranged && !later->defines && !later->stand_in
            && FindIn(mods, i, path, file))
        {
            return true;
        }
    }
    bool found = FindIn(mods, mod, path, file);
    for (int i = last; i >= 0 && !found; i--)
    {
        found = mods->items[i].package->kind != PACKAGE_LOOSE
                && FindIn(mods, i, path, file);
    }
    return found;
}

static bool Read(void *user, const mod_file_t *file, void *bytes)
{
    return Package_Read(((mods_t *)user)->items[file->mod].package,
                        file->handle, bytes);
}

library_host_t Mods_Host(mods_t *mods, int stock_types, int stock_states)
{
    return (library_host_t){stock_types, stock_states, mods, Find, Read};
}

void Mods_ReadLumps(const mods_t *mods, int mod, library_t *library,
                    const char *lump, language_t language)
{
    top_files_t files = TopFiles(mods->items[mod].package, lump);
    for (int i = 0; i < files.count; i++)
    {
        const mod_file_t file = FileOf(mods, mod, files.items[i].entry);
        Library_Read(library, &file, language);
    }
    LIST_FREE(&files);
}

void Mods_ReadMapinfo(const mods_t *mods, int mod, library_t *library)
{
    const package_t *package = mods->items[mod].package;
    Mods_ReadLumps(mods, mod, library,
                   Has(package, "ZMAPINFO") ? "ZMAPINFO" : "MAPINFO",
                   Has(package, "UMAPINFO") ? LANGUAGE_MAPINFO_BESIDE_UMAPINFO
                                            : LANGUAGE_MAPINFO);
}

static void ReadDefinitions(mods_t *mods, int mod, library_t *library)
{
    Mods_ReadLumps(mods, mod, library, "ZSCRIPT", LANGUAGE_ZSCRIPT);
    Mods_ReadLumps(mods, mod, library, "DECORATE", LANGUAGE_DECORATE);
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

static void Add(mods_t *mods, mod_t mod)
{
    mod.defines = Has(mod.package, "DECORATE") || Has(mod.package, "ZSCRIPT");
    LIST_PUSH(mods, mod);
    if (mod.defines && HasRivalDehacked(&mod))
    {
        TryAsStandIn(mods, mods->count - 1);
    }
}

// Left to itself, the engine loads the WADs at the top of a pk3, and those of a
// folder are taken only if it has definitions. Those of an autoload folder are
// paths of their own.
static bool IsInnerWad(const mod_t *outer, const package_entry_t *entry)
{
    if (outer->arranged)
    {
        return Layout_IsInnerWad(outer->package, entry->path);
    }
    const package_kind_t kind = outer->package->kind;
    return (kind == PACKAGE_ZIP
            || (kind == PACKAGE_FOLDER && outer->defines
                && !Corrected(CORRECT_AUTOLOAD)))
           && !entry->folder && !strchr(entry->path, '/')
           && Text_EndsWith(entry->path, ".wad");
}

static void AddInnerWads(mods_t *mods, mod_t outer)
{
    for (int i = 0; i < outer.package->entries.count; i++)
    {
        package_t *wad = IsInnerWad(&outer, &outer.package->entries.items[i])
                             ? Package_OpenInner(outer.package, i)
                             : NULL;
        if (wad)
        {
            Add(mods,
                (mod_t){.package = wad, .path = outer.path, .inner = true});
        }
    }
}

mods_t Mods_Open(void)
{
    mods_t mods = {0};
    for (int i = 0; i < mod_paths.count; i++)
    {
        const mod_path_t *path = &mod_paths.items[i];
        package_t *package = Mods_OpenPath(path);
        if (package)
        {
            Add(&mods, (mod_t){.package = package,
                               .path = i,
                               .arranged = Mods_IsArranged(path, package)});
            AddInnerWads(&mods, mods.items[mods.count - 1]);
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

position_t Mods_Position(library_t *library, const char *name, int order)
{
    const source_t source = {.name = Arena_Format(&library->arena, "%s", name),
                             .text = "",
                             .order = order};
    return (position_t){Arena_Copy(&library->arena, &source, sizeof(source)), 1,
                        0};
}

static void NoteStandIn(library_t *library, const mod_t *mod)
{
    Diagnostics_Add(&library->diagnostics, SEVERITY_NOTE,
                    Mods_Position(library, mod->package->name, 0),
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
            NoteStandIn(library, mod);
            continue;
        }
        if (any)
        {
            Mods_ReadLumps(mods, i, library, "SNDINFO", LANGUAGE_SNDINFO);
        }
        if (any && Corrected(CORRECT_ZDOOM_GRAMMAR))
        {
            Mods_ReadLumps(mods, i, library, "CVARINFO", LANGUAGE_CVARINFO);
        }
        if (any && Edition_Has(2))
        {
            Mods_ReadLumps(mods, i, library, "KEYCONF", LANGUAGE_KEYCONF);
        }
        if (mod->defines)
        {
            ReadDefinitions(mods, i, library);
        }
        if (mod->defines
            || (any && mod->path != IWAD_PATH
                && Corrected(CORRECT_SHARED_FILES)))
        {
            Mods_ReadMapinfo(mods, i, library);
        }
    }
    Library_Finish(library);
}
