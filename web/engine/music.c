#include "music.h"

#include "AL/al.h"
#include "SDL.h"
#include "doomtype.h"

// The engine has no header for these.
extern SDL_atomic_t player_thread_running;
boolean StartPlayer(void);
boolean UpdatePlayer(void);

// Emscripten's OpenAL refuses a few of the engine's settings. The player would
// take the error that is left for its own, so each step first clears it.
void Music_Pump(void)
{
    if (SDL_AtomicGet(&player_thread_running))
    {
        alGetError();
        SDL_AtomicSet(&player_thread_running, UpdatePlayer());
    }
}

// NOLINTBEGIN(bugprone-reserved-identifier): the linker's names
void __real_alSourcePlay(ALuint source);

void __wrap_alSourcePlay(ALuint source)
{
    alGetError();
    __real_alSourcePlay(source);
}

// With no MIDI device, the player's is the only thread that the engine starts.
SDL_Thread *__wrap_SDL_CreateThread(SDL_ThreadFunction function,
                                    const char *name, void *data)
{
    (void)function, (void)name, (void)data;
    StartPlayer();
    return NULL;
}

// NOLINTEND(bugprone-reserved-identifier)
