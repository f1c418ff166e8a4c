// How far off a player can be seen: what the light gem shows.

#ifndef WOOF_VIEW_EXPOSURE_H
#define WOOF_VIEW_EXPOSURE_H

struct mobj_s;
struct monster_s;

// Monsters farther off than this many map units count only if none is nearer.
#define EXPOSURE_HORIZON 2048

// Map units. Doom's own eyes reach VISION_UNLIMITED; with no eyes, both are 0.
typedef struct
{
    int usual;   // the median of the monsters with senses
    int keenest; // of all monsters
} exposure_t;

exposure_t Exposure_Of(struct mobj_s *player);

// From how far that monster, in its present mood, would see him.
int Exposure_To(const struct monster_s *monster, struct mobj_s *player);

#endif
