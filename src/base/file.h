// Whole files. On failure, errno says why.

#ifndef BASE_FILE_H
#define BASE_FILE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

// Reads no more than `limit` bytes, so ask for one more than you accept.
// NULL on failure. Release with free.
void *File_Read(const char *path, size_t limit, size_t *size);

// The same for what is left of an open file, which stays open.
void *File_ReadRest(FILE *file, size_t limit, size_t *size);

// Either the new contents are all on disk, or the earlier file is untouched.
bool File_Replace(const char *path, const void *bytes, size_t size);

#endif
