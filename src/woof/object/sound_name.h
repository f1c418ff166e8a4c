// The names of sounds, for traces.

#ifndef WOOF_OBJECT_SOUND_NAME_H
#define WOOF_OBJECT_SOUND_NAME_H

// A mod's sound as SNDINFO names it, or else the engine's name. May be NULL.
const char *Sound_Name(int sfx);

#endif
