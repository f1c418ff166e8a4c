#include "woof/remote/weapons.h"

#include <string.h>

#include "doomdef.h"
#include "doomtype.h"

static const struct
{
    const char *name;
    const char *short_name;
} weapons[NUMWEAPONS] = {
    [wp_fist] = {"Fist", "Fist"},
    [wp_chainsaw] = {"Chainsaw", "Saw"},
    [wp_pistol] = {"Pistol", "Pistol"},
    [wp_shotgun] = {"Shotgun", "Shotgun"},
    [wp_supershotgun] = {"SuperShotgun", "SSG"},
    [wp_chaingun] = {"Chaingun", "Chaingun"},
    [wp_missile] = {"RocketLauncher", "Rocket"},
    [wp_plasma] = {"PlasmaRifle", "Plasma"},
    [wp_bfg] = {"BFG9000", "BFG"},
};

int Weapon_Find(const char *name)
{
    for (int i = 0; i < NUMWEAPONS; i++)
    {
        if (!strcasecmp(name, weapons[i].name)
            || !strcasecmp(name, weapons[i].short_name))
        {
            return i;
        }
    }
    return -1;
}

const char *Weapon_Name(int weapon)
{
    return weapon >= 0 && weapon < NUMWEAPONS ? weapons[weapon].name : "None";
}
