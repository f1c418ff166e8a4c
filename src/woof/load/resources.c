// Sprites and sounds that ZDoom finds in a pk3 or folder and the engine does
// not: those in sounds/, and in folders inside sprites/.

#include <stdint.h>
#include <string.h>
#include <strings.h>

#include "doomtype.h"
#include "m_array.h"
#include "w_internal.h"
#include "w_wad.h"

#include "woof/load/loaded.h"

// Sounds get a namespace of their own, where they cannot hide a wall's patch.
#define SOUND_NAMESPACE (ns_hires + 1)

#define MOST_RESOURCE_BYTES (1 << 28)
#define MOST_SPRITE_SIDE 4096
#define PATCH_HEADER_SIZE 8

typedef struct
{
    package_t *package;
    int entry;
} resource_t;

static LIST(resource_t) resources;
static names_t sound_lumps; // by path

static void ReadResource(w_handle_t handle, void *bytes, int size)
{
    const resource_t *resource = &resources.items[handle.p2.index];
    if (!Package_Read(resource->package, resource->entry, bytes))
    {
        memset(bytes, 0, size);
    }
}

static w_module_t module = {.Read = ReadResource};

static void AddLump(package_t *package, int entry, int namespace)
{
    const package_entry_t *file = &package->entries.items[entry];
    lumpinfo_t lump = {.size = (int)file->size,
                       .namespace = namespace,
                       .module = &module,
                       .handle.p2.index = resources.count};
    W_ExtractFileBase(file->path, lump.name);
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

static void AddSprites(package_t *package)
{
    Package_ListBelow(package, "sprites/");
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
    Package_ListBelow(package, "sounds/");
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

// From the last mod back, so that the places of the earlier ones hold.
void Resources_Add(const mods_t *mods)
{
    for (int i = mods->count - 1; i >= 0; i--)
    {
        const mod_t *mod = &mods->items[i];
        const package_kind_t kind = mod->package->kind;
        const int first = numlumps;
        if (mod->inner && !mod->package->bytes)
        {
            W_AddPath(mod->package->name);
        }
        else if ((kind == PACKAGE_ZIP || kind == PACKAGE_FOLDER)
                 && !mod->stand_in)
        {
            AddSprites(mod->package);
            AddSounds(mod->package);
        }
        MoveLumps(first, mod->first_lump);
    }
}

static void IndexSounds(void)
{
    for (int i = 0; i < numlumps; i++)
    {
        // The engine leaves all else of an empty marker unset.
        if (lumpinfo[i].size > 0 && lumpinfo[i].module == &module
            && lumpinfo[i].namespace != ns_sprites)
        {
            const resource_t *sound =
                &resources.items[lumpinfo[i].handle.p2.index];
            Names_Set(&sound_lumps,
                      sound->package->entries.items[sound->entry].path, i);
        }
    }
    Names_Set(&sound_lumps, "", -1);
}

int Resources_SoundLump(const char *name)
{
    if (!sound_lumps.count)
    {
        IndexSounds();
    }
    if (strlen(name) > LUMP_NAME_LENGTH || strpbrk(name, "./") || !*name)
    {
        return Names_Get(&sound_lumps, name);
    }
    const int lump = (W_CheckNumForName)(name, SOUND_NAMESPACE);
    return lump >= 0 ? lump : W_CheckNumForName(name);
}
