// The recursive-descent parser of DECORATE, ZScript and their side lumps: its
// state, and what its files share. Other layers use library.h.
//
// A reader that returns false has said why, and leaves the scanner
// wherever it stopped.

#ifndef DECORATE_PARSE_PARSER_H
#define DECORATE_PARSE_PARSER_H

#include "decorate/library.h"

typedef struct
{
    library_t *library;
    scanner_t scanner;
    bool zscript;
    const char *path;       // of the file, inside its mod
    int depth;              // of includes
    origin_t origin;        // of the classes in this file
    class_t *class;         // whose body is being read; else NULL
    int state;              // the first of the line being read; else NO_STATE
    names_t declared_later; // what the class declares anywhere in its body
    voice_t voice;          // of the class or EXTEND block being read
} parser_t;

#define PARSER_ERROR(parser, ...) SCANNER_ERROR(&(parser)->scanner, __VA_ARGS__)
#define PARSER_WARNING(parser, ...)                                            \
    SCANNER_WARNING(&(parser)->scanner, __VA_ARGS__)

// library.c
class_t *Library_AddClass(library_t *library, const char *name, int type,
                          origin_t origin);
void SenseBlock_Overlay(sense_block_t *block, const sense_block_t *over);

// Lays an EXTEND block over `own`, or keeps it apart for its skills.
void Library_Extend(library_t *library, sense_block_t *own,
                    skill_block_t block);

// parser.c
token_t Parser_Peek(const parser_t *parser, scan_mode_t mode);
token_t Parser_Next(parser_t *parser, scan_mode_t mode);
bool Parser_Accept(parser_t *parser, const char *text);
bool Parser_Expect(parser_t *parser, const char *text);
bool Parser_Unexpected(parser_t *parser, token_t token, const char *wanted);
const char *Parser_Text(parser_t *parser, token_t token);

// True, after an error, if the word opens another language's comment.
bool Parser_ExplainComment(parser_t *parser, token_t word);

int Parser_Errors(const parser_t *parser);

// Whether the file ends here or a new class begins: a `}` is then missing.
bool Parser_AtNextClass(const parser_t *parser);

// Inside braces: false once the `}` is taken, or reported missing.
bool Parser_InBlock(parser_t *parser, position_t opened);

// From a `{` to its `}`. False, with no error, if that is missing.
bool Parser_SkipBlock(parser_t *parser);

// Goes back to where a faulty item began, and on past all of it.
void Parser_SkipItem(parser_t *parser, scanner_t start);

// The same for a property, which others may follow on its line.
void Parser_SkipSetting(parser_t *parser, scanner_t start);

// Adds the tokens from `start` up to here to the library's hash of the text.
void Parser_Shape(parser_t *parser, scanner_t start);

void Parser_Remark(parser_t *parser, remark_kind_t kind, const char *name,
                   position_t position);

// Warns that something is not carried out, and lowers the class's fidelity.
void Parser_Lacks(parser_t *parser, support_t support, const char *name,
                  position_t position);

expr_scope_t Parser_Scope(parser_t *parser);

// sources.c: after the word #include.
void Source_Include(parser_t *parser, language_t language);

// These read a whole file.
void Top_Read(parser_t *parser);
void Sndinfo_Read(parser_t *parser);
void Mapinfo_Read(parser_t *parser, language_t language);
void Textures_Read(parser_t *parser);
void Cvarinfo_Read(parser_t *parser);
void Keyconf_Read(parser_t *parser);

// zscript.c. False, with nothing said or taken, if the item is not ZScript's
// alone, or the action is one to compile.
bool ZScript_ReadTopItem(parser_t *parser, token_t word);
bool ZScript_SkipAction(parser_t *parser);

// Just inside a class's `{`: marks the class if it has functions.
void ZScript_FindScript(parser_t *parser);
bool ZScript_AtNumberField(const parser_t *parser);
bool ZScript_ReadMember(parser_t *parser);

// zdoom/builtin.c
void BuiltIn_Read(library_t *library);

// classes.c: the first starts after the word `actor` or `class`.
void Header_Read(parser_t *parser);
void Bodies_Read(library_t *library);

// declarations.c: after the keyword.
bool Declaration_ReadConstant(parser_t *parser);
bool Declaration_ReadEnum(parser_t *parser);
bool Declaration_ReadVariables(parser_t *parser);
bool Declaration_Find(const parser_t *parser, const char *name, size_t length,
                      declared_t *declared);

// Just inside a class's `{`: fills the parser's declared_later.
void Declaration_ReadAhead(parser_t *parser);

// values.c
bool Value_IsMissing(const parser_t *parser);
bool Value_IsNumber(const parser_t *parser);
bool Value_ReadNumber(parser_t *parser, number_t *value);

// Also checks it against limits, which have 16 bits of fraction too.
bool Value_ReadWithin(parser_t *parser, const char *name, bool whole,
                      number_t low, number_t high, number_t *value);
bool Value_ReadText(parser_t *parser, const char **text);

// After a property's last value: reports a decimal comma, and takes a `;`.
bool Value_End(parser_t *parser);

// The values of the setting's property.
bool Form_NeedsValue(const property_word_t *word);
bool Form_Read(parser_t *parser, packed_setting_t *setting);

// settings.c: one property or flag. With no class, only senses are allowed.
bool Setting_Read(parser_t *parser, sense_block_t *senses);

// voice.c. The first reads Bark and StepSound, and else as Setting_Read does.
bool Voice_ReadSetting(parser_t *parser, sense_block_t *senses);
bool Voice_Accept(parser_t *parser, voice_property_t property);
bool Voice_AcceptMore(parser_t *parser); // takes any comma before the value
bool Voice_ReadStep(parser_t *parser, int *step);

// blocks.c: after the keyword.
bool Extend_Read(parser_t *parser);
bool AcousticsBlock_Read(parser_t *parser);

// mission.c. The first starts after the keyword; the second finds the classes
// that missions name, once all are known.
bool MissionBlock_Read(parser_t *parser);
void Missions_Link(library_t *library);

// After the word Skill.
bool Skills_Read(parser_t *parser, skills_t *skills);

// A Goto, which waits for the end of its class.
typedef struct
{
    const char *target;
    int offset;
    position_t position;
    int state; // whose next it gives; or NO_STATE
} jump_t;

typedef LIST(jump_t) jumps_t;

// states.c: after the word `States`.
bool States_Read(parser_t *parser, jumps_t *jumps);

// A label that is given as a property, in the old style.
bool States_AtProperty(const parser_t *parser);
bool States_ReadProperty(parser_t *parser, jumps_t *jumps);

// Adds it to the library's named_labels. Keeps the pointer.
void Label_NoteNamed(library_t *library, const char *label);

// The newer spelling of a label that has two, such as Burn.
const char *Label_Canonical(const char *label);
const char *Label_Nearest(const library_t *library, const class_t *class,
                          const char *typo);
void Labels_Resolve(parser_t *parser, const jumps_t *jumps);

// While its class is read, a label that stands for a jump holds this. Applied
// to that, it gives the index back.
#define LABEL_OF_JUMP(index) (-2 - (index))

// link.c. Reports a class that does not exist; ZDoom's own get a warning.
void Reference_Unknown(library_t *library, severity_t severity,
                       reference_t reference);

#endif
