#ifndef TESTS_PACKAGES_PACKAGE_SHIM_H
#define TESTS_PACKAGES_PACKAGE_SHIM_H

#include <stdbool.h>

#ifdef __cplusplus
extern "C"
{
#endif

    // Writes a zip whose files each hold their own path. `paths` ends with
    // NULL.
    bool Shim_WriteZip(const char *zip, const char *const *paths);

    // "path=contents " for each file, as arranged for the filters doom and
    // doom.id. "none" if it is no package.
    const char *Shim_ListPackage(const char *path);

#ifdef __cplusplus
}
#endif

#endif
