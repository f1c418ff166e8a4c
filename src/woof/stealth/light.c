#include "woof/stealth/light.h"

#include <string.h>

#include "d_player.h"
#include "doomstat.h"
#include "p_pspr.h"
#include "p_spec.h"
#include "p_tick.h"
#include "r_defs.h"
#include "r_state.h"

#include "base/edition.h"
#include "mind/mind.h"
#include "mind/senses/visibility.h"
#include "woof/level/lamps.h"
#include "woof/object/flags.h"
#include "woof/stealth/senses.h"
#include "woof/stealth/stealth.h"
#include "woof/stealth/world.h"

// Not the view's own height, which bobs by a video setting.
#define EYE_HEIGHT FIX(41)

static int Transferred(const sector_t *sector, int from)
{
    return Lamps_Level(from == -1 ? sector : &sectors[from]);
}

// As R_FakeFlat has it for one whose eyes are at that height: under Boom's deep
// water, or above its false ceiling, the light is the control sector's.
static const sector_t *LightSource(const sector_t *sector, int64_t eyes)
{
    if (sector->heightsec == -1 || !Corrected(CORRECT_DRAWN_LIGHT))
    {
        return sector;
    }
    const sector_t *control = &sectors[sector->heightsec];
    const bool above = eyes >= control->ceilingheight
                       && sector->ceilingheight > control->ceilingheight;
    return eyes <= control->floorheight || above ? control : sector;
}

static int LightAt(const sector_t *sector, int64_t eyes)
{
    // Boom itself lit sprites by the plain level.
    int level = Lamps_Level(sector);
    if (demo_version > DV_BOOM)
    {
        const sector_t *source = LightSource(sector, eyes);
        level = (Transferred(source, source->floorlightsec)
                 + Transferred(source, source->ceilinglightsec))
                / 2;
    }
    const int drawn = (int)Int_Clamp(level, 0, FULL_LIGHT);
    return drawn != level && Corrected(CORRECT_DRAWN_LIGHT) ? drawn : level;
}

int Light_InSector(const sector_t *sector)
{
    return LightAt(sector, (int64_t)sector->floorheight + EYE_HEIGHT);
}

// A player's bright frames are his weapon's flash, which Acoustics times.
static int LightOn(const mobj_t *mobj)
{
    if (!mobj->player
        && ((mobj->frame & FF_FULLBRIGHT) || Actor_HasFlag(mobj, FLAG_BRIGHT))
        && Corrected(CORRECT_DRAWN_LIGHT))
    {
        return FULL_LIGHT;
    }
    return LightAt(mobj->subsector->sector,
                   mobj->z + Int_Min(mobj->height, EYE_HEIGHT));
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
    return LightOn(target);
}

static const sector_t *SectorOfEffect(const thinker_t *thinker)
{
    const actionf_p1 function = thinker->function.p1;
    return function == (actionf_p1)T_LightFlash
               ? ((const lightflash_t *)thinker)->sector
           : function == (actionf_p1)T_StrobeFlash
               ? ((const strobe_t *)thinker)->sector
           : function == (actionf_p1)T_Glow ? ((const glow_t *)thinker)->sector
           : function == (actionf_p1)T_FireFlicker
               ? ((const fireflicker_t *)thinker)->sector
               : NULL;
}

static void FindEffects(void)
{
    stealth.flickering_at = leveltime;
    for (const thinker_t *thinker = thinkercap.next; thinker != &thinkercap;
         thinker = thinker->next)
    {
        const sector_t *sector = SectorOfEffect(thinker);
        if (sector)
        {
            stealth.flickering.items[sector - sectors] = true;
        }
    }
}

static bool IsKnownToFlicker(int sector)
{
    const bool *known = stealth.flickering.items;
    const int floor = sectors[sector].floorlightsec;
    const int ceiling = sectors[sector].ceilinglightsec;
    return known[sector] || (floor != -1 && known[floor])
           || (ceiling != -1 && known[ceiling]);
}

// An effect never ends, but a switch may start one at any time.
bool Light_Flickers(int sector)
{
    if (!stealth.flickering.items)
    {
        LIST_RESERVE(&stealth.flickering, numsectors);
        memset(stealth.flickering.items, 0, (size_t)numsectors * sizeof(bool));
        stealth.flickering_at = NEVER;
    }
    if (!IsKnownToFlicker(sector) && stealth.flickering_at != leveltime)
    {
        FindEffects();
    }
    return IsKnownToFlicker(sector);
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
        stealth.lights[slot].level = LightOn(mobj);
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
