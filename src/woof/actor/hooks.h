// Hooks for DECORATE's actors. Those that a patch guards with `extras` may
// count on them. Where a hook has an answer to give through a pointer, it
// returns false to leave the matter to the engine.

#ifndef WOOF_ACTOR_HOOKS_H
#define WOOF_ACTOR_HOOKS_H

#include <stdbool.h>
#include <stdint.h>

struct line_s;
struct mobj_s;
struct sector_s;

// States

// False if the object is gone.
bool ES_SetState(struct mobj_s *mobj, int state);

// True if it has made this tic's move too, or is gone.
bool ES_ActorThink(struct mobj_s *mobj);

// Chasing

int ES_Stride(struct mobj_s *mobj);
// Takes Woof's range, to be compared with P_AproxDistance, and gives another.
int32_t ES_MeleeRange(const struct mobj_s *mobj, int32_t range);
void ES_SectorHears(const struct sector_s *sector);
bool ES_MayNotice(const struct mobj_s *looker, const struct mobj_s *other);
bool ES_LooksAllRound(const struct mobj_s *mobj);

// False if it will not shoot so far or so near. Scales the distance.
bool ES_WeighsRange(const struct mobj_s *mobj, int *distance);
int ES_MostReluctance(const struct mobj_s *mobj);

// Physics

bool ES_Launch(struct mobj_s *missile);
bool ES_Touch(struct mobj_s *mover, struct mobj_s *thing, bool *passes);
bool ES_ShakesOff(const struct mobj_s *prey, const struct mobj_s *seeker);
bool ES_MindsLedges(const struct mobj_s *mobj);
bool ES_MayOverhang(const struct mobj_s *mobj, bool pushed);

// Damage. The first begins a blow, and is false if nothing comes of it.

bool ES_Damaging(struct mobj_s *victim, struct mobj_s *inflictor,
                 struct mobj_s *source, int *damage, int method);
bool ES_Thrusts(struct mobj_s *victim, int damage);
bool ES_PiercesArmor(void);
void ES_HealthTaken(struct mobj_s *victim);
bool ES_IsPlainWound(void);
bool ES_Pain(struct mobj_s *victim); // true if it flinched
bool ES_MayTurnOn(const struct mobj_s *victim, const struct mobj_s *source);
bool ES_IsIgnored(const struct mobj_s *victim, const struct mobj_s *source);
int ES_ArmorSaves(int armor_type, int damage);
void ES_Shatter(struct mobj_s *victim, const struct mobj_s *inflictor);
int ES_Threshold(const struct mobj_s *mobj);
void ES_Die(struct mobj_s *mobj, struct mobj_s *source);
bool ES_Crushed(struct mobj_s *mobj);
bool ES_CanRaise(const struct mobj_s *corpse); // though its frame is timed
// True if its Raise state is to be entered only once it is whole again.
bool ES_Reviving(struct mobj_s *mobj);
int ES_BlastDamage(const struct mobj_s *victim, int damage);
bool ES_ShotMeets(struct mobj_s *shooter, struct mobj_s *thing, int32_t x,
                  int32_t y, int32_t z, int damage, bool *goes_on);
bool ES_ShotStops(struct mobj_s *shooter, int32_t x, int32_t y, int32_t z);

// Inventory

bool ES_PickUp(struct mobj_s *item, struct mobj_s *toucher);
int ES_PickupSprite(const struct mobj_s *item);
bool ES_IsDroppedWeapon(const struct mobj_s *item);

// Looks

typedef struct
{
    int32_t width, height; // scales
    int32_t lift;          // units
    bool mirrored;
} es_shape_t;

// False if it is not drawn. Takes the scale of its distance, and its picture's
// height above its feet.
bool ES_Shape(const struct mobj_s *mobj, int32_t scale, int32_t top,
              es_shape_t *shape);
bool ES_IsFuzzy(const struct mobj_s *mobj);
bool ES_IsBright(const struct mobj_s *mobj);

// Changes the column drawer that the engine has set up.
void ES_Dress(const struct mobj_s *mobj, int32_t *scale);

// Bosses

// The same for all classes that must die before a boss's action is taken.
int ES_BossType(int type);

void ES_BossKilled(struct mobj_s *mobj);
// What a spawn cube turns into, given the engine's choice.
int ES_CubeChoice(const struct mobj_s *cube, int type);

// Joins the lifecycle, before the engine starts.
void Actor_Start(void);

#endif
