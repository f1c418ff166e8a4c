#include "vocab/missions.h"

const mission_word_t mission_words[MISSION_WORD_COUNT] = {
    [MISSION_BRIEFING] =
        {.name = "Briefing",
         "\"text\"",
         "A paragraph that is shown as the level starts. It may repeat."},
    [MISSION_START] = {.name = "Start",
                       "\"Class\", N",
                       "Each player starts with at least that many. N may be "
                       "left out. `Start None` takes away all weapons but the "
                       "fist, and all ammunition."},
    [MISSION_OBJECTIVE] =
        {.name = "Objective",
         "KIND ... \"text\"",
         "Something to do, or not to do, before the exit works."},
    [MISSION_HINT] =
        {.name = "Hint",
         "X, Y, RADIUS \"text\"",
         "Advice that is shown once, when a player first comes that near."},
    [MISSION_THING] = {.name = "Thing",
                       "N { ... }",
                       "Sense properties, `Loot_Value` or `Patrol` for the "
                       "map's thing N alone."},
    [MISSION_PICTURE] = {.name = "Picture",
                         "\"LUMP\"",
                         "A picture for the briefing, such as a sketch map: a "
                         "PNG or one in Doom's format, of any size."},
    [MISSION_LOCKED] = {.name = "Locked",
                        "",
                        "An episode that starts at this map cannot be chosen "
                        "until the map has been played."},
    [MISSION_PATROL] = {.name = "Patrol",
                        "N, N, ...",
                        "In a `Thing`: it walks to where each of those things "
                        "was placed, and round again."},
    [MISSION_OPTIONAL] = {.name = "Optional",
                          "",
                          "After an objective: the exit does not wait for it."},
    [MISSION_SKILL] =
        {.name = SKILL_KEYWORD,
         "FIRST, LAST",
         "After an objective or a hint: only at those skills, from 1 to 5. "
         "LAST is 5 if it is left out."},
    [MISSION_AFTER] =
        {.name = "After",
         "N",
         "After a hint: only once the Nth objective above it is met."},
    [MISSION_UNTIL] =
        {.name = "Until",
         "N",
         "After a hint: only while the Nth objective above it is not met."},
};

const mission_word_t objective_words[OBJECTIVE_KIND_COUNT] = {
    [OBJECTIVE_TAKE] = {"Take", "WHAT, N", "Pick up that many.", true, true,
                        false},
    [OBJECTIVE_LOOT] = {"Loot", "N",
                        "Pick up things whose `Loot_Value` adds up to N.",
                        false, true, false},
    [OBJECTIVE_REACH] = {"Reach", "X, Y, RADIUS",
                         "Come that near to the place.", false, false, true},
    [OBJECTIVE_BRING] =
        {"Bring", "WHAT, X, Y, RADIUS",
         "Get its body, dead or unconscious, that near to the place.", true,
         false, true},
    [OBJECTIVE_ACTIVATE] =
        {"Activate", "WHAT, N",
         "Press the use key at that many, or have `Thing_Activate` reach them.",
         true, true, false},
    [OBJECTIVE_REMOVE] = {"Remove", "WHAT, N",
                          "Kill, knock out, destroy or take that many.", true,
                          true, false},
    [OBJECTIVE_NO_KILLS] = {"NoKills", "",
                            "Fails when a player, or a friend of his, kills "
                            "anything with `+COUNTKILL`.",
                            false, false, false},
    [OBJECTIVE_NO_ALARM] =
        {"NoAlarm", "",
         "Fails when a monster shouts, or anything calls `A_Alarm`.", false,
         false, false},
    [OBJECTIVE_SPARE] =
        {"Spare", "WHAT",
         "Fails when one dies, by any hand. A knockout is no death.", true,
         false, false},
};
