// Ultimate Doom Builder's configurations. Each adds Earshot's part to one that
// the editor ships.

#include <string.h>

#include "base/memory.h"
#include "manual/writers.h"
#include "manual/writing.h"
#include "vocab/acoustics.h"
#include "vocab/barks.h"
#include "vocab/missions.h"
#include "vocab/senses.h"

#define EXAMPLES "wads/examples/decorate.txt"
#define LINE_SIZE 256
#define EXIT_TROUBLE 2

typedef struct
{
    const char *parent;
    const char *sprite;
    int radius, height; // units
} look_t;

static const look_t looks[] = {
    {"ZombieMan", "POSSA2A8", 20, 56},
    {"ShotgunGuy", "SPOSA2A8", 20, 56},
    {"ChaingunGuy", "CPOSA2", 20, 56},
    {"DoomImp", "TROOA2A8", 20, 56},
    {"Demon", "SARGA2A8", 30, 56},
    {"EvilEye", "CEYEA0", 16, 54},
    {"MBFHelperDog", "DOGSA2A8", 12, 28},
    {"WolfensteinSS", "SSWVA2", 20, 56},
    {"SwitchableDecoration", "TLP2A0", 16, 48},
};

void Builder_Game(FILE *out)
{
    fputs("// " GENERATED_NOTICE "\n\n"
          "include(\"MBF21_Doom2Doom.cfg\");\n\n"
          "game = \"Earshot: Doom 2 (Doom format)\";\n"
          "engine = \"earshot\";\n\n"
          "// Lists the actors of a map's resources among the things.\n"
          "decorategames = \"doom\";\n\n"
          "thingtypes\n{\n"
          "    include(\"Includes\\\\Earshot_things.cfg\");\n"
          "}\n",
          out);
}

static const look_t *LookOf(const char *parent)
{
    for (int i = 0; i < COUNT_OF(looks); i++)
    {
        if (!strcmp(looks[i].parent, parent))
        {
            return &looks[i];
        }
    }
    fprintf(stderr, "%s: add the look of %s to this file\n", __FILE__, parent);
    exit(EXIT_TROUBLE);
}

// Takes any line, and writes an entry for "ACTOR Name : Parent Number".
static void WriteExample(FILE *out, const char *line)
{
    char name[LINE_SIZE];
    char parent[LINE_SIZE];
    char number[LINE_SIZE];
    if (sscanf(line, "ACTOR %255s : %255s %255[0-9]", name, parent, number)
        == 3)
    {
        const look_t *look = LookOf(parent);
        fprintf(out,
                "\n    %s\n    {\n"
                "        title = \"%s\";\n"
                "        class = \"%s\";\n"
                "        sprite = \"%s\";\n"
                "        width = %d;\n"
                "        height = %d;\n"
                "    }\n",
                number, name, name, look->sprite, look->radius, look->height);
    }
}

static void WriteExamples(FILE *out)
{
    FILE *in = fopen(EXAMPLES, "r");
    if (!in)
    {
        perror(EXAMPLES);
        exit(EXIT_TROUBLE);
    }
    fputs("earshot_examples\n{\n"
          "    title = \"Earshot: examples.pk3\";\n"
          "    color = 12;\n"
          "    arrow = 1;\n"
          "    blocking = 1;\n"
          "    error = 2;\n",
          out);
    char line[LINE_SIZE];
    while (fgets(line, sizeof(line), in))
    {
        WriteExample(out, line);
    }
    fputs("}\n", out);
    fclose(in);
}

void Builder_Things(FILE *out)
{
    fputs("// " GENERATED_NOTICE "\n\n"
          "earshot\n{\n"
          "    title = \"Earshot\";\n"
          "    color = 11;\n"
          "    arrow = 1;\n\n"
          "    9024\n    {\n"
          "        title = \"Patrol point (face the next one)\";\n"
          "        class = \"PatrolPoint\";\n"
          "        sprite = \"internal:PathFollower\";\n"
          "        width = 8;\n"
          "        height = 8;\n"
          "        blocking = 0;\n"
          "        fixedsize = true;\n"
          "        flagsrename\n        {\n"
          "            DoomMapSetIO\n            {\n"
          "                8 = \"Guards pause here\";\n"
          "            }\n"
          "        }\n"
          "    }\n"
          "}\n\n",
          out);
    WriteExamples(out);
}

static void WriteSenses(FILE *out, bool flags)
{
    for (int i = 0; i < sense_word_count; i++)
    {
        if ((sense_words[i].form == SENSE_FLAG) == flags)
        {
            fprintf(out, "    %s;\n", sense_words[i].name);
        }
    }
}

static void WriteActions(FILE *out)
{
    for (int i = 0; i < action_word_count; i++)
    {
        const action_word_t *action = &action_words[i];
        if (action->of_senses)
        {
            fprintf(out, "    %s = \"", action->name);
            Write_Call(out, action, "\\\"");
            fprintf(out, "\\n%s\";\n", action->help);
        }
    }
}

void Builder_Script(FILE *out)
{
    fputs("// " GENERATED_NOTICE "\n\n"
          "include(\"ZDoom_DECORATE.cfg\");\n\n"
          "description = \"Earshot DECORATE\";\n\n"
          "keywords\n{\n",
          out);
    WriteActions(out);
    fputs("}\n\nproperties\n{\n    Extend;\n    Monsters;\n    Acoustics;\n",
          out);
    WriteSenses(out, false);
    for (int i = 0; i < ACOUSTIC_COUNT; i++)
    {
        fprintf(out, "    %s;\n", acoustic_words[i].name);
    }
    for (int i = 0; i < VOICE_WORD_COUNT; i++)
    {
        fprintf(out, "    %s;\n", voice_words[i].name);
    }
    fputs("    " MISSION_KEYWORD ";\n", out);
    for (int i = 0; i < MISSION_WORD_COUNT; i++)
    {
        if (i != MISSION_PATROL) // it is there as a flag
        {
            fprintf(out, "    %s;\n", mission_words[i].name);
        }
    }
    fputs("}\n\nconstants\n{\n", out);
    for (int i = 0; i < OBJECTIVE_KIND_COUNT; i++)
    {
        fprintf(out, "    %s;\n", objective_words[i].name);
    }
    for (int i = 0; i < BARK_KIND_COUNT; i++)
    {
        fprintf(out, "    %s;\n", bark_words[i].name);
    }
    WriteSenses(out, true);
    fputs("}\n", out);
}
