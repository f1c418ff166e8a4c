#include "woof/actor/weapons/looks.h"

#include <ctype.h>
#include <strings.h>

#include "d_items.h"
#include "doomstat.h"
#include "p_mobj.h"
#include "r_state.h"

#include "base/geometry.h"
#include "woof/actor/items.h"
#include "woof/actor/weapons/arsenal.h"
#include "woof/actor/weapons/hooks.h"
#include "woof/actor/weapons/owning.h"
#include "woof/object/classes.h"
#include "woof/object/definitions.h"
#include "woof/object/flags.h"
#include "woof/object/hand.h"

#define BOB_PERIOD 64  // tics, at a BobSpeed of 1
#define FULL_SCREEN 11 // screenblocks
#define WIDEST_SWAY FIX(256)

// In the order of Weapon.BobStyle's choices. Each odd one is the inverse of
// the one before it.
enum
{
    BOB_NORMAL,
    BOB_ALPHA = 2,
    BOB_SMOOTH = 4,
};

static vec2_t Bob(const player_t *player, const weapon_traits_t *weapon)
{
    const bam_t phase = (bam_t)((int64_t)leveltime * weapon->bob_speed
                                * (FIX_ONE / BOB_PERIOD));
    const int style = weapon->bob_style & ~1;
    const fix_t across =
        style == BOB_ALPHA ? Angle_Sin(phase) : Angle_Cos(phase);
    const fix_t dip = style == BOB_SMOOTH ? (FIX_ONE - Angle_Cos(2 * phase)) / 2
                                          : (fix_t)Int_Abs(Angle_Sin(phase));
    const fix_t size = player->bob / 4 * weapon_bobbing_pct;
    return (vec2_t){Fix_Mul(Fix_Mul(size, weapon->bob_range_x), across),
                    Fix_Mul(Fix_Mul(size, weapon->bob_range_y),
                            weapon->bob_style & 1 ? FIX_ONE - dip : dip)};
}

// Moves it by no more than 4 pixels, so that bobbing starts and stops softly.
static fix_t Eased(fix_t from, fix_t to)
{
    return (fix_t)Int_Clamp(to, (int64_t)from - FIX(4), (int64_t)from + FIX(4));
}

void Looks_PlaceLayers(player_t *player)
{
    static vec2_t sways[MAXPLAYERS];
    const int type = Hand_Weapon(player);
    const bool bobs = type != NO_TYPE && Hand_Of(player)->leaves & MAY_BOB
                      && !Flags_ClassHas(type, FLAG_DONTBOB);
    const vec2_t bob = bobs ? Bob(player, Arsenal_Weapon(type)) : (vec2_t){0};
    vec2_t *sway = &sways[player - players];
    sway->x =
        Eased(sway->x, (fix_t)Int_Clamp(bob.x, -WIDEST_SWAY, WIDEST_SWAY));
    sway->y =
        Eased(sway->y, (fix_t)Int_Clamp(bob.y, -WIDEST_SWAY, WIDEST_SWAY));

    pspdef_t *weapon = &player->psprites[ps_weapon];
    pspdef_t *flash = &player->psprites[ps_flash];
    flash->sx = weapon->sx;
    flash->sy = weapon->sy;
    flash->oldsx2 = weapon->oldsx2 = weapon->sx2;
    flash->oldsy2 = weapon->oldsy2 = weapon->sy2;
    flash->sx2 = weapon->sx2 = Fix_Saturate((int64_t)weapon->sx + sway->x);
    flash->sy2 = weapon->sy2 = Fix_Saturate((int64_t)weapon->sy + sway->y);
}

static fix_t OnScreen(int64_t place)
{
    return (fix_t)Int_Clamp(place, -FIX(1024), FIX(1024));
}

pspdef_t *ES_WeaponLayer(const player_t *player, pspdef_t *layer)
{
    static pspdef_t shown;
    static state_t picture;
    const int type = Hand_Weapon(player);
    if (type == NO_TYPE)
    {
        return layer;
    }
    const hand_t *hand = Hand_Of(player);
    const int which = (int)(layer - player->psprites);
    picture.sprite = hand->sprite[which];
    picture.frame = hand->frame[which];
    if ((picture.frame & FF_FRAMEMASK) >= sprites[picture.sprite].numframes)
    {
        picture = (state_t){.sprite = SPR_TNT1};
    }

    const fix_t lower =
        screenblocks >= FULL_SCREEN ? Arsenal_Weapon(type)->y_adjust : 0;
    // The engine finds a brightmap by the state.
    const bool as_written = picture.sprite == layer->state->sprite
                            && picture.frame == layer->state->frame;
    shown = (pspdef_t){.state = as_written ? layer->state : &picture,
                       .sx2 = OnScreen(layer->sx2),
                       .oldsx2 = OnScreen(layer->oldsx2),
                       .sy2 = OnScreen((int64_t)layer->sy2 + lower),
                       .oldsy2 = OnScreen((int64_t)layer->oldsy2 + lower)};
    return &shown;
}

es_weapon_status_t ES_WeaponStatus(const player_t *player)
{
    if (player->readyweapon != WP_CLASS)
    {
        const weaponinfo_t *info = &weaponinfo[player->readyweapon];
        const bool has_ammo = info->ammo != am_noammo;
        return (es_weapon_status_t){
            has_ammo, info->ammo, has_ammo ? player->ammo[info->ammo] : 0,
            has_ammo ? player->maxammo[info->ammo] : 0, info->slot};
    }
    const int type = Hand_Weapon(player);
    es_weapon_status_t status = {.ammo = am_noammo,
                                 .slot = Arsenal_SlotOf(type)};
    const int32_t *kinds = type == NO_TYPE ? NULL : Arsenal_Weapon(type)->ammo;
    const int ammo = !kinds ? NO_TYPE : kinds[kinds[0] == NO_TYPE];
    if (ammo != NO_TYPE && player->mo)
    {
        const int stock = Traits_Of(ammo)->ammo;
        status.has_ammo = true;
        status.ammo = stock == UNSET ? am_noammo : stock;
        status.amount = (int)Int_Min(Items_Held(player->mo, ammo), INT16_MAX);
        status.most =
            (int)Int_Clamp(Items_Most(player->mo, ammo), 0, INT16_MAX);
    }
    return status;
}

bool ES_HasModWeaponIn(const player_t *player, int slot)
{
    for (int i = 0; ES_UsesSlots() && player->mo && i < arsenal.slotted.count;
         i++)
    {
        const slotted_t *entry = &arsenal.slotted.items[i];
        if (entry->slot == slot && Weapons_Owns(player, entry->type))
        {
            return true;
        }
    }
    return false;
}

char *ES_WeaponObituary(const player_t *killer, char *usual)
{
    const int type = Hand_Weapon(killer);
    return type != NO_TYPE && mobjinfo[type].obituary ? mobjinfo[type].obituary
                                                      : usual;
}

// A $NAME is a key of LANGUAGE, which is not read.
static const char *TagOf(int type)
{
    for (int from = type; from != NO_TYPE; from = Class_Parent(from))
    {
        const class_t *class = Loaded_Class(from);
        for (int i = class->settings.count - 1; i >= 0; i--)
        {
            const packed_setting_t *setting = &class->settings.items[i];
            if (setting->property && setting->value_count
                && !strcasecmp(setting->property->name, "Tag"))
            {
                const char *tag = setting->values[0].text;
                return *tag && *tag != '$' ? tag : NULL;
            }
        }
    }
    return NULL;
}

item_name_t Looks_ItemName(int type)
{
    item_name_t name = {""};
    const char *tag = TagOf(type), *start = tag ? tag : Class_Name(type);
    size_t length = 0;
    for (const char *at = start; *at && length + 2 < sizeof(name.text); at++)
    {
        if (!tag && at > start && isupper((unsigned char)*at)
            && islower((unsigned char)at[-1]))
        {
            name.text[length++] = ' ';
        }
        name.text[length++] = *at;
    }
    return name;
}
