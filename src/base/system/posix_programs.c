// Programs on Linux and its like.

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "base/system.h"

extern char **environ;

const char system_freedoom_advice[] =
    "Install Freedoom, which is free: sudo apt install freedoom";

void System_SetVariable(const char *name, const char *value)
{
    setenv(name, value, true);
}

int System_FileNumber(FILE *file)
{
    return fileno(file);
}

FILE *System_InheritedFile(int number, const char *mode)
{
    return fdopen(number, mode);
}

int System_Run(char *const *command, FILE *input, FILE *output)
{
    FILE *const streams[] = {input, output, NULL};
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int i = STDIN_FILENO; i <= STDERR_FILENO; i++)
    {
        if (streams[i])
        {
            posix_spawn_file_actions_adddup2(&actions, fileno(streams[i]), i);
        }
        else
        {
            posix_spawn_file_actions_addopen(&actions, i, "/dev/null", O_RDWR,
                                             0);
        }
    }
    pid_t child = 0;
    int status = 0;
    errno = posix_spawnp(&child, command[0], &actions, NULL, command, environ);
    const bool ended = errno == 0 && waitpid(child, &status, 0) == child;
    posix_spawn_file_actions_destroy(&actions);
    return ended && WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

void System_Become(char *const *command)
{
    fflush(NULL);
    execvp(command[0], command);
}

void System_PrintCommand(char *const *command)
{
    for (; *command; command++)
    {
        putchar('\'');
        for (const char *at = *command; *at; at++)
        {
            fputs(*at == '\'' ? "'\\'" : "", stdout);
            putchar(*at);
        }
        fputs(command[1] ? "' " : "'\n", stdout);
    }
}

const char *System_IwadFolder(arena_t *arena)
{
    const char *data = getenv("XDG_DATA_HOME"), *home = getenv("HOME");
    return data && *data ? Arena_Format(arena, "%s/earshot/", data)
                         : Arena_Format(arena, "%s/.local/share/earshot/",
                                        home ? home : "~");
}

int System_Fork(void)
{
    const pid_t child = fork();
#ifdef __linux__
    if (child == 0)
    {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
    }
#endif
    return child;
}
