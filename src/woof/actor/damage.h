// What ZDoom adds to P_DamageMobj and P_KillMobj: damage types and factors,
// poison, typed Pain and Death labels, and raising the dead.

#ifndef WOOF_ACTOR_DAMAGE_H
#define WOOF_ACTOR_DAMAGE_H

#include "base/geometry.h"
#include "p_mobj.h"
#include "vocab/flags.h"

#define TELEFRAG_DAMAGE 1000000

// The duration of a PoisonDamage that gives none.
#define HEXEN_POISON INT32_MAX

// A player's armortype, less this, is the percentage that his armour saves.
#define ARMOR_BY_PERCENT 1000

typedef struct
{
    int type;   // a name
    int puff;   // a class that gives its flags, plus one; 0 for the inflictor's
    bool melee; // for the obituary
    bool no_armor, no_factor, no_thrust;
    bool forced; // nothing protects from it
    bool foils_invulnerable, foils_buddha;
} blow_t;

// The inflictor and the source may be NULL. A stand-in takes no harm.
void Damage_Deal(mobj_t *victim, mobj_t *inflictor, mobj_t *source, int damage,
                 blow_t blow);

// Up to `most`, or for 0 up to its usual health. False if nothing changed.
bool Damage_Heal(mobj_t *mobj, int amount, int most);

// Starts the poison of that class, if it has any.
void Damage_Poison(mobj_t *victim, int type, mobj_t *source);
void Damage_FeelPoison(mobj_t *mobj);

// The blow that the engine is dealing now.
typedef struct
{
    blow_t blow;
    bool plain; // nothing of Earshot's has a part in it
    mobj_t *inflictor, *source;
    int damage;
    bool telefrag;
    int old_flags;
    fixed_t old_height;
} wound_t;

const wound_t *Wound_Now(void);
bool Wound_Has(flag_t flag);
int Wound_Class(void); // the puff's or the inflictor's, or NO_TYPE

int Wound_DeathType(void); // a name

int Damage_GibHealth(const mobj_t *mobj);

// Whether that type of damage sends it to GenericFreezeDeath.
bool Damage_Freezes(const mobj_t *mobj, int type);

// Sends a body that is on the floor to Crash, once.
void Damage_Land(mobj_t *mobj);

// Gives it back its class's flags, size and health.
void Damage_Restore(mobj_t *mobj);

// Whether it would fit there at its full size.
bool Damage_HasRoom(mobj_t *corpse, vec3_t place);

// The raiser may be NULL; it gives its side.
bool Damage_Raise(mobj_t *corpse, const mobj_t *raiser, bool needs_room);

#endif
