// The skills at which something written holds.

#ifndef VOCAB_SKILLS_H
#define VOCAB_SKILLS_H

#include <stdbool.h>

#define SKILL_KEYWORD "Skill"
#define SKILLS_SINCE 2 // the edition that brought the word
#define SKILL_COUNT 5

// From 1, as on the command line.
typedef struct
{
    int first, last;
} skills_t;

#define EVERY_SKILL ((skills_t){1, SKILL_COUNT})

static inline bool Skills_Have(skills_t skills, int skill)
{
    return skill >= skills.first && skill <= skills.last;
}

static inline bool Skills_AreAll(skills_t skills)
{
    return skills.first == 1 && skills.last == SKILL_COUNT;
}

#endif
