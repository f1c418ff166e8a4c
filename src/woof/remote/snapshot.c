#include "woof/remote/snapshot.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "i_system.h"

#include "base/system.h"

static int64_t inherited; // milliseconds: a new process's clocks start at 0

bool Snapshot_Try(void (*work)(void *context), void *context)
{
    const int64_t spent = Snapshot_Milliseconds();
    fflush(NULL);
    const pid_t child = System_Fork();
    if (child < 0)
    {
        I_Error("Cannot copy the game: %s.", strerror(errno));
    }
    if (child == 0)
    {
        inherited = spent;
        work(context);
        fflush(NULL);
        _exit(0);
    }
    int status = 0;
    while (waitpid(child, &status, 0) < 0 && errno == EINTR)
    {
    }
    if (status != 0)
    {
        fputs("earshot: a copy of the game stopped with an error\n", stderr);
    }
    return status == 0;
}

void *Snapshot_Lasting(size_t count, size_t size)
{
    void *block = mmap(NULL, count * size, PROT_READ | PROT_WRITE,
                       MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (block == MAP_FAILED)
    {
        I_Error("Out of memory.");
    }
    return block;
}

static int64_t Used(int who)
{
    struct rusage usage;
    getrusage(who, &usage);
    return (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1000
           + (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1000;
}

int64_t Snapshot_Milliseconds(void)
{
    return inherited + Used(RUSAGE_SELF) + Used(RUSAGE_CHILDREN);
}
