#include "packages/package_shim.h"

#include <miniz.h>
#include <stdio.h>
#include <string.h>

#include "formats/layout.h"

bool Shim_WriteZip(const char *zip, const char *const *paths)
{
    mz_zip_archive archive = {0};
    bool written = mz_zip_writer_init_file(&archive, zip, 0);
    for (; written && *paths; paths++)
    {
        written = mz_zip_writer_add_mem(&archive, *paths, *paths,
                                        strlen(*paths), MZ_BEST_SPEED);
    }
    written = written && mz_zip_writer_finalize_archive(&archive);
    mz_zip_writer_end(&archive);
    return written;
}

const char *Shim_ListPackage(const char *path)
{
    static const char *const filters[] = {"doom", "doom.id", NULL};
    static char list[1024];
    package_t *package = Package_Open(path, false);
    if (!package)
    {
        return "none";
    }
    if (package->kind != PACKAGE_WAD)
    {
        Layout_Arrange(package, filters);
    }
    list[0] = '\0';
    for (int i = 0; i < package->entries.count; i++)
    {
        char contents[64] = "";
        const package_entry_t *entry = &package->entries.items[i];
        const bool read = entry->size < sizeof(contents)
                          && Package_Read(package, i, contents);
        const size_t used = strlen(list);
        snprintf(list + used, sizeof(list) - used, "%s=%s ", entry->path,
                 read ? contents : "damaged");
    }
    Package_Close(package);
    return list;
}
