// The sounds that the game starts, whether or not they can be heard.

#ifndef WOOF_REMOTE_AUDIBLE_H
#define WOOF_REMOTE_AUDIBLE_H

struct mobj_s;

// The maker is NULL for a sound of a sector, or of no place.
typedef void (*sound_observer_t)(const struct mobj_s *maker, const char *name);

// There is one observer at most. NULL is none.
void Audible_Observe(sound_observer_t new_observer);

#endif
