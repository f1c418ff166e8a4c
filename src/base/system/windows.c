// Windows. The manifest in packaging/windows makes UTF-8 the code page, so the
// calls that take char serve for any path.

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdint.h>
#include <string.h>

#include "base/list.h"
#include "base/system.h"

#define LONGEST_PATH 4096
#define STREAM_COUNT 3

typedef LIST(char) command_line_t;

const char system_separators[] = "/\\:";
const char system_mods_folder[] = "mods";
const char system_freedoom_advice[] =
    "Unpack Earshot's zip again: Freedoom, which is free, is in it.";

static bool Succeeded(BOOL result)
{
    if (!result)
    {
        const DWORD error = GetLastError();
        errno = error == ERROR_FILE_NOT_FOUND || error == ERROR_PATH_NOT_FOUND
                    ? ENOENT
                : error == ERROR_BAD_EXE_FORMAT ? ENOEXEC
                : error == ERROR_DISK_FULL      ? ENOSPC
                                                : EACCES;
    }
    return result;
}

// The C library's limit of 2,048 open files cannot be raised.
void System_Start(void)
{
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
}

char *System_RealPath(const char *path)
{
    HANDLE file = CreateFileA(path, 0, 0, NULL, OPEN_EXISTING,
                              FILE_FLAG_BACKUP_SEMANTICS, NULL);
    if (!Succeeded(file != INVALID_HANDLE_VALUE))
    {
        return NULL;
    }
    char real[LONGEST_PATH];
    const DWORD length = GetFinalPathNameByHandleA(file, real, LONGEST_PATH, 0);
    const bool found = Succeeded(length > 0 && length < LONGEST_PATH);
    CloseHandle(file);
    if (!found)
    {
        return NULL;
    }
    for (char *at = strchr(real, '\\'); at; at = strchr(at, '\\'))
    {
        *at = '/';
    }
    // It is //?/C:/file, or //?/UNC/server/file for //server/file.
    char *start = real + strlen("//?/");
    if (!strncmp(start, "UNC/", strlen("UNC/")))
    {
        start += strlen("UN");
        *start = '/';
    }
    const size_t size = strlen(start) + 1;
    return memcpy(Memory_Allocate(size, 1), start, size);
}

// Files in the cloud are reparse points too, but stand for no other name.
bool System_IsLink(const char *path)
{
    WIN32_FIND_DATAA found;
    HANDLE search = FindFirstFileA(path, &found);
    return search != INVALID_HANDLE_VALUE && FindClose(search)
           && found.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT
           && IsReparseTagNameSurrogate(found.dwReserved0);
}

bool System_Rename(const char *from, const char *to)
{
    return Succeeded(MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING));
}

bool System_Sync(FILE *file)
{
    return _commit(_fileno(file)) == 0;
}

// Here _IOLBF means a whole buffer.
void System_FlushLines(FILE *file)
{
    setvbuf(file, NULL, _IONBF, 0);
}

// tmpfile would use the root of the drive, where users may not write.
FILE *System_Scratch(void)
{
    char folder[LONGEST_PATH], path[LONGEST_PATH];
    return Succeeded(GetTempPathA(LONGEST_PATH, folder)
                     && GetTempFileNameA(folder, "ear", 0, path))
               ? fopen(path, "w+bD")
               : NULL;
}

void System_SetVariable(const char *name, const char *value)
{
    _putenv_s(name, value);
}

// A handle keeps its value in the child, and fits in 32 bits.
int System_FileNumber(FILE *file)
{
    return (int)_get_osfhandle(_fileno(file));
}

FILE *System_InheritedFile(int number, const char *mode)
{
    const int descriptor = _open_osfhandle(number, _O_BINARY);
    return descriptor < 0 ? NULL : _fdopen(descriptor, mode);
}

// As the C library splits it again: backslashes count only before a quote.
static void AddQuoted(command_line_t *line, const char *word)
{
    LIST_PUSH(line, '"');
    for (; *word; word++)
    {
        const char after = word[strspn(word, "\\")];
        if (after == '"' || !after)
        {
            LIST_PUSH(line, '\\');
        }
        LIST_PUSH(line, *word);
    }
    LIST_PUSH(line, '"');
}

// Release with free.
static char *CommandLine(char *const *command)
{
    command_line_t line = {0};
    for (; *command; command++)
    {
        AddQuoted(&line, *command);
        LIST_PUSH(&line, command[1] ? ' ' : '\0');
    }
    return line.items;
}

static HANDLE HandleOf(FILE *file)
{
    return (HANDLE)(intptr_t)(_fileno(file) < 0 ? 0 : System_FileNumber(file));
}

// The job ends the child if this program is killed while it waits.
static bool Run(char *const *command, FILE *const streams[STREAM_COUNT],
                DWORD *status)
{
    char *line = CommandLine(command);
    STARTUPINFOA start = {.cb = sizeof(start),
                          .dwFlags = STARTF_USESTDHANDLES,
                          .hStdInput = HandleOf(streams[0]),
                          .hStdOutput = HandleOf(streams[1]),
                          .hStdError = HandleOf(streams[2])};
    // Begun by a double click, it has no console, and the child opens none.
    const DWORD flags = GetConsoleCP() ? 0 : DETACHED_PROCESS;
    PROCESS_INFORMATION child;
    const bool started = Succeeded(CreateProcessA(
        NULL, line, NULL, NULL, TRUE, flags, NULL, NULL, &start, &child));
    free(line);
    if (!started)
    {
        return false;
    }
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {
        .BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE};
    HANDLE job = CreateJobObjectA(NULL, NULL);
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits,
                            sizeof(limits));
    AssignProcessToJobObject(job, child.hProcess);
    AllowSetForegroundWindow(child.dwProcessId);
    WaitForSingleObject(child.hProcess, INFINITE);
    GetExitCodeProcess(child.hProcess, status);
    CloseHandle(child.hThread);
    CloseHandle(child.hProcess);
    CloseHandle(job);
    return true;
}

int System_Run(char *const *command, FILE *input, FILE *output)
{
    FILE *nothing = fopen("NUL", "r+b");
    if (!nothing)
    {
        return -1;
    }
    FILE *const streams[] = {input ? input : nothing, output ? output : nothing,
                             nothing};
    DWORD status = 0;
    const bool ran = Run(command, streams, &status);
    fclose(nothing);
    return ran ? (int)status : -1;
}

// There is no exec, so this program waits, and hands on the exit status.
void System_Become(char *const *command)
{
    FILE *const streams[] = {stdin, stdout, stderr};
    DWORD status = 0;
    fflush(NULL);
    if (Run(command, streams, &status))
    {
        _Exit((int)status);
    }
}

void System_PrintCommand(char *const *command)
{
    char *line = CommandLine(command);
    puts(line);
    free(line);
}

const char *System_IwadFolder(arena_t *arena)
{
    return Arena_Format(arena, "the folder of earshot.exe");
}
