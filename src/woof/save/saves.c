#include "woof/save/saves.h"

#include <errno.h>
#include <string.h>
#include <zlib.h>

#include "d_event.h"
#include "d_main.h"
#include "doomstat.h"
#include "g_game.h"
#include "m_misc.h"
#include "net_client.h"
#include "z_zone.h"

#include "base/file.h"
#include "woof/core/notice.h"
#include "woof/save/current.h"
#include "woof/save/hooks.h"
#include "woof/save/state.h"

// The engine has no header for these.
void D_DoAdvanceDemo(void);
void DoSaveGame(char *name);
boolean DoLoadGame(boolean do_load_autosave);
uint64_t G_Signature(int sig_epi, int sig_map);
extern char savedescription[32];

static savefile_t pending; // read, and waiting for the engine to load its part
static bool state_is_unusable;
static bool for_tool;
static refusal_t failure;

uint32_t Saves_StateChecksum(void)
{
    const stream_t state = State_Capture();
    const uLong sum = crc32_z(0, state.written, state.size);
    free(state.written);
    return (uint32_t)sum;
}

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
        Refusal_Set(&failure, "%s", strerror(error));
    }
    errno = error;
    return written;
}

// A save with no definitions suits any that are loaded.
static bool SuitsThisGame(const savefile_t *save)
{
    const stamp_t loaded = Current_Loaded();
    const bool has_mod = save->stamp.fingerprint != 0;
    if (has_mod && !Stamp_Matches(&save->stamp, &loaded, &failure))
    {
        return false;
    }
    // For other saves, the engine asks the player whether to risk it.
    if (!has_mod && !for_tool)
    {
        return true;
    }
    if (!save->names_map)
    {
        return Refusal_Set(&failure, "it is from another version of Woof");
    }
    return save->map_signature == G_Signature(save->episode, save->map)
           || Refusal_Set(&failure, "it was made on a different map; load the "
                                    "same IWAD and WADs");
}

static void Refuse(const char *path, bool from_command_line)
{
    gameaction = ga_nothing;
    if (for_tool)
    {
        return;
    }
    Notice_Show("%s is refused: %s.", M_BaseName(path), failure.text);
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
    free(pending.state);
    pending = (savefile_t){0};
    size_t size = 0;
    uint8_t *file = File_Read(path, SAVE_MAX_BYTES + 1, &size);
    const bool accepted =
        file ? Savefile_Open(&pending, file, size, &failure)
                   && SuitsThisGame(&pending)
             : Refusal_Set(&failure, "it cannot be read (%s)", strerror(errno));
    if (file && accepted)
    {
        *bytes = memcpy(Z_Malloc(size, PU_STATIC, NULL), file, size);
    }
    else
    {
        Refuse(path, from_command_line);
    }
    free(file);
    return accepted ? (int)size : 0;
}

// Only an edited save gets here, since its checksum held. The old game is gone
// by now, so the engine loads the file again, and the block is left out.
static void RetryWithoutState(void)
{
    state_is_unusable = true;
    gameaction = ga_loadgame;
    Refusal_Set(&failure,
                "its Earshot block is damaged, so the game was loaded "
                "without what the monsters knew");
    if (!for_tool)
    {
        Notice_Show("This save is incomplete: %s.", failure.text);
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
    free(pending.state);
    pending = (savefile_t){0};
}

static void BeginForTool(void)
{
    for_tool = true;
    failure.text[0] = '\0';
}

static const char *EndForTool(void)
{
    for_tool = false;
    return failure.text[0] ? failure.text : NULL;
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
