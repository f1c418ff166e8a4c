#include "vocab/barks.h"

#include <strings.h>

#include "base/text.h"

const bark_word_t bark_words[BARK_KIND_COUNT] = {
    [BARK_HEARD] = {"Heard", 4, "A noise sends it to look."},
    [BARK_GLIMPSED] = {"Glimpsed", 5, "It half sees or feels an enemy."},
    [BARK_SPOTTED] = {"Spotted", 11, "It sees an enemy and begins a fight."},
    [BARK_LOST] = {"Lost", 6, "It loses sight of its enemy."},
    [BARK_SEARCHING] = {"Searching", 2, "It begins a search."},
    [BARK_GAVE_UP] = {"GaveUp", 1, "It ends a search that found nobody."},
    [BARK_BODY] = {"Body", 10, "It finds a body, or sees a comrade fall."},
    [BARK_HURT] = {"Hurt", 12, "It is wounded, and lives."},
    [BARK_DARK] = {"Dark", 8, "It notices that a light is out."},
    [BARK_DOOR] = {"Door", 7, "It notices a door that no monster opened."},
    [BARK_THEFT] = {"Theft", 9, "It notices that loot is gone."},
    [BARK_TOLD] = {"Told", 3, "A comrade or an alarm gives it news."},
    [BARK_FLEE] = {"Flee", 13, "It begins to run away."},
    [BARK_IDLE] = {"Idle", 0, "It is calm, and not in ambush: twice a minute."},
};

const voice_word_t voice_words[VOICE_WORD_COUNT] = {
    [VOICE_BARK] = {"Bark", "EVENT, \"sound\", \"text\"", false,
                    "A line for that event. It may repeat, and one is picked.",
                    .since = 2},
    [VOICE_STEP_SOUND] = {"StepSound", "\"sound\"", false,
                          "Its footsteps, on a floor with no sound of its own.",
                          .since = 2},
    [VOICE_FLAT] = {"Flat", "\"NAME\" PERCENT, \"sound\"", true,
                    "The sound of a step on that flat.", .since = 2},
    [VOICE_MUFFLE] = {"Muffle", "0 or 1", true,
                      "At 1, the game's sounds reach the player by the sound "
                      "paths. The default is 0.",
                      .since = 2},
};

bark_kind_t Bark_Find(const char *name)
{
    bark_kind_t bark = 0;
    while (bark < BARK_KIND_COUNT
           && strcasecmp(name, bark_words[bark].name) != 0)
    {
        bark++;
    }
    return bark;
}

const char *Bark_Nearest(const char *typo)
{
    nearest_t nearest = {.typo = typo};
    for (int bark = 0; bark < BARK_KIND_COUNT; bark++)
    {
        Nearest_Offer(&nearest, bark_words[bark].name);
    }
    return nearest.best;
}
