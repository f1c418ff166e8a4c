#ifndef TESTS_CLUTTER_SHIM_H
#define TESTS_CLUTTER_SHIM_H

#include "shim.h"

BEGIN_C

#include "base/random.h"
#include "space/map/plane.h"
#include "space/walk/body.h"

// One cell, strewn with walls, steps and props of all lengths and angles. Its
// questions are answered the slow way, from all of them.
typedef struct clutter_s clutter_t;

clutter_t *Clutter_New(random_t *dice, int side);
void Clutter_Free(clutter_t *clutter);
space_t *Clutter_Space(const clutter_t *clutter);

// Moves a floor and a prop.
void Clutter_Stir(clutter_t *clutter, random_t *dice);

bool Clutter_HasRoom(const clutter_t *clutter, const body_t *body,
                     vec2_t point);

// Where a ray first enters a wall; more than WHOLE if nowhere.
share_t Clutter_FirstWall(const clutter_t *clutter, vec2_t from, vec2_t to);

// These reach the space's own answers.
share_t Clutter_ClearShare(const clutter_t *clutter, const body_t *body,
                           vec2_t from, vec2_t to);
bool Clutter_IsFreeAt(const clutter_t *clutter, const body_t *body, vec2_t from,
                      vec2_t to, share_t share);
uint32_t Clutter_Version(const clutter_t *clutter);
bool Clutter_ChangedSince(const clutter_t *clutter, box_t box,
                          uint32_t version);
int Clutter_SectorsMovedSince(const clutter_t *clutter, uint32_t version,
                              int32_t *sectors);

END_C

#endif
