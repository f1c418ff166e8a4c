// Hooks for what the player does with his hands and body. With no mod, and in
// edition 1, each declines or changes nothing.

#ifndef WOOF_ACTOR_HANDS_HOOKS_H
#define WOOF_ACTOR_HANDS_HOOKS_H

#include <stdbool.h>
#include <stdint.h>

struct mobj_s;
struct player_s;

// Before he moves: crouches or stands, and slows this tic's command.
void ES_TakePosture(struct player_s *player);

// How far a crouch lowers what is usually at that height above the object's
// feet. 0 for anything but a crouching player.
int32_t ES_Crouch(const struct mobj_s *mobj, int32_t height);

// True if the use key went to a thing, and so not to a line.
bool ES_UseThing(struct player_s *player);

// In place of a death. True if the blow knocked it out.
bool ES_KnocksOut(struct mobj_s *victim, struct mobj_s *source);

// Draws the body that he carries, where his weapon would be.
void ES_DrawBurden(const struct player_s *player);

// Joins the lifecycle, before the engine starts.
void Hands_Start(void);

#endif
