// Files on Linux and its like.

#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/system.h"

const char system_separators[] = "/";
const char system_mods_folder[] = "../share/earshot/mods";

void System_Start(void)
{
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit) == 0)
    {
        limit.rlim_cur = limit.rlim_max;
        setrlimit(RLIMIT_NOFILE, &limit);
    }
}

char *System_RealPath(const char *path)
{
    return realpath(path, NULL);
}

bool System_IsLink(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
}

bool System_Rename(const char *from, const char *to)
{
    return rename(from, to) == 0;
}

bool System_Sync(FILE *file)
{
    return fsync(fileno(file)) == 0;
}

void System_FlushLines(FILE *file)
{
    setvbuf(file, NULL, _IOLBF, BUFSIZ);
}

FILE *System_Scratch(void)
{
    return tmpfile();
}
