#include "base/file.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/system.h"

#define FIRST_CAPACITY 65536

void *File_ReadRest(FILE *file, size_t limit, size_t *size)
{
    // It grows as it reads, because a pipe has no size to ask for.
    char *bytes = NULL;
    size_t capacity = FIRST_CAPACITY / 2;
    *size = 0;
    do
    {
        capacity = capacity * 2 < limit ? capacity * 2 : limit;
        bytes = Memory_Resize(bytes, capacity + 1, 1);
        *size += fread(bytes + *size, 1, capacity - *size, file);
    } while (*size == capacity && capacity < limit);

    const int error = ferror(file) ? errno : 0;
    if (error)
    {
        free(bytes);
        errno = error;
        return NULL;
    }
    return bytes;
}

void *File_Read(const char *path, size_t limit, size_t *size)
{
    FILE *file = fopen(path, "rb");
    if (!file)
    {
        return NULL;
    }
    void *bytes = File_ReadRest(file, limit, size);
    const int error = errno;
    fclose(file);
    errno = error;
    return bytes;
}

static bool Write(const char *path, const void *bytes, size_t size, bool sync)
{
    FILE *file = fopen(path, "wb");
    if (!file)
    {
        return false;
    }
    const bool written = fwrite(bytes, 1, size, file) == size
                         && fflush(file) == 0 && (!sync || System_Sync(file));
    const int error = errno;
    const bool closed = fclose(file) == 0;
    errno = written ? errno : error;
    return written && closed;
}

static bool ReplaceRegular(const char *path, const void *bytes, size_t size)
{
    static const char suffix[] = ".tmp";
    const size_t length = strlen(path) + sizeof(suffix);
    char *draft = Memory_Allocate(length, 1);
    snprintf(draft, length, "%s%s", path, suffix);
    const bool done =
        Write(draft, bytes, size, true) && System_Rename(draft, path);
    const int error = errno;
    if (!done)
    {
        unlink(draft);
    }
    free(draft);
    errno = error;
    return done;
}

bool File_Replace(const char *path, const void *bytes, size_t size)
{
    // A rename must not take the place of a device, or of a symbolic link.
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode))
    {
        return Write(path, bytes, size, false);
    }
    char *target = System_RealPath(path);
    const bool done = ReplaceRegular(target ? target : path, bytes, size);
    const int error = errno;
    free(target);
    errno = error;
    return done;
}
