#include "request.h"

#include <string.h>
#include <strings.h>

#include "maps.h"

static const char *const starts[] = {
    "-warp",     "-episode",    "-loadgame",     "-playdemo", "-timedemo",
    "-fastdemo", "-recordfrom", "-recordfromto", "-check",    NULL};

static const char *const straight_in[] = {
    "-script",     "-solve",         "-soundmap", "-lightmap", "-trace",
    "-checksums",  "-record",        "-skill",    "-uv",       "-nm",
    "-server",     "-privateserver", "-connect",  "-autojoin", "-solo-net",
    "-deathmatch", "-altdeath",      "-dm3",      NULL};

static bool Is(const char *word, const char *option)
{
    return !strcasecmp(word, option);
}

static bool IsAmong(const char *word, const char *const *options)
{
    while (*options && !Is(word, *options))
    {
        options++;
    }
    return *options;
}

static bool ReadOwn(launch_request_t *request, const char *word)
{
    if (Is(word, "--easy") || Is(word, "--hard"))
    {
        request->variant =
            Is(word, "--easy") ? "stealth-easy.pk3" : "stealth-hard.pk3";
    }
    else if (Is(word, "--missions") || Is(word, "--no-missions"))
    {
        request->missions = Is(word, "--missions") ? MISSIONS_YES : MISSIONS_NO;
    }
    else if (Is(word, "--yard") || Is(word, "--examples"))
    {
        request->lesson = Is(word, "--yard") ? "--yard" : "--examples";
    }
    else if (Is(word, "--print"))
    {
        request->print = true;
    }
    else if (Is(word, "--desktop"))
    {
        request->desktop = true;
    }
    else if (Is(word, "-h") || Is(word, "-help") || Is(word, "--help"))
    {
        request->help = true;
    }
    else
    {
        return false;
    }
    return true;
}

launch_request_t Request_Read(char *const *words, bool dropped)
{
    launch_request_t request = {0};
    bool in_files = dropped;
    for (; *words && !request.help && !request.unknown; words++)
    {
        const char *word = *words;
        in_files = word[0] == '-' ? Is(word, "-file") : in_files;
        if (ReadOwn(&request, word))
        {
            continue;
        }
        if (!strncmp(word, "--", 2) && !Is(word, "--version"))
        {
            request.unknown = word;
        }
        else if (Is(word, "-iwad") && !words[1])
        {
            request.iwad_is_unnamed = true;
        }
        else if (Is(word, "-iwad"))
        {
            words++;
            request.iwad = **words ? *words : NULL;
        }
        else
        {
            LIST_PUSH(&request.options, word);
            request.has_start |= IsAmong(word, starts);
            // A response file may hold any of them.
            request.skips_title |= IsAmong(word, straight_in) || word[0] == '@';
            request.brings_maps |=
                in_files && word[0] != '-' && Maps_InFile(word);
        }
    }
    return request;
}
