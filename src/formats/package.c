#include "formats/package.h"

#include <dirent.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#include <miniz.h>

#include "base/system.h"
#include "base/text.h"

#define WAD_HEADER_SIZE 12
#define WAD_ENTRY_SIZE 16
#define LONGEST_PATH 4096
#define MOST_INNER_BYTES (1 << 30)

// The open WADs that lie inside zips. The engine's lumps and the definitions
// each open a mod, and a campaign's WAD is too large to inflate and hold twice.
static LIST(const package_t *) inflated;

const char *Path_FileName(const char *path)
{
    const char *name = path + strlen(path);
    while (name > path && !strchr(system_separators, name[-1]))
    {
        name--;
    }
    return name;
}

static package_t *NewPackage(package_kind_t kind, const char *name)
{
    package_t *package = Memory_Allocate(1, sizeof(*package));
    size_t length = strlen(name);
    while (length > 1 && strchr(system_separators, name[length - 1]))
    {
        length--;
    }
    package->kind = kind;
    package->name = Arena_String(&package->arena, name, length);
    return package;
}

static void IndexEntry(package_t *package, int index)
{
    package_entry_t *entry = &package->entries.items[index];
    entry->twin = Names_Get(&package->indexes, entry->path);
    Names_Set(&package->indexes, entry->path, index);
}

static void AddEntry(package_t *package, package_entry_t entry)
{
    entry.stored = entry.path;
    LIST_PUSH(&package->entries, entry);
    IndexEntry(package, package->entries.count - 1);
}

void Package_Reindex(package_t *package)
{
    Names_Free(&package->indexes);
    for (int i = 0; i < package->entries.count; i++)
    {
        IndexEntry(package, i);
    }
}

static bool ReadPart(const char *path, size_t offset, void *bytes, size_t size)
{
    FILE *file = fopen(path, "rb");
    if (!file)
    {
        return false;
    }
    const bool read = fseek(file, (long)offset, SEEK_SET) == 0
                      && fread(bytes, 1, size, file) == size;
    fclose(file);
    return read;
}

static bool ReadWad(const package_t *wad, size_t offset, void *bytes,
                    size_t size)
{
    if (offset > wad->size || size > wad->size - offset)
    {
        return size == 0;
    }
    if (wad->bytes)
    {
        memcpy(bytes, (const char *)wad->bytes + offset, size);
        return true;
    }
    return ReadPart(wad->name, offset, bytes, size);
}

static size_t Little(const uint8_t *bytes)
{
    return bytes[0] | bytes[1] << 8 | bytes[2] << 16 | (size_t)bytes[3] << 24;
}

// Closes the package, and gives NULL, if it is no WAD.
static package_t *ListWad(package_t *wad)
{
    uint8_t header[WAD_HEADER_SIZE];
    if (!ReadWad(wad, 0, header, sizeof(header))
        || memcmp(header + 1, "WAD", 3) != 0
        || Little(header + 4) > wad->size / WAD_ENTRY_SIZE)
    {
        Package_Close(wad);
        return NULL;
    }
    const size_t count = Little(header + 4);
    uint8_t *table = Memory_Allocate(count + 1, WAD_ENTRY_SIZE);
    const bool read =
        ReadWad(wad, Little(header + 8), table, count * WAD_ENTRY_SIZE);
    for (size_t i = 0; read && i < count; i++)
    {
        const uint8_t *lump = table + i * WAD_ENTRY_SIZE;
        AddEntry(wad, (package_entry_t){.path = Arena_String(
                                            &wad->arena, (const char *)lump + 8,
                                            LUMP_NAME_LENGTH),
                                        .size = Little(lump + 4),
                                        .place = Little(lump)});
    }
    free(table);
    return wad;
}

static package_t *OpenZip(const char *path)
{
    mz_zip_archive *zip = Memory_Allocate(1, sizeof(*zip));
    if (!mz_zip_reader_init_file(zip, path,
                                 MZ_ZIP_FLAG_DO_NOT_SORT_CENTRAL_DIRECTORY))
    {
        free(zip);
        return NULL;
    }
    package_t *package = NewPackage(PACKAGE_ZIP, path);
    package->zip = zip;
    for (mz_uint i = 0; i < mz_zip_reader_get_num_files(zip); i++)
    {
        mz_zip_archive_file_stat status;
        if (!mz_zip_reader_file_stat(zip, i, &status) || status.m_is_directory)
        {
            continue;
        }
        char *name = Arena_Format(&package->arena, "%s", status.m_filename);
        for (char *at = strchr(name, '\\'); at; at = strchr(at, '\\'))
        {
            *at = '/';
        }
        AddEntry(package, (package_entry_t){.path = name,
                                            .size = status.m_uncomp_size,
                                            .place = i,
                                            .crc = status.m_crc32});
    }
    return package;
}

// A link counts only if it leads to a file inside the folder.
static bool Examine(const package_t *package, const char *path,
                    struct stat *status)
{
    char full[LONGEST_PATH];
    if (snprintf(full, sizeof(full), "%s/%s", package->root, path)
            >= LONGEST_PATH
        || stat(full, status) != 0)
    {
        return false;
    }
    if (!System_IsLink(full))
    {
        return S_ISREG(status->st_mode) || S_ISDIR(status->st_mode);
    }
    const size_t length = strlen(package->root);
    char *real = System_RealPath(full);
    const bool inside =
        real && !strncmp(real, package->root, length) && real[length] == '/';
    free(real);
    return inside && S_ISREG(status->st_mode);
}

static int ComparePaths(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

// The prefix is empty, or ends in a slash.
static void ListFolder(package_t *package, const char *prefix)
{
    DIR *folder =
        opendir(Arena_Format(&package->arena, "%s/%s", package->root, prefix));
    if (!folder)
    {
        return;
    }
    LIST(const char *) paths = {0};
    for (const struct dirent *found; (found = readdir(folder));)
    {
        if (found->d_name[0] != '.')
        {
            LIST_PUSH(&paths, Arena_Format(&package->arena, "%s%s", prefix,
                                           found->d_name));
        }
    }
    closedir(folder);
    if (paths.items)
    {
        qsort(paths.items, paths.count, sizeof(*paths.items), ComparePaths);
    }
    for (int i = 0; i < paths.count; i++)
    {
        const char *path = paths.items[i];
        const int known = Names_Get(&package->indexes, path);
        struct stat status;
        if ((known == NO_ENTRY
             || strcmp(package->entries.items[known].path, path) != 0)
            && Examine(package, path, &status))
        {
            AddEntry(package,
                     (package_entry_t){.path = path,
                                       .size = status.st_size,
                                       .folder = S_ISDIR(status.st_mode)});
        }
    }
    LIST_FREE(&paths);
}

static void Expand(package_t *package, int index)
{
    package_entry_t *entry = &package->entries.items[index];
    if (entry->folder && !entry->listed)
    {
        entry->listed = true;
        ListFolder(package, Arena_Format(&package->arena, "%s/", entry->path));
    }
}

static package_t *OpenFolder(const char *path, const struct stat *status)
{
    char *real = System_RealPath(path);
    if (!real)
    {
        return NULL;
    }
    const bool loose = !S_ISDIR(status->st_mode);
    package_t *package =
        NewPackage(loose ? PACKAGE_LOOSE : PACKAGE_FOLDER, path);
    size_t length = strlen(real);
    if (loose)
    {
        const char *name = Path_FileName(real);
        length = name - real - 1;
        AddEntry(package, (package_entry_t){
                              .path = Arena_Format(&package->arena, "%s", name),
                              .size = status->st_size});
    }
    package->root = Arena_String(&package->arena, real, length);
    free(real);
    // The folder of a loose file may be anything, so it is listed only as
    // needed.
    if (!loose)
    {
        ListFolder(package, "");
        for (int i = 0; i < package->entries.count; i++)
        {
            Expand(package, i);
        }
    }
    return package;
}

package_t *Package_Open(const char *path, bool loose)
{
    struct stat status;
    if (stat(path, &status) != 0)
    {
        return NULL;
    }
    if (S_ISDIR(status.st_mode) || loose)
    {
        return OpenFolder(path, &status);
    }
    if (Text_EndsWith(path, ".wad"))
    {
        package_t *wad = NewPackage(PACKAGE_WAD, path);
        wad->size = status.st_size;
        wad = ListWad(wad);
        if (wad)
        {
            return wad;
        }
    }
    return OpenZip(path);
}

static void Inflate(package_t *wad, const package_t *zip, int entry)
{
    wad->crc = zip->entries.items[entry].crc;
    wad->size = wad->size < MOST_INNER_BYTES ? wad->size : 0;
    for (int i = 0; i < inflated.count; i++)
    {
        const package_t *other = inflated.items[i];
        if (other->crc == wad->crc && other->size == wad->size
            && !strcmp(other->name, wad->name))
        {
            wad->bytes = other->bytes;
        }
    }
    if (!wad->bytes)
    {
        wad->bytes = Memory_Allocate(wad->size + 1, 1);
        if (wad->size && !Package_Read(zip, entry, wad->bytes))
        {
            wad->size = 0;
        }
    }
    LIST_PUSH(&inflated, wad);
}

static void ReleaseBytes(const package_t *wad)
{
    bool shared = false;
    for (int i = inflated.count - 1; i >= 0; i--)
    {
        if (inflated.items[i] == wad)
        {
            inflated.items[i] = inflated.items[--inflated.count];
        }
        else
        {
            shared |= inflated.items[i]->bytes == wad->bytes;
        }
    }
    if (!shared)
    {
        free(wad->bytes);
    }
}

package_t *Package_OpenInner(package_t *outer, int entry)
{
    package_t *wad = NewPackage(PACKAGE_WAD, Package_EntryName(outer, entry));
    wad->size = outer->entries.items[entry].size;
    if (outer->kind == PACKAGE_ZIP)
    {
        Inflate(wad, outer, entry);
    }
    return ListWad(wad);
}

void Package_Close(package_t *package)
{
    if (package->zip)
    {
        mz_zip_reader_end(package->zip);
    }
    free(package->zip);
    ReleaseBytes(package);
    LIST_FREE(&package->entries);
    Names_Free(&package->indexes);
    Arena_Free(&package->arena);
    free(package);
}

int Package_Find(package_t *package, const char *path)
{
    if (package->kind == PACKAGE_LOOSE && !package->entries.items[0].listed)
    {
        package->entries.items[0].listed = true;
        ListFolder(package, "");
    }
    for (const char *at = strchr(path, '/'); at; at = strchr(at + 1, '/'))
    {
        for (int folder = Names_GetSpan(&package->indexes, path, at - path);
             folder != NO_ENTRY; folder = package->entries.items[folder].twin)
        {
            Expand(package, folder);
        }
    }
    const int index = Names_Get(&package->indexes, path);
    return index == NO_ENTRY || package->entries.items[index].folder ? NO_ENTRY
                                                                     : index;
}

bool Package_Read(const package_t *package, int entry, void *bytes)
{
    const package_entry_t *file = &package->entries.items[entry];
    if (package->kind == PACKAGE_WAD)
    {
        return ReadWad(package, file->place, bytes, file->size);
    }
    if (package->kind == PACKAGE_ZIP)
    {
        return mz_zip_reader_extract_to_mem(package->zip, (mz_uint)file->place,
                                            bytes, file->size, 0);
    }
    char full[LONGEST_PATH];
    return snprintf(full, sizeof(full), "%s/%s", package->root, file->stored)
               < LONGEST_PATH
           && ReadPart(full, 0, bytes, file->size);
}

const char *Package_EntryName(package_t *package, int entry)
{
    const char *path = package->entries.items[entry].stored;
    if (package->kind != PACKAGE_LOOSE)
    {
        return Arena_Format(&package->arena, "%s/%s", package->name, path);
    }
    const int folder = (int)(Path_FileName(package->name) - package->name);
    return entry == 0 ? package->name
                      : Arena_Format(&package->arena, "%.*s%s", folder,
                                     package->name, path);
}
