// Puts the files of a pk3 or folder into the engine's directory of lumps, by
// ZDoom's rules, and finds them again by path.

#include <stdint.h>
#include <string.h>
#include <strings.h>

#include "doomdata.h"
#include "doomtype.h"
#include "g_umapinfo.h"
#include "i_printf.h"
#include "i_system.h"
#include "m_array.h"
#include "m_misc.h"
#include "w_internal.h"
#include "w_wad.h"

#include "formats/layout.h"
#include "woof/load/hooks.h"
#include "woof/load/loaded.h"

// Sounds get a namespace of their own, where they cannot hide a wall's patch.
#define SOUND_NAMESPACE (ns_hires + 1)
#define PATH_NAMESPACE (ns_hires + 2) // for files that are found only by path

#define MOST_RESOURCE_BYTES (1 << 28)
#define MOST_SPRITE_SIDE 4096
#define PATCH_HEADER_SIZE 8

typedef struct
{
    package_t *package;
    int entry;
} resource_t;

static LIST(resource_t) resources;
static names_t lumps_by_path;

// The folders whose files are lumps, at any depth, and the markers round them.
static const struct
{
    const char *name, *start, *end;
} folders[] = {
    {"music/", NULL, NULL},           {"graphics/", NULL, NULL},
    {"patches/", NULL, NULL},         {"sprites/", "S_START", "S_END"},
    {"flats/", "F_START", "F_END"},   {"colormaps/", "C_START", "C_END"},
    {"voxels/", "VX_START", "VX_END"}};

// Other text files are no lumps: an idgames zip's map01.txt would hide a map.
static const char *const text_lumps[] = {
    "BRGHTMPS", "COMPLVL", "DEHACKED", "DEMOLOOP", "HINTS",   "MUSINFO",
    "OPTIONS",  "SBARDEF", "SKYDEFS",  "TRAKINFO", "UMAPINFO"};

// The engine finds these by their places after the map's name.
static const char *const map_lumps[] = {
    "THINGS",   "LINEDEFS", "SIDEDEFS", "VERTEXES", "SEGS",
    "SSECTORS", "NODES",    "SECTORS",  "REJECT",   "BLOCKMAP"};

static void ReadResource(w_handle_t handle, void *bytes, int size)
{
    const resource_t *resource = &resources.items[handle.p2.index];
    if (Package_Read(resource->package, resource->entry, bytes))
    {
        return;
    }
    if (Corrected(CORRECT_PACKAGE_LAYOUT))
    {
        I_Error("%s is damaged, or cannot be read.",
                Package_EntryName(resource->package, resource->entry));
    }
    memset(bytes, 0, size);
}

static w_module_t module = {.Read = ReadResource};

static void AddLump(package_t *package, int entry, int namespace)
{
    const package_entry_t *file = &package->entries.items[entry];
    lumpinfo_t lump = {.size = (int)file->size,
                       .namespace = namespace,
                       .module = &module,
                       .handle.p2.index = resources.count};
    if (package->kind == PACKAGE_WAD)
    {
        M_CopyLumpName(lump.name, file->path);
    }
    else if (namespace != PATH_NAMESPACE)
    {
        W_ExtractFileBase(file->path, lump.name);
    }
    LIST_PUSH(&resources, (resource_t){package, entry});
    array_push(lumpinfo, lump);
    numlumps++;
}

static bool IsFileBelow(const package_entry_t *entry, const char *folder)
{
    return !entry->folder && entry->size > PATCH_HEADER_SIZE
           && entry->size < MOST_RESOURCE_BYTES
           && Text_StartsWith(entry->path, folder);
}

// The engine reads a pk3's folder in any case, but a real one only in lower.
static bool EngineTookSprite(const package_t *package, const char *path)
{
    const char *name = path + strlen("sprites/");
    return !strchr(name, '/')
           && (package->kind == PACKAGE_ZIP
               || (!strncmp(path, "sprites/", name - path)
                   && strchr(name, '.')));
}

// Art folders also hold notes, thumbnails and the editor's own files.
static bool IsPicture(const package_t *package, int entry)
{
    const package_entry_t *file = &package->entries.items[entry];
    if (Text_EndsWith(file->path, ".png"))
    {
        return true;
    }
    uint8_t *bytes = Memory_Allocate(file->size, 1);
    bool valid = Package_Read(package, entry, bytes);
    const size_t width = bytes[0] | bytes[1] << 8;
    const size_t height = bytes[2] | bytes[3] << 8;
    const bool png = !memcmp(bytes + 1, "PNG", 3);
    valid &= png
             || (width > 0 && width <= MOST_SPRITE_SIDE && height > 0
                 && height <= MOST_SPRITE_SIDE
                 && PATCH_HEADER_SIZE + width * 4 < file->size);
    for (size_t x = 0; valid && !png && x < width; x++)
    {
        const uint8_t *offset = bytes + PATCH_HEADER_SIZE + x * 4;
        valid = !offset[3]
                && (size_t)(offset[0] | offset[1] << 8 | offset[2] << 16)
                       < file->size;
    }
    free(bytes);
    return valid;
}

static void AddDeepSprites(package_t *package)
{
    W_AddMarker("S_START");
    for (int i = 0; i < package->entries.count; i++)
    {
        const package_entry_t *entry = &package->entries.items[i];
        if (IsFileBelow(entry, "sprites/")
            && !EngineTookSprite(package, entry->path) && IsPicture(package, i))
        {
            AddLump(package, i, ns_global);
        }
    }
    W_AddMarker("S_END");
}

// One named as a stock sound's lump replaces that sound.
static void AddSounds(package_t *package)
{
    for (int i = 0; i < package->entries.count; i++)
    {
        const package_entry_t *entry = &package->entries.items[i];
        if (IsFileBelow(entry, "sounds/"))
        {
            AddLump(package, i,
                    Text_StartsWith(Path_FileName(entry->path), "DS")
                        ? ns_global
                        : SOUND_NAMESPACE);
        }
    }
}

static bool IsTopLump(const char *path)
{
    bool lump = !W_SkipFile(path) && !Text_EndsWith(path, ".dec")
                && !Text_EndsWith(path, ".zs");
    for (int i = 0; i < COUNT_OF(text_lumps); i++)
    {
        lump |= Layout_IsLump(path, text_lumps[i]);
    }
    return lump && !strchr(path, '/') && !Mods_IsLeftover(path);
}

static void AddFile(package_t *package, int entry)
{
    const package_entry_t *file = &package->entries.items[entry];
    if (file->size >= MOST_RESOURCE_BYTES || IsFileBelow(file, "sounds/")
        || Text_EndsWith(file->path, ".wad"))
    {
        return;
    }
    for (int i = 0; i < COUNT_OF(folders); i++)
    {
        if (!Text_StartsWith(file->path, folders[i].name)
            || W_SkipFile(file->path)
            || (Text_StartsWith(file->path, "sprites/")
                && !(IsFileBelow(file, "sprites/")
                     && IsPicture(package, entry))))
        {
            continue;
        }
        if (folders[i].start)
        {
            W_AddMarker(folders[i].start);
        }
        AddLump(package, entry, ns_global);
        if (folders[i].end)
        {
            W_AddMarker(folders[i].end);
        }
        return;
    }
    AddLump(package, entry, IsTopLump(file->path) ? ns_global : PATH_NAMESPACE);
}

static package_t *OpenWad(package_t *package, int entry)
{
    package_t *wad = Package_OpenInner(package, entry);
    if (!wad)
    {
        I_Printf(VB_WARNING, "%s is no WAD, and is not loaded.",
                 Package_EntryName(package, entry));
        return NULL;
    }
    bool whole = true;
    for (int i = 0; whole && i < wad->entries.count; i++)
    {
        const package_entry_t *lump = &wad->entries.items[i];
        whole = !lump->size || lump->place + lump->size <= wad->size;
    }
    if (!whole)
    {
        I_Error("%s is damaged.", Package_EntryName(package, entry));
    }
    return wad;
}

static void AddWadLump(package_t *wad, const char *name)
{
    const int entry = Package_Find(wad, name);
    if (entry == NO_ENTRY)
    {
        W_AddMarker(name);
    }
    else
    {
        AddLump(wad, entry, ns_global);
    }
}

// The map takes its file's name. ZDoom's maps often lack nodes, which the
// engine then builds. A name that is no map's must not hide another lump.
static void AddMap(package_t *wad)
{
    char name[LUMP_NAME_LENGTH + 1] = {0};
    W_ExtractFileBase(wad->name, name);
    W_AddMarker(name);
    if (!G_ValidateMapName(name, NULL, NULL))
    {
        lumpinfo[numlumps - 1].namespace = PATH_NAMESPACE;
    }
    if (Package_Find(wad, "TEXTMAP") != NO_ENTRY)
    {
        AddWadLump(wad, "TEXTMAP");
        return;
    }
    for (int i = 0; i < COUNT_OF(map_lumps); i++)
    {
        AddWadLump(wad, map_lumps[i]);
    }
    if (Package_Find(wad, "BEHAVIOR") != NO_ENTRY)
    {
        AddWadLump(wad, "BEHAVIOR");
    }
}

static void AddWad(package_t *package, int entry)
{
    const char *path = package->entries.items[entry].path;
    const bool map = Text_StartsWith(path, "maps/")
                     && Text_EndsWith(path, ".wad")
                     && !strchr(path + strlen("maps/"), '/');
    if (!map && !Layout_IsInnerWad(package, path))
    {
        return;
    }
    package_t *wad = OpenWad(package, entry);
    if (!wad)
    {
        return;
    }
    const char *name = Path_FileName(map ? package->name : wad->name);
    const int first = numlumps;
    if (map
        && (Package_Find(wad, "THINGS") != NO_ENTRY
            || Package_Find(wad, "TEXTMAP") != NO_ENTRY))
    {
        AddMap(wad);
    }
    else if (!map)
    {
        array_push(wadfiles, name);
        for (int i = 0; i < wad->entries.count; i++)
        {
            AddLump(wad, i, ns_global);
        }
    }
    for (int i = first; i < numlumps; i++)
    {
        lumpinfo[i].wad_file = name;
    }
}

// As in ZDoom, the WADs inside come last. The package stays open for good.
bool Lumps_AddPackage(const mod_path_t *path, int priority)
{
    package_t *package = Mods_OpenPath(path);
    if (!package || !Mods_IsArranged(path, package))
    {
        if (package)
        {
            Package_Close(package);
        }
        return false;
    }
    I_Printf(VB_INFO, " adding %s", path->name);
    for (int i = 0; i < package->entries.count; i++)
    {
        AddFile(package, i);
    }
    AddSounds(package);
    for (int i = 0; i < package->entries.count; i++)
    {
        AddWad(package, i);
    }
    for (int i = path->first_lump; i < numlumps; i++)
    {
        lumpinfo[i].handle.priority = priority;
    }
    return true;
}

static void Reverse(int first, int end)
{
    for (; first < --end; first++)
    {
        const lumpinfo_t swap = lumpinfo[first];
        lumpinfo[first] = lumpinfo[end];
        lumpinfo[end] = swap;
    }
}

// Moves the lumps from `first` on to `place`, so that later mods still win.
static void MoveLumps(int first, int place)
{
    Reverse(place, first);
    Reverse(first, numlumps);
    Reverse(place, numlumps);
}

// What the engine passes over in a package that it reads in its own way.
static void AddPassedOver(const mod_t *mod)
{
    const package_kind_t kind = mod->package->kind;
    if (mod->inner && !mod->package->bytes
        && !Corrected(CORRECT_PACKAGE_LAYOUT))
    {
        W_AddPath(mod->package->name);
    }
    else if ((kind == PACKAGE_ZIP || kind == PACKAGE_FOLDER) && !mod->arranged
             && !mod->stand_in)
    {
        AddDeepSprites(mod->package);
        AddSounds(mod->package);
    }
}

// From the last mod back, so that the places of the earlier ones hold.
void Lumps_AddForDefinitions(const mods_t *mods)
{
    const int end = numlumps;
    for (int i = mods->count - 1; i >= 0; i--)
    {
        const mod_t *mod = &mods->items[i];
        const mod_path_t *path = &mod_paths.items[mod->path];
        int first = numlumps;
        if (!mod->stand_in && mod->path != IWAD_PATH
            && Corrected(CORRECT_TEXTURES_SPRITES))
        {
            Composites_Add(mods, i);
            MoveLumps(first, mod->path + 1 < mod_paths.count
                                 ? path[1].first_lump
                                 : end);
        }
        first = numlumps;
        AddPassedOver(mod);
        MoveLumps(first, path->first_lump);
    }
}

// The engine has sorted its lumps by now, so their numbers hold.
static void IndexPaths(void)
{
    for (int i = 0; i < numlumps; i++)
    {
        // The engine leaves all else of an empty marker unset.
        if (lumpinfo[i].size > 0 && lumpinfo[i].module == &module)
        {
            const resource_t *file =
                &resources.items[lumpinfo[i].handle.p2.index];
            Names_Set(&lumps_by_path,
                      file->package->entries.items[file->entry].path, i);
        }
    }
    Names_Set(&lumps_by_path, "", -1);
}

int Lumps_FindPath(const char *path)
{
    if (!lumps_by_path.count)
    {
        IndexPaths();
    }
    return Names_Get(&lumps_by_path, path);
}

int Lumps_FindSound(const char *name)
{
    if (strlen(name) > LUMP_NAME_LENGTH || strpbrk(name, "./") || !*name)
    {
        return Lumps_FindPath(name);
    }
    const int lump = (W_CheckNumForName)(name, SOUND_NAMESPACE);
    return lump >= 0 ? lump : W_CheckNumForName(name);
}

#define HOW_TO_CONVERT                                                         \
    ", which Earshot cannot play; in Ultimate Doom Builder, change its game "  \
    "configuration to Boom or MBF21 (Doom format), redo its specials and "     \
    "save it"

const char *Lumps_MapFault(int lump)
{
    if (W_LumpExistsWithName(lump + 1, "TEXTMAP"))
    {
        return "is a UDMF map" HOW_TO_CONVERT;
    }
    return W_LumpExistsWithName(lump + 1, "THINGS")
                   && W_LumpExistsWithName(lump + ML_BLOCKMAP + 1, "BEHAVIOR")
               ? "is a map in Hexen format" HOW_TO_CONVERT
               : NULL;
}

void ES_CheckMapFormat(int lump)
{
    const char *fault = Lumps_MapFault(lump);
    if (fault)
    {
        I_Error("%.8s of %s %s.", lumpinfo[lump].name, W_WadNameForLump(lump),
                fault);
    }
}
