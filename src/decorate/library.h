// Everything that the mods define: classes, states, code, sounds and senses. To
// fill one, call Library_New, name the stock classes, call Library_Read for
// each file, and then Library_Finish.

#ifndef DECORATE_LIBRARY_H
#define DECORATE_LIBRARY_H

#include <stdint.h>

#include "decorate/class.h"
#include "decorate/expr/compile.h"
#include "decorate/mission.h"
#include "decorate/parse/scanner.h"
#include "decorate/voice.h"
#include "vocab/acoustics.h"

typedef struct
{
    const char *name; // for messages, and unique to the file
    size_t size;
    int handle; // the host's own
    int mod;    // that it is in
} mod_file_t;

// How the library reaches the engine's tables and the mods' files.
typedef struct
{
    int stock_types, stock_states; // the sizes of the engine's tables
    void *user;

    // The path is tidy: it has forward slashes, and no `.` or `..` parts.
    bool (*find)(void *user, int mod, const char *path, mod_file_t *file);

    // Fills file->size bytes.
    bool (*read)(void *user, const mod_file_t *file, void *bytes);
} library_host_t;

typedef enum
{
    LANGUAGE_DECORATE,
    LANGUAGE_ZSCRIPT,
    LANGUAGE_SNDINFO,
    LANGUAGE_MAPINFO,
    LANGUAGE_MAPINFO_BESIDE_UMAPINFO, // which the engine reads in its place
    LANGUAGE_TEXTURES,
    LANGUAGE_CVARINFO,
    LANGUAGE_KEYCONF,
} language_t;

// A logical sound from SNDINFO: a lump, or a choice among other sounds.
typedef struct
{
    const char *name;
    const char *lump; // a lump's name or a file's path; NULL for a choice
    const char **choices;
    int choice_count;
    position_t position;
} sound_t;

#define MOST_COMPOSITE_SIDE 4096 // pixels

// One patch of a composite.
typedef struct
{
    const char *name;  // a lump's, or a file's path
    int x, y;          // pixels from the top left
    int quarter_turns; // clockwise, after any flip
    bool sprite;       // is looked for among the sprites first
    bool flip_x, flip_y, use_offsets;
    position_t position;
} composite_part_t;

// A sprite that TEXTURES puts together from patches.
typedef struct
{
    const char *name;
    int width, height, left, top; // pixels
    number_t x_scale, y_scale;    // pixels to a map unit; never 0
    const composite_part_t *parts;
    int part_count;
    position_t position;
} composite_t;

// A name, and where it is written.
typedef struct
{
    const char *name;
    position_t position;
} reference_t;

// A class whose header has been read. Bodies wait until all names are known.
typedef struct
{
    reference_t parent, replaces; // NULL names for none
    scanner_t body;               // at its `{`
    int end;                      // the offset past its `}`
    bool zscript;
    bool started, done;
} draft_t;

// One class named by EXTEND ACTOR.
typedef struct
{
    reference_t target;
    const sense_block_t *senses;
    const voice_t *voice;
    skills_t skills;
} extension_t;

// An EXTEND block with Skill, or one that may have to override such a block.
typedef struct
{
    int type; // NO_TYPE for EXTEND MONSTERS
    const sense_block_t *senses;
    skills_t skills;
} skill_block_t;

// One line of MAPINFO's DoomEdNums.
typedef struct
{
    int number;
    reference_t target;
} numbering_t;

// One step of KEYCONF's setslot, addslot or addslotdefault.
typedef struct
{
    int slot;
    const char *weapon; // NULL empties the slot
    bool unless_slotted;
} slot_command_t;

// The engine's states for one of Doom's weapons.
typedef struct
{
    int select, deselect, ready, fire, flash;
} stock_weapon_states_t;

typedef struct
{
    library_host_t host;
    diagnostics_t diagnostics;
    arena_t arena;

    LIST(class_t *) classes; // by type
    LIST(int) order;         // the new classes, parents first
    names_t types;
    LIST(frame_t) frames; // state host.stock_states is the first
    program_t program;
    int actor_type; // the built-in Actor, whose labels all classes have
    int *numbered;  // a type for each editor number, or NO_TYPE

    // The host fills these before any file is read.
    stock_weapon_states_t weapon_states[WEAPON_NOISE_COUNT];
    int light_done_state;

    const class_t *player_class;    // the mod's that is in use, or NULL
    reference_t named_player_class; // by MAPINFO or KEYCONF; may have no name
    LIST(slot_command_t) slot_commands;

    sense_block_t monster_senses; // from EXTEND MONSTERS
    acoustics_t acoustics;
    bool by_skill; // any block has Skill
    LIST(skill_block_t) skill_blocks;
    acoustics_t skill_acoustics[SKILL_COUNT]; // without the flats
    voices_t voices;
    LIST(mission_t) missions;
    LIST(const char *) words; // squads and sense sounds; 0 is none

    LIST(sound_t) sounds;
    names_t sound_indexes;
    LIST(composite_t) composites;

    // For -check.
    LIST(reference_t) flats; // that Acoustics blocks name
    names_t named_labels;    // that any Goto or jump names

    int definition_count; // actors and blocks that are loaded
    int left_out_count;   // actors and blocks that have errors
    bool uses_earshot;    // anything that ZDoom lacks
    uint64_t shape;       // a hash of the text, but for senses and Acoustics

    // Used while reading.
    LIST(draft_t) drafts; // by type, less host.stock_types
    LIST(extension_t) extensions;
    LIST(numbering_t) numberings;
    LIST(declared_t) declarations;
    names_t constants, own_constants; // the second by "MOD NAME"
    names_t console_variables, word_indexes, files, damage_types;
    LIST(char *) texts;
    size_t text_size; // bytes
    int actor_count;
    class_t unused; // stands for each empty row of the engine's table
} library_t;

// Has Doom's own classes, with no labels yet.
library_t *Library_New(const library_host_t *host);
void Library_Free(library_t *library);

// Names a row that DEHACKED added.
void Library_AddDehackedThing(library_t *library, int type, bool monster);

// Reads one of a mod's top files, and what it includes.
void Library_Read(library_t *library, const mod_file_t *file,
                  language_t language);

void Library_Finish(library_t *library);

// Whether the engine keeps that editor number, as for a player's start.
bool Library_IsReservedNumber(int number);

// NULL if no class has the name. It may have been left out.
class_t *Library_Find(const library_t *library, const char *name);

const char *Library_NearestClass(const library_t *library, const char *typo);

static inline class_t *Library_Parent(const library_t *library,
                                      const class_t *class)
{
    return class->parent == NO_TYPE ? NULL
                                    : library->classes.items[class->parent];
}

bool Library_IsA(const library_t *library, const class_t *class,
                 const class_t *ancestor);

// NULL for a state of the engine's own.
const frame_t *Library_Frame(const library_t *library, int state);

// The state written `count` after this one in the same class, or NO_STATE.
int Library_StateAfter(const library_t *library, int state, int count);

// Takes "See", "Super::See" or "DoomImp::See". Unless `exact`, "Death.Fire"
// falls back to "Death". NO_STATE if there is none.
int Library_State(const library_t *library, const class_t *class,
                  const char *label, bool exact);

// What the class inherits and sets, completed. `hostile` says whether EXTEND
// MONSTERS covers it.
sense_block_t Library_Senses(const library_t *library, const class_t *class,
                             bool hostile);

// The same, with the blocks for that skill.
sense_block_t Library_SensesAt(const library_t *library, const class_t *class,
                               bool hostile, int skill);

// Likewise, for its barks and steps.
voice_t Library_Voice(const library_t *library, const class_t *class,
                      bool hostile);

#endif
