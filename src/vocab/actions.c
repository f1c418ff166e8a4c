#include "vocab/actions.h"

#include <string.h>

#include "base/memory.h"

const action_word_t action_words[] = {
#define ACTION(id, result, ...)                                                \
    {.name = #id, RESULT_##result, SUPPORT_FULL, __VA_ARGS__},
#define ROUGH(id, result, ...)                                                 \
    {.name = #id, RESULT_##result, SUPPORT_COSMETIC, __VA_ARGS__},
#define PARTLY(id, result, ...)                                                \
    {.name = #id, RESULT_##result, SUPPORT_NONE, __VA_ARGS__},
#include "vocab/actions.def"

#define LOOKS(id)                                                              \
    {.name = #id, RESULT_INTEGER, SUPPORT_COSMETIC, NULL, HELP_LOOKS},
#define MOOT(id)                                                               \
    {.name = #id, RESULT_INTEGER, SUPPORT_COSMETIC, NULL, HELP_MOOT},
#define PLAY(id) {.name = #id, RESULT_INTEGER, SUPPORT_NONE, NULL, HELP_PLAY},
#include "vocab/actions_lacking.def"
};

const int action_word_count = COUNT_OF(action_words);

const action_word_t *Action_Find(const char *name)
{
    for (int i = 0; i < action_word_count; i++)
    {
        if (WORD_IS(action_words[i], name))
        {
            return &action_words[i];
        }
    }
    return NULL;
}

const char *Action_FixedSpawn(const action_word_t *word)
{
    static const char *const spawns[][2] = {
        {"A_TroopAttack", "DoomImpBall"},
        {"A_HeadAttack", "CacodemonBall"},
        {"A_BruisAttack", "BaronBall"},
        {"A_BspiAttack", "ArachnotronPlasma"},
        {"A_CyberAttack", "Rocket"},
        {"A_SkelMissile", "RevenantTracer"},
        {"A_PosAttack", "BulletPuff"},
        {"A_SPosAttack", "BulletPuff"},
        {"A_SPosAttackUseAtkSound", "BulletPuff"},
        {"A_CPosAttack", "BulletPuff"},
        {"A_BulletAttack", "BulletPuff"},
        {"A_ShootGun", "BulletPuff"},
        {"A_FireMissile", "Rocket"},
        {"A_FirePlasma", "PlasmaBall"},
        {"A_FireBFG", "BFGBall"},
        {"A_BrainSpit", "SpawnShot"}};
    for (int i = 0; i < COUNT_OF(spawns); i++)
    {
        if (!strcmp(word->name, spawns[i][0]))
        {
            return spawns[i][1];
        }
    }
    return NULL;
}

static parameter_kind_t KindOf(const char *type)
{
    static const char *const types[] = {
        [PARAMETER_INT] = "int",     [PARAMETER_DECIMAL] = "decimal",
        [PARAMETER_BOOL] = "bool",   [PARAMETER_OPTIONS] = "",
        [PARAMETER_ACTOR] = "actor", [PARAMETER_ITEM] = "item",
        [PARAMETER_CLASS] = "class", [PARAMETER_SOUND] = "sound",
        [PARAMETER_LABEL] = "label", [PARAMETER_FLAG] = "flag",
        [PARAMETER_NAME] = "name"};
    for (int kind = 0; kind < COUNT_OF(types); kind++)
    {
        if (!strcmp(type, types[kind]))
        {
            return kind;
        }
    }
    return PARAMETER_OPTIONS;
}

// Copies up to one of `ends`, and returns the rest.
static const char *Take(const char *text, const char *ends, char *part)
{
    const size_t length = strcspn(text, ends);
    memcpy(part, text,
           length < PARAMETER_TEXT_SIZE ? length : PARAMETER_TEXT_SIZE - 1);
    return text + length;
}

static const char *ReadParameter(const char *text, parameter_t *parameter)
{
    *parameter = (parameter_t){0};
    if (*text == '~' || *text == '!')
    {
        parameter->support = *text++ == '~' ? SUPPORT_COSMETIC : SUPPORT_NONE;
    }
    text = Take(text, " ", parameter->type);
    text = Take(text + 1, "=,", parameter->name);
    if (*text == '=')
    {
        text = Take(text + 1, ",", parameter->initial);
    }
    parameter->kind = KindOf(parameter->type);
    parameter->repeats = !strcmp(text, ", ...");
    return parameter->repeats ? "" : text + strspn(text, ", ");
}

// A signature is part of how a mod reads, so a mended one keeps its old form.
static const char *SignatureOf(const action_word_t *word)
{
    static const struct
    {
        const char *name;
        correction_t correction;
        const char *signature;
    } former[] = {{"A_Chase", CORRECT_CHASE_LABELS,
                   "label melee='Melee', label missile='Missile', CHF flags=0"},
                  {"A_Tracer2", CORRECT_SEEKING, ""}};

    for (int i = 0; i < COUNT_OF(former); i++)
    {
        if (!Corrected(former[i].correction)
            && !strcmp(word->name, former[i].name))
        {
            return former[i].signature;
        }
    }
    return word->signature ? word->signature : "";
}

int Action_Parameters(const action_word_t *word,
                      parameter_t parameters[MOST_PARAMETERS])
{
    const char *text = SignatureOf(word);
    int count = 0;
    while (*text && count < MOST_PARAMETERS)
    {
        text = ReadParameter(text, &parameters[count++]);
    }
    return count;
}
