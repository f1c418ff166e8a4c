// Woof's calls for drawing the HUD and the debugging views, and for Earshot's
// keys and settings.

#ifndef WOOF_VIEW_HOOKS_H
#define WOOF_VIEW_HOOKS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct mobj_s;

void ES_BindSettings(void);

// True if the event being handled was one of Earshot's keys.
bool ES_Responder(void);
bool ES_ObjectivesKey(void);

// Slows a move, in the engine's units of thrust, while the sneak key is held.
void ES_Sneak(int *forward, int *side);

// The bits of core/buttons.h whose keys are down.
uint8_t ES_ExtraButtons(void);

// After the view or automap is drawn: before the status bar, and after it.
void ES_BeginHud(void);
void ES_DrawHud(void);

// In dots, from the screen's corner.
void ES_PatchDrawn(int x, int y, int width, int height);

// Whether Earshot's help screen stands in for the IWAD's; and, if so, draws it.
bool ES_HasHelp(void);
bool ES_DrawHelp(void);

// The picture to show in place of that page of the title.
const char *ES_TitlePage(const char *name);

// The translation for the text after a level, or NULL.
uint8_t *ES_EndingColours(void);

// How many skills New Game offers, and the first of them, from 0.
int ES_OfferedSkills(int *first);

// Whether New Game may start there.
bool ES_OffersMap(int episode, int map);

// With a mod, respells a message in place with what the game's font has.
void ES_FoldMessage(char *text, size_t size);

// Over the HUD.
void ES_DrawDebugViews(void);

// Over the intermission's statistics.
void ES_DrawTally(void);

// Turns a place in 16.16 map units into a pixel of the screen.
typedef void (*map_projection_t)(int64_t *x, int64_t *y);

// Under the automap's walls. `height` is the automap's, in pixels.
void ES_DrawUnderMap(map_projection_t projection, int height);

// For a sound that the engine is about to start or adjust: an origin to place
// it by, which lasts until the next call. It may lower the volume.
const struct mobj_s *ES_SoundSeemsFrom(const struct mobj_s *listener,
                                       const struct mobj_s *origin,
                                       int *volume);

// Joins the lifecycle, before the engine starts.
void View_Start(void);

#endif
