// The calls that the patches make from Woof into the senses.

#ifndef WOOF_STEALTH_HOOKS_H
#define WOOF_STEALTH_HOOKS_H

#include <stdbool.h>
#include <stdint.h>

struct line_s;
struct mobj_s;
struct player_s;

// Whether this level has definitions on. Hot paths test it before they call.
extern bool es_senses_on;

// Only for objects with a `monster`. False if it was removed.
bool ES_Think(struct mobj_s *mobj);

// True if the senses did the action's work.
bool ES_Look(struct mobj_s *mobj);
bool ES_Chase(struct mobj_s *mobj);

// In place of P_CheckSight.
bool ES_Sees(struct mobj_s *looker, struct mobj_s *target);

// In place of the cone and sight test of a monster with a `monster`.
bool ES_Notices(struct mobj_s *looker, struct mobj_s *target, bool all_round,
                bool *noticed);

bool ES_IsStandIn(const struct mobj_s *mobj);
void ES_Raised(struct mobj_s *mobj);
void ES_TargetHandedOn(struct mobj_s *child, struct mobj_s *parent);

// Round damage. The first may change the source, and returns the amount.
int ES_Wounding(struct mobj_s *victim, const struct mobj_s *inflictor,
                struct mobj_s **source, int damage);
void ES_Wounded(struct mobj_s *victim, bool in_pain);
void ES_Killing(struct mobj_s *victim, struct mobj_s *source);

void ES_Flooded(struct mobj_s *target, struct mobj_s *emitter);
void ES_WeaponActing(struct player_s *player, int state);
void ES_Landed(struct mobj_s *mobj);
void ES_Puffed(int32_t x, int32_t y, int32_t z);
void ES_MissileHit(struct mobj_s *missile);
void ES_Exploded(struct mobj_s *spot, struct mobj_s *source);

// In place of the engine's three ways to work a line.
void ES_UseLine(struct mobj_s *thing, struct line_s *line, int side);
void ES_CrossLine(struct line_s *line, int side, struct mobj_s *thing);
void ES_ShootLine(struct mobj_s *thing, struct line_s *line);

bool ES_HoldsFire(struct mobj_s *mobj);
void ES_HitscanStarting(struct mobj_s *shooter, int32_t range, uint32_t *angle,
                        int32_t *slope);
void ES_HitscanEnded(void);

// What a missile of that type is to be aimed at, good until the next call.
struct mobj_s *ES_MissileAim(struct mobj_s *shooter, struct mobj_s *target,
                             int type);
void ES_Charging(struct mobj_s *mobj);

// Joins the lifecycle, before the engine starts.
void Senses_Start(void);

#endif
