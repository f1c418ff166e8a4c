// A hash of what DEHACKED can change that affects play.

#include <string.h>

#include "d_deh.h"
#include "d_items.h"
#include "dsdhacked.h"
#include "info.h"
#include "p_inter.h"
#include "p_mobj.h"

#include "base/hash.h"
#include "woof/load/hooks.h"
#include "woof/load/loaded.h"

static uint64_t hash;

// Addresses differ between builds, so a changed action counts by its name.
void ES_DehackedAction(int state, const char *name)
{
    if (states[state].action.v != deh_codeptr[state].v)
    {
        Hash_Number(&hash, state);
        Hash_Name(&hash, name, strlen(name));
    }
}

static void HashAll(const int64_t *numbers, int count)
{
    for (int i = 0; i < count; i++)
    {
        Hash_Number(&hash, numbers[i]);
    }
}

// A pickup is known by its sprite, and some sounds draw random numbers.
static void HashState(const state_t *state)
{
    const int64_t fields[] = {state->sprite, state->tics,  state->nextstate,
                              state->misc1,  state->misc2, state->flags};
    HashAll(fields, COUNT_OF(fields));
    for (int i = 0; i < MAXSTATEARGS; i++)
    {
        Hash_Number(&hash, state->args[i]);
    }
}

static void HashType(const mobjinfo_t *row)
{
    const int64_t fields[] = {row->doomednum,
                              row->spawnstate,
                              row->spawnhealth,
                              row->seestate,
                              row->seesound,
                              row->reactiontime,
                              row->painstate,
                              row->painchance,
                              row->meleestate,
                              row->missilestate,
                              row->deathstate,
                              row->xdeathstate,
                              row->deathsound,
                              row->speed,
                              row->radius,
                              row->height,
                              row->mass,
                              row->damage,
                              row->activesound,
                              row->flags & ~MF_TRANSLUCENT,
                              row->raisestate,
                              row->flags2,
                              row->infighting_group,
                              row->projectile_group,
                              row->splash_group,
                              row->altspeed,
                              row->meleerange,
                              row->droppeditem};
    HashAll(fields, COUNT_OF(fields));
}

static void HashWeapon(const weaponinfo_t *weapon)
{
    const int64_t fields[] = {weapon->ammo,        weapon->upstate,
                              weapon->downstate,   weapon->readystate,
                              weapon->atkstate,    weapon->flashstate,
                              weapon->ammopershot, weapon->flags};
    HashAll(fields, COUNT_OF(fields));
}

uint64_t Fingerprint_Dehacked(void)
{
    for (int i = 0; i < num_states; i++)
    {
        HashState(&states[i]);
    }
    for (int i = 0; i < num_mobj_types; i++)
    {
        HashType(&mobjinfo[i]);
    }
    for (int i = 0; i < NUMWEAPONS; i++)
    {
        HashWeapon(&weaponinfo[i]);
    }
    for (int i = 0; i < NUMAMMO; i++)
    {
        Hash_Number(&hash, maxammo[i]);
        Hash_Number(&hash, clipammo[i]);
    }
    const int64_t rules[] = {
        initial_health, initial_bullets,       deh_maxhealth,
        max_armor,      green_armor_class,     blue_armor_class,
        max_soul,       soul_health,           mega_health,
        bfgcells,       deh_species_infighting};
    HashAll(rules, COUNT_OF(rules));
    return hash;
}
