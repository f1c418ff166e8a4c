#include "woof/actor/weapons/powers.h"

#include "d_deh.h"
#include "p_mobj.h"
#include "sounds.h"

#include "decorate/zdoom/arms.h"
#include "woof/object/classes.h"
#include "woof/object/definitions.h"
#include "woof/object/flags.h"
#include "woof/object/traits.h"

#define BLINKING (4 * 32) // tics left at which a power may be renewed

static const struct
{
    const char *name;
    powertype_t power;
    int tics;
    int giver; // Doom's own
    char **message;
} powers[] = {
    {"PowerInvulnerable", pw_invulnerability, INVULNTICS, MT_INV, &s_GOTINVUL},
    {"PowerInvisibility", pw_invisibility, INVISTICS, MT_INS, &s_GOTINVIS},
    {"PowerIronFeet", pw_ironfeet, IRONTICS, MT_MISC14, &s_GOTSUIT},
    {"PowerLightAmp", pw_infrared, INFRATICS, MT_MISC16, &s_GOTVISOR},
    {"PowerStrength", pw_strength, 1, NO_TYPE, NULL}};

void Powers_DescribeStock(void)
{
    for (int i = 0; i < COUNT_OF(powers) && Edition_Has(2); i++)
    {
        if (powers[i].giver != NO_TYPE)
        {
            traits_t *giver = Traits_Of(powers[i].giver);
            giver->powerup = Class_Find(powers[i].name);
            giver->pickup_sound = sfx_getpow;
            giver->pickup_message = *powers[i].message;
        }
    }
}

void Powers_Describe(int type)
{
    traits_t *traits = Traits_Of(type);
    const class_t *class = Loaded_Class(type);
    for (int i = 0; i < COUNT_OF(powers); i++)
    {
        if (Class_Find(powers[i].name) == type)
        {
            traits->power = powers[i].power;
            traits->power_tics = powers[i].tics;
            traits->kind = KIND_POWER;
        }
    }
    if (!Class_IsA(type, Class_Find("PowerupGiver")))
    {
        return;
    }
    if (class->origin == ORIGIN_BUILT_IN)
    {
        traits->pickup_sound = sfx_getpow;
    }
    else if (!Class_IsNew(class->parent))
    {
        Flags_SetForClass(type, FLAG_ALWAYSPICKUP, true);
    }
    const class_t *powerup = Arms_Powerup(loaded.library, class);
    traits->kind = KIND_POWER;
    traits->powerup = !powerup            ? traits->powerup
                      : powerup->left_out ? NO_TYPE
                                          : powerup->type;
}

// A duration below 0 is in seconds.
static int64_t Tics(int type)
{
    const int64_t tics = Traits_Of(type)->power_tics;
    return tics < 0 ? -tics * TICRATE : tics;
}

bool Powers_Give(player_t *player, int type)
{
    const int given = Traits_Of(type)->powerup;
    const int powerup = given == NO_TYPE ? type : given;
    const int power = Traits_Of(powerup)->power;
    if (power == UNSET)
    {
        return true;
    }
    const int64_t tics = Tics(type) ? Tics(type) : Tics(powerup);
    int *left = &player->powers[power];
    if (power == pw_strength)
    {
        *left = 1; // it counts up, and lasts the level
        return true;
    }
    const bool adds = Flags_ClassHas(type, FLAG_ADDITIVETIME)
                      || Flags_ClassHas(powerup, FLAG_ADDITIVETIME);
    if (!adds && *left > BLINKING && !Flags_ClassHas(type, FLAG_ALWAYSPICKUP))
    {
        return false;
    }
    if (*left >= 0) // a cheat's lasts for ever
    {
        *left =
            (int)Int_Min(adds ? *left + tics : Int_Max(*left, tics), INT32_MAX);
    }
    player->mo->flags |= power == pw_invisibility && *left ? MF_SHADOW : 0;
    return true;
}

bool Powers_Has(const player_t *player, int type)
{
    const int power = Traits_Of(type)->power;
    return power != UNSET && player->powers[power];
}

bool Powers_Take(player_t *player, int type)
{
    if (!Powers_Has(player, type))
    {
        return false;
    }
    player->powers[Traits_Of(type)->power] = 0;
    if (Traits_Of(type)->power == pw_invisibility)
    {
        player->mo->flags &= ~MF_SHADOW;
    }
    return true;
}
