// Runs that a tool drives: -check, -script and the pictures. These start with
// no window, sound, config, autoload or autosave, and a tool ends them.

#ifndef WOOF_REMOTE_SESSION_H
#define WOOF_REMOTE_SESSION_H

#include <stdbool.h>

// Whether this is such a run, with nobody watching.
bool Session_Headless(void);

// Once the engine is ready, it calls this in place of its own main loop, and
// exits with the result. Call it from the tool's Start. If several tools
// ask, they run in turn until one fails.
void Session_Drive(int (*tool)(void));

// For such a tool: loads the -warp map (or the first), at skill 4 unless
// -skill says otherwise. No tic has run when it returns.
void Session_StartLevel(void);

// Sets up drawing, which a headless run puts off until it is needed.
void Session_NeedGraphics(void);

// Ends the program, closing the trace and any demo being recorded.
_Noreturn void Session_Exit(int code);

#endif
