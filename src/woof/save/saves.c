#include "woof/save/saves.h"

#include <errno.h>
#include <string.h>

#include "d_event.h"
#include "d_main.h"
#include "doomstat.h"
#include "g_game.h"
#include "i_printf.h"
#include "m_argv.h"
#include "m_misc.h"
#include "mn_menu.h"
#include "net_client.h"
#include "z_zone.h"

#include "base/file.h"
#include "woof/core/editions.h"
#include "woof/core/notice.h"
#include "woof/core/restart.h"
#include "woof/object/definitions.h"
#include "woof/object/glossary.h"
#include "woof/save/current.h"
#include "woof/save/hooks.h"
#include "woof/save/state.h"

#define AUTOSAVE_SLOT 255 // for -loadgame

// The engine has no header for these.
void D_DoAdvanceDemo(void);
void DoSaveGame(char *name);
boolean DoLoadGame(boolean do_load_autosave);
uint64_t G_Signature(int sig_epi, int sig_map);
extern char savedescription[32];
extern int savegameslot;

static savefile_t pending; // read, and waiting for the engine to load its part
static bool state_is_unusable;
static bool for_tool;
static refusal_t refusal;

bool ES_WriteSave(const char *path, const uint8_t *bytes, int size)
{
    const stream_t state = State_Capture();
    const stream_t file = Savefile_Compose(bytes, size, Current_Active(),
                                           state.written, state.size);
    const bool written =
        !file.failed && File_Replace(path, file.written, file.size);
    const int error = file.failed ? EFBIG : errno;
    free(state.written);
    free(file.written);
    if (!written)
    {
        Refusal_Set(&refusal, "%s", strerror(error));
    }
    errno = error;
    return written;
}

static void DropPending(void)
{
    free(pending.unpacked);
    pending = (savefile_t){0};
    Glossary_End();
}

// Makes the file the pending save. NULL if it is refused; else free it.
static uint8_t *Open(const char *path, size_t *size)
{
    DropPending();
    uint8_t *file = File_Read(path, SAVE_MAX_BYTES + 1, size);
    if (!file)
    {
        Refusal_Set(&refusal, "it cannot be read (%s)", strerror(errno));
    }
    else if (!Savefile_Open(&pending, file, *size, &refusal))
    {
        free(file);
        return NULL;
    }
    return file;
}

// With no definitions and no bundled file, every edition is just Woof.
static bool NeedsRestart(void)
{
    const bool matters = pending.stamp.fingerprint || Definitions_Loaded()
                         || Editions_Bundle() != NO_BUNDLE;
    return pending.has_block && matters && !Editions_Suit(&pending.stamp);
}

static bool HasItsMap(void)
{
    // With no definitions, the engine asks the player whether to risk it.
    if (!pending.stamp.fingerprint && !for_tool)
    {
        return true;
    }
    if (!pending.names_map)
    {
        return Refusal_Set(&refusal, "it is from another version of Woof");
    }
    return pending.map_signature == G_Signature(pending.episode, pending.map)
           || Refusal_Set(&refusal,
                          "it was made on a different map, another version of "
                          "%s; load the same IWAD and WADs",
                          MapName(pending.episode, pending.map));
}

// A save with no definitions suits any that are loaded. One of edition 1 has
// no glossary, so it needs the very same.
static bool SuitsThisGame(void)
{
    const stamp_t loaded = Current_Loaded();
    const bool needs_same =
        pending.stamp.fingerprint && (!loaded.fingerprint || !Edition_Has(2));
    return (!needs_same || Stamp_Matches(&pending.stamp, &loaded, &refusal))
           && State_Prepare(&pending, &refusal) && HasItsMap();
}

// The running game is given up only for a save that is sure to load.
static bool SuitsItsEdition(const char *path)
{
    if (net_client_connected)
    {
        return Refusal_Set(&refusal,
                           "it is of another edition than this network game; "
                           "give every peer the same -loadgame");
    }
    return Restart_Ask(&pending.stamp, path, &refusal);
}

static void Refuse(const char *path, bool from_command_line)
{
    gameaction = ga_nothing;
    if (for_tool)
    {
        return;
    }
    Notice_Show("%s is refused: %s.", M_BaseName(path), refusal.text);
    if (from_command_line)
    {
        // A demo that was to start from the save cannot, and this ends it.
        G_CheckDemoStatus();
        D_StartTitle();

        // A frame may be drawn before the next tic, and it needs a page.
        D_DoAdvanceDemo();
    }
}

int ES_ReadSave(const char *path, uint8_t **bytes, bool from_command_line)
{
    size_t size = 0;
    uint8_t *file = Open(path, &size);
    if (file && NeedsRestart() && SuitsItsEdition(path))
    {
        // A scenario goes on by itself.
        Restart_Pass("LOAD", "%s", for_tool ? "" : path);
        Restart_Pass("SLOT", "%d %d", savepage, savegameslot);
        Restart_As(&pending.stamp, for_tool, M_BaseName(path));
    }
    const bool accepted = file && !NeedsRestart() && SuitsThisGame();
    if (accepted)
    {
        *bytes = memcpy(Z_Malloc(size, PU_STATIC, NULL), file, size);
    }
    else
    {
        DropPending();
        Refuse(path, from_command_line);
    }
    free(file);
    return accepted ? (int)size : 0;
}

// Peers must agree on the edition as they connect, so a save on the command
// line is looked at now.
void ES_ModsRead(int slot)
{
    size_t size = 0;
    if (Restart_Passed("QUESTION"))
    {
        const bool suits =
            Open(Restart_Passed("QUESTION"), &size) && SuitsThisGame();
        Restart_Answer(suits ? NULL : &refusal);
    }
    const int recording = M_CheckParmWithArgs("-recordfrom", 2);
    slot = recording ? M_ParmArgToInt(recording) : slot;
    if (slot < 0)
    {
        return;
    }
    char *path =
        slot == AUTOSAVE_SLOT ? G_AutoSaveName() : G_SaveGameName(slot);
    uint8_t *file = Open(path, &size);
    if (file && NeedsRestart() && SuitsItsEdition(path))
    {
        Restart_As(&pending.stamp, true, M_BaseName(path));
    }
    DropPending();
    free(file);
    free(path);
}

void ES_NewGameChosen(int skill, int episode, int map)
{
    const stamp_t usual = Editions_OfNewGames();
    if (Restart_Passed("EDITIONS") && !Editions_Suit(&usual))
    {
        Restart_Pass("LOAD", "%s", "");
        Restart_Pass("NEW", "%d %d %d", skill, episode, map);
        Restart_As(&usual, false, "A new game");
    }
}

bool ES_ResumeGame(void)
{
    const char *path = Restart_Passed("LOAD");
    if (path)
    {
        savepage = Restart_PassedNumber("SLOT", 0, 0);
        const int slot = Restart_PassedNumber("SLOT", 1, -1);
        if (slot < 0)
        {
            G_LoadAutoSave((char *)path, true);
        }
        else
        {
            G_LoadGame((char *)path, slot, true);
        }
    }
    else if (Restart_Passed("NEW"))
    {
        G_InitNew(Restart_PassedNumber("NEW", 0, 0),
                  Restart_PassedNumber("NEW", 1, 1),
                  Restart_PassedNumber("NEW", 2, 1));
    }
    return path || Restart_Passed("NEW");
}

static void TellOfChange(void)
{
    const stamp_t loaded = Current_Loaded();
    I_Printf(VB_WARNING,
             "The definitions have changed since this save was made with %s. "
             "It is loaded with the values that are now in %s.",
             pending.stamp.mods, loaded.mods);
    displaymsg("Loaded with changed definitions");
}

// Only an edited save gets here, since its checksum held. The old game is gone
// by now, so the engine loads the file again, and the block is left out.
static void RetryWithoutState(void)
{
    state_is_unusable = true;
    gameaction = ga_loadgame;
    Refusal_Set(&refusal,
                "its Earshot block is damaged, so the game was loaded "
                "without what the monsters knew");
    if (!for_tool)
    {
        Notice_Show("This save is incomplete: %s.", refusal.text);
    }
}

void ES_SaveLoaded(void)
{
    if (state_is_unusable)
    {
        state_is_unusable = false;
        State_Restore(&(savefile_t){0});
    }
    else if (!State_Restore(&pending))
    {
        RetryWithoutState();
    }
    else if (Glossary_Changed())
    {
        TellOfChange();
    }
    DropPending();
}

static void BeginForTool(void)
{
    for_tool = true;
    refusal.text[0] = '\0';
}

static const char *EndForTool(void)
{
    for_tool = false;
    return refusal.text[0] ? refusal.text : NULL;
}

const char *Saves_Write(const char *path)
{
    const gameaction_t action = gameaction;
    BeginForTool();
    M_StringCopy(savedescription, "SCENARIO", sizeof(savedescription));
    DoSaveGame(M_StringDuplicate(path));
    gameaction = action;
    return EndForTool();
}

const char *Saves_Load(const char *path)
{
    if (net_client_connected)
    {
        return "a network game cannot load";
    }
    const gameaction_t action = gameaction;
    BeginForTool();
    G_LoadGame((char *)path, 0, false);
    if (!DoLoadGame(false))
    {
        gameaction = action;
    }
    else if (state_is_unusable)
    {
        DoLoadGame(false);
    }
    return EndForTool();
}
