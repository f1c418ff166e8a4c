// The player's weapons, by name.

#ifndef WOOF_REMOTE_WEAPONS_H
#define WOOF_REMOTE_WEAPONS_H

// The engine's number for it, ignoring case; -1 if there is none.
int Weapon_Find(const char *name);

const char *Weapon_Name(int weapon);

#endif
