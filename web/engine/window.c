#include "window.h"

#include <emscripten.h>
#include <emscripten/html5.h>
#include <stdbool.h>

#include "SDL.h"
#include "mn_menu.h"

// The browser keeps the Escape that frees the pointer, so that opens the menu.
void Window_FollowPointer(void)
{
    static bool was_locked;
    EmscriptenPointerlockChangeEvent lock = {0};
    emscripten_get_pointerlock_status(&lock);
    const bool wanted = SDL_GetRelativeMouseMode();
    if (was_locked && wanted && !lock.isActive)
    {
        MN_StartControlPanel();
    }
    was_locked = wanted && lock.isActive;
}

// NOLINTBEGIN(bugprone-reserved-identifier): the linker's names
SDL_Window *__real_SDL_CreateWindow(const char *title, int x, int y, int width,
                                    int height, Uint32 flags);

// SDL fits a resizable window to its canvas.
SDL_Window *__wrap_SDL_CreateWindow(const char *title, int x, int y, int width,
                                    int height, Uint32 flags)
{
    flags &= ~(Uint32)SDL_WINDOW_FULLSCREEN_DESKTOP;
    return __real_SDL_CreateWindow(title, x, y, width, height,
                                   flags | SDL_WINDOW_RESIZABLE);
}

void __wrap_SDL_SetWindowResizable(SDL_Window *window, SDL_bool resizable)
{
    (void)window, (void)resizable;
}

void __wrap_SDL_SetWindowSize(SDL_Window *window, int width, int height)
{
    (void)window, (void)width, (void)height;
}

void __wrap_SDL_SetWindowMinimumSize(SDL_Window *window, int width, int height)
{
    (void)window, (void)width, (void)height;
}

// The engine does not hear of the page's button, so its own switch toggles.
int __wrap_SDL_SetWindowFullscreen(SDL_Window *window, Uint32 flags)
{
    (void)window, (void)flags;
    EM_ASM({ Module.toggleFullScreen(); });
    return 0;
}

// NOLINTEND(bugprone-reserved-identifier)
