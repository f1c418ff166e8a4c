// Where things are in a pk3 or folder, by ZDoom's rules: the folder that a
// mod was zipped in, filter/, lump names, and the WADs inside.

#ifndef FORMATS_LAYOUT_H
#define FORMATS_LAYOUT_H

#include "formats/package.h"

// Gives each file the path that ZDoom finds it by, and ZDoom's order: by name,
// and then those of each folder of filter/ that is named in `filters`, which
// ends with NULL. Folders, an archiver's litter and other filters are dropped.
void Layout_Arrange(package_t *package, const char *const *filters);

// Whether the package has anything under filter/NAME/ or filter/NAME.*/.
bool Layout_HasFilter(const package_t *package, const char *name);

// Whether a file at the top stands for that lump: its name up to the first
// dot, and eight characters at most.
bool Layout_IsLump(const char *path, const char *lump);

// Whether it is a WAD that is loaded with the package: one at the top, or in a
// folder that is named as the package is.
bool Layout_IsInnerWad(const package_t *package, const char *path);

#endif
