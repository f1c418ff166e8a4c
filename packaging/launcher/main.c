// earshot-play: starts Earshot with its bundled mods. It finds everything from
// its own place, so it works installed, unpacked anywhere, or in a build
// folder.
//
// The build defines ENGINE_NAME, and DOUBLE_CLICKED as 1 for the copy that has
// no console.

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include <SDL_filesystem.h>
#include <SDL_messagebox.h>

#include "base/arena.h"
#include "base/bundle.h"
#include "base/system.h"
#include "maps.h"
#include "request.h"

static const char usage[] =
    "Usage: earshot-play [--easy | --hard] [--no-missions] [ENGINE OPTION...]\n"
    "\n"
    "Starts Earshot's stealth missions.\n"
    "\n"
    "  --easy, --hard  Monsters with duller or sharper senses.\n"
    "  --no-missions   The same monsters on the IWAD's own maps. This is the\n"
    "                  default for Doom 1, and when -file brings maps.\n"
    "  --missions      Load the missions even then.\n"
    "  --yard          The tutorial's map, with no bundled mod.\n"
    "  --examples      The example monsters, on a map of their own.\n"
    "  --print         Print the engine's command line instead of running it.\n"
    "\n"
    "Other options go to the engine; `earshot -help` lists them. For example:\n"
    "\n"
    "  earshot-play -warp 2 -skill 3\n"
    "  earshot-play --no-missions -iwad doom2.wad\n"
    "  earshot-play -file mymap.wad myguards.dec\n";

static const char *const usual_iwads[] = {"freedoom2.wad", "doom2.wad",
                                          "plutonia.wad",  "tnt.wad",
                                          "freedoom1.wad", "doom.wad"};

static arena_t texts;
static launch_request_t request;
static word_list_t command;
static const char *engine, *mods;

#define FAIL(...) Fail(Arena_Format(&texts, __VA_ARGS__))

static _Noreturn void Fail(const char *text)
{
    fprintf(stderr, "earshot-play: %s\n", text);
    if (request.desktop)
    {
        SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Earshot", text, NULL);
    }
    exit(EXIT_FAILURE);
}

static void CheckRequest(void)
{
    if (request.unknown)
    {
        FAIL("there is no option %s. Try --help.", request.unknown);
    }
    if (request.iwad_is_unnamed)
    {
        Fail("-iwad needs a file.");
    }
    if (request.lesson
        && (request.variant || request.missions != MISSIONS_AUTO))
    {
        FAIL("%s loads neither the stealth mod nor the missions, so it cannot\n"
             "be used with --easy, --hard, --missions or --no-missions.",
             request.lesson);
    }
}

static const char *Needed(const char *folder, const char *name)
{
    const char *path = Arena_Format(&texts, "%s/%s", folder, name);
    if (access(path, F_OK) != 0)
    {
        FAIL("%s is missing. Install Earshot again.", path);
    }
    return path;
}

static void FindOwnFiles(void)
{
    char *base = SDL_GetBasePath();
    if (!base)
    {
        FAIL("its own folder cannot be found: %s", SDL_GetError());
    }
    // Without the closing slash.
    const char *here = Arena_String(&texts, base, strlen(base) - 1);
    SDL_free(base);
    engine = Needed(here, ENGINE_NAME);
    mods = Bundle_Folder(&texts, here);
}

static iwad_kind_t KindOf(const char *iwad)
{
    const iwad_kind_t kind = Maps_OfIwad(engine, iwad);
    if (kind == IWAD_UNASKED)
    {
        FAIL("a temporary file cannot be written: %s", strerror(errno));
    }
    return kind;
}

static iwad_kind_t ChooseIwad(void)
{
    iwad_kind_t kind = request.iwad ? KindOf(request.iwad) : IWAD_NONE;
    if (request.iwad && kind == IWAD_NONE)
    {
        FAIL("%s cannot be found, or is not an IWAD.", request.iwad);
    }
    for (int i = 0; i < COUNT_OF(usual_iwads) && kind == IWAD_NONE; i++)
    {
        request.iwad = usual_iwads[i];
        kind = KindOf(request.iwad);
    }
    if (kind == IWAD_NONE)
    {
        FAIL("no game data (an IWAD) was found.\n%s\n"
             "Or get freedoom2.wad from https://freedoom.github.io/, or take "
             "your own\ndoom2.wad, and put it in %s\n"
             "or name it: earshot-play -iwad /path/to/doom2.wad",
             system_freedoom_advice, System_IwadFolder(&texts));
    }
    return kind;
}

static bool WantsMissions(iwad_kind_t kind)
{
    if (request.missions == MISSIONS_NO)
    {
        return false;
    }
    if (kind == IWAD_NUMBERED)
    {
        return request.missions == MISSIONS_YES || !request.brings_maps;
    }
    if (request.missions == MISSIONS_YES || request.lesson)
    {
        FAIL("the bundled maps need Freedoom 2 or Doom 2, and %s is neither.",
             request.iwad);
    }
    if (!request.brings_maps)
    {
        fprintf(stderr,
                "The missions need Freedoom 2 or Doom 2; playing %s's maps.\n",
                request.iwad);
    }
    return false;
}

static void Add(const char *word)
{
    LIST_PUSH(&command, word);
}

// Gives the map to begin on, or NULL for the title screen.
static const char *AddMods(bool missions)
{
    if (request.lesson)
    {
        const bool examples = !strcmp(request.lesson, "--examples");
        if (examples)
        {
            Add(Needed(mods, "examples.pk3"));
        }
        Add(Needed(mods, "yard.wad"));
        return examples ? "2" : "1";
    }
    Add(Needed(mods, "stealth.pk3"));
    // A variant holds only its differences.
    if (request.variant)
    {
        Add(Needed(mods, request.variant));
    }
    if (missions)
    {
        Add(Needed(mods, "missions.pk3"));
    }
    return missions && request.skips_title ? "1" : NULL;
}

static void BuildCommand(void)
{
    const bool missions = WantsMissions(ChooseIwad());
    Add(engine);
    Add("-iwad");
    Add(request.iwad);
    Add("-file");
    const char *first = AddMods(missions);
    for (int i = 0; i < request.options.count; i++)
    {
        Add(request.options.items[i]);
    }
    if (first && !request.has_start)
    {
        Add("-warp");
        Add(first);
    }
    Add(NULL);
}

int main(int argc, char **argv)
{
    System_Start();
    request = Request_Read(argv + (argc > 0), DOUBLE_CLICKED);
    request.desktop |= DOUBLE_CLICKED;
    if (request.help)
    {
        fputs(usage, stdout);
        return EXIT_SUCCESS;
    }
    CheckRequest();
    FindOwnFiles();
    BuildCommand();
    if (request.print)
    {
        System_PrintCommand((char *const *)command.items);
        return EXIT_SUCCESS;
    }
    System_Become((char *const *)command.items);
    FAIL("%s cannot be started: %s", engine, strerror(errno));
}
