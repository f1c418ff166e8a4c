#include "woof/stealth/light.h"

#include "d_player.h"
#include "doomstat.h"
#include "r_defs.h"
#include "r_state.h"

#include "mind/mind.h"
#include "mind/senses/visibility.h"
#include "woof/stealth/senses.h"
#include "woof/stealth/stealth.h"
#include "woof/stealth/world.h"

static int Transferred(const sector_t *sector, int from)
{
    return from == -1 ? sector->lightlevel : sectors[from].lightlevel;
}

// Boom itself lit sprites by the plain level.
int Light_InSector(const sector_t *sector)
{
    if (demo_version <= DV_BOOM)
    {
        return sector->lightlevel;
    }
    return (Transferred(sector, sector->floorlightsec)
            + Transferred(sector, sector->ceilinglightsec))
           / 2;
}

int Senses_Light(const mobj_t *target)
{
    const sector_t *sector = target->subsector->sector;
    const int slot = target->player ? World_Slot(target) : NO_SLOT;
    if (slot != NO_SLOT && stealth.lights[slot].flashing)
    {
        return FULL_LIGHT;
    }
    if (slot != NO_SLOT && stealth.lights[slot].sector == sector - sectors)
    {
        return stealth.lights[slot].level;
    }
    return Light_InSector(sector);
}

void Light_Flash(int player, int tics)
{
    stealth.lights[player].flash_until =
        (int32_t)Int_Max(stealth.lights[player].flash_until, leveltime + tics);
}

bool Light_StartTic(void)
{
    bool rose = false;
    for (int slot = 0; slot < PLAYER_SLOTS; slot++)
    {
        const mobj_t *mobj = players[slot].mo;
        if (!playeringame[slot] || !mobj)
        {
            continue;
        }
        const int before = stealth.lights[slot].flashing
                               ? FULL_LIGHT
                               : stealth.lights[slot].level;
        stealth.lights[slot].sector =
            (int32_t)(mobj->subsector->sector - sectors);
        stealth.lights[slot].level = Light_InSector(mobj->subsector->sector);
        stealth.lights[slot].flashing =
            leveltime < stealth.lights[slot].flash_until;
        rose |= Senses_Light(mobj) > before;
    }
    return rose;
}

void Light_Sync(stream_t *stream)
{
    for (int slot = 0; slot < PLAYER_SLOTS; slot++)
    {
        Stream_Int(stream, &stealth.lights[slot].sector);
        Stream_Range(stream, &stealth.lights[slot].level, INT16_MIN, INT16_MAX);
        Time_Sync(stream, &stealth.lights[slot].flash_until);
        Stream_Bool(stream, &stealth.lights[slot].flashing);
    }
}
