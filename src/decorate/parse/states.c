// A States block: lines of frames such as `TROO AB 4 Bright A_Chase`, labels,
// and the flow words Goto, Loop, Wait and Stop. As in ZDoom, a Goto is bound in
// the class that writes it: a child that overrides the label does not redirect
// it.

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "base/fixed.h"
#include "base/text.h"
#include "decorate/limits.h"
#include "decorate/parse/parser.h"
#include "vocab/actions.h"

#define MOST_ALIASES 64 // labels that lead only to other labels, in a row

static bool IsFlowWord(token_t token)
{
    return Token_Is(token, "goto") || Token_Is(token, "stop")
           || Token_Is(token, "loop") || Token_Is(token, "wait")
           || Token_Is(token, "fail");
}

static bool ReadSprite(parser_t *parser, token_t sprite, frame_t *frame)
{
    if (sprite.length != SPRITE_NAME_LENGTH)
    {
        PARSER_ERROR(parser, sprite.position,
                     "'%.*s' is no sprite's name, which has four characters, "
                     "and no label, which ends in ':'",
                     sprite.length, sprite.text);
        return false;
    }
    const bool same =
        !strncmp(sprite.text, "####", 4) || !strncmp(sprite.text, "----", 4);
    for (int i = 0; i < SPRITE_NAME_LENGTH && !same; i++)
    {
        frame->sprite[i] = (char)toupper((unsigned char)sprite.text[i]);
    }
    return true;
}

// SPRITE_FRAME_COUNT if the letter names none.
static int PictureOf(char letter)
{
    if (letter == '#')
    {
        return SAME_PICTURE;
    }
    const int picture =
        (letter == '^' ? '\\' : toupper((unsigned char)letter)) - 'A';
    return picture >= 0 && picture < SPRITE_FRAME_COUNT ? picture
                                                        : SPRITE_FRAME_COUNT;
}

static bool ReadLetters(parser_t *parser, token_t *letters)
{
    token_t token = Parser_Next(parser, SCAN_RAW);

    // In `A-1` the sign starts the duration.
    const char *sign =
        token.kind == TOKEN_WORD ? memchr(token.text, '-', token.length) : NULL;
    if (sign && sign > token.text)
    {
        const int length = (int)(sign - token.text);
        parser->scanner.position.offset -= token.length - length;
        token.length = length;
    }

    bool valid = Token_IsName(token) && token.length > 0;
    for (int i = 0; valid && i < token.length; i++)
    {
        valid = PictureOf(token.text[i]) != SPRITE_FRAME_COUNT;
    }
    if (!valid)
    {
        return Parser_Unexpected(parser, token, "frame letters, from A to ]");
    }
    *letters = token;
    return true;
}

// A random duration is code. Until that runs, the frame lasts its first bound.
static bool ReadDuration(parser_t *parser, frame_t *frame, int *code)
{
    scanner_t ahead = parser->scanner;
    if (Scanner_Accept(&ahead, SCAN_TOKEN, "random"))
    {
        Scanner_Accept(&ahead, SCAN_TOKEN, "(");
        frame->tics =
            Int_Clamp(Scanner_Next(&ahead, SCAN_WORD).integer, 1, MOST_TICS);
        const expr_scope_t scope = Parser_Scope(parser);
        *code = Expr_Compile(&scope);
        return *code != 0;
    }
    if (!parser->zscript && !Value_IsNumber(parser)
        && !Token_Is(Parser_Peek(parser, SCAN_WORD), "-"))
    {
        return Parser_Unexpected(parser, Parser_Peek(parser, SCAN_WORD),
                                 "a duration in tics");
    }
    number_t tics;
    if (!Value_ReadNumber(parser, &tics))
    {
        return false;
    }
    frame->tics = Int_Clamp(tics / NUMBER_ONE, -1, MOST_TICS);
    return true;
}

static bool SkipArguments(parser_t *parser)
{
    if (!Parser_Expect(parser, "("))
    {
        return false;
    }
    do
    {
        const char *value;
        if (!Value_ReadText(parser, &value))
        {
            return false;
        }
    } while (Parser_Accept(parser, ","));
    return Parser_Expect(parser, ")");
}

static bool ReadWeaponOffset(parser_t *parser, frame_t *frame)
{
    number_t x = 0, y = 0;
    const bool read = Parser_Expect(parser, "(") && Value_ReadNumber(parser, &x)
                      && Parser_Expect(parser, ",")
                      && Value_ReadNumber(parser, &y)
                      && Parser_Expect(parser, ")");
    frame->offset_x = Number_ToInt(x);
    frame->offset_y = Number_ToInt(y);
    return read;
}

// DECORATE's lines end with the line; ZScript's at a semicolon.
static bool IsOnLine(const parser_t *parser, token_t token)
{
    return token.kind == TOKEN_WORD && (parser->zscript || !token.starts_line);
}

// Offset moves only weapons, and Slow needs a skill that Doom lacks.
static bool ReadKeywords(parser_t *parser, frame_t *frame)
{
    for (;;)
    {
        const token_t word = Parser_Peek(parser, SCAN_TOKEN);
        if (!IsOnLine(parser, word))
        {
            return true;
        }
        if (parser->class->weapon && Parser_Accept(parser, "Offset"))
        {
            if (!ReadWeaponOffset(parser, frame))
            {
                return false;
            }
        }
        else if (Parser_Accept(parser, "Light")
                 || Parser_Accept(parser, "Offset"))
        {
            Parser_Lacks(parser,
                         Token_Is(word, "Light") ? SUPPORT_COSMETIC
                                                 : SUPPORT_FULL,
                         "Light", word.position);
            if (!SkipArguments(parser))
            {
                return false;
            }
        }
        else if (Parser_Accept(parser, "CanRaise"))
        {
            frame->can_raise = Corrected(CORRECT_CAN_RAISE);
            Parser_Lacks(parser, frame->can_raise ? SUPPORT_FULL : SUPPORT_NONE,
                         "CanRaise", word.position);
        }
        else if (Parser_Accept(parser, "Bright")
                 || Parser_Accept(parser, "Fast")
                 || Parser_Accept(parser, "NoDelay")
                 || Parser_Accept(parser, "Slow"))
        {
            frame->bright |= Token_Is(word, "Bright");
            frame->fast |= Token_Is(word, "Fast");
            frame->no_delay |= Token_Is(word, "NoDelay");
        }
        else
        {
            return true;
        }
    }
}

// What follows on the line may also be a label, a flow word or more frames.
static bool AtAction(const parser_t *parser)
{
    scanner_t ahead = parser->scanner;
    const token_t word = Scanner_Next(&ahead, SCAN_TOKEN);
    if (!IsOnLine(parser, word))
    {
        return Token_Is(word, "{");
    }
    const token_t next = Scanner_Next(&ahead, SCAN_TOKEN);
    const bool sprite = word.length == SPRITE_NAME_LENGTH
                        && next.kind == TOKEN_WORD && !next.starts_line;
    return !sprite && !IsFlowWord(word) && !Token_Is(next, ":")
           && !Token_Is(next, ".");
}

static void NoteCalls(parser_t *parser, scanner_t code)
{
    while (code.position.offset < parser->scanner.position.offset)
    {
        const token_t word = Scanner_Next(&code, SCAN_TOKEN);
        const action_word_t *action =
            word.kind == TOKEN_WORD ? Action_Find(Parser_Text(parser, word))
                                    : NULL;
        parser->library->uses_earshot |= action && action->of_senses;
        if (Token_Is(word, "A_BossDeath") || Token_Is(word, "A_KeenDie"))
        {
            Parser_Remark(parser, REMARK_BOSS_DEATH, "", word.position);
        }
    }
}

static bool ReadAction(parser_t *parser, frame_t *frame)
{
    const scanner_t start = parser->scanner;
    const bool block = Token_Is(Parser_Peek(parser, SCAN_TOKEN), "{");
    if (AtAction(parser))
    {
        if (ZScript_SkipAction(parser))
        {
            return true;
        }
        const expr_scope_t scope = Parser_Scope(parser);
        frame->code = Expr_CompileAction(&scope);
        NoteCalls(parser, start);
        if (!frame->code)
        {
            return false;
        }
    }
    return !parser->zscript || block || Parser_Expect(parser, ";");
}

static bool AddFrames(parser_t *parser, frame_t frame, token_t letters,
                      bool same_picture)
{
    library_t *library = parser->library;
    if (library->frames.count + letters.length > MOST_FRAMES)
    {
        PARSER_ERROR(parser, frame.position, "more than the limit of %d states",
                     MOST_FRAMES);
        return false;
    }
    for (int i = 0; i < letters.length; i++)
    {
        frame.picture =
            same_picture ? SAME_PICTURE : PictureOf(letters.text[i]);
        frame.next = parser->state + i + 1;
        LIST_PUSH(&library->frames, frame);
        frame.no_delay = false;
    }
    return true;
}

static bool ReadFrameLine(parser_t *parser, token_t sprite)
{
    library_t *library = parser->library;
    parser->state = library->host.stock_states + library->frames.count;

    frame_t frame = {.owner = parser->class->type, .position = sprite.position};
    token_t letters = {.text = "#", .length = 1};
    int duration = 0;
    bool read = ReadSprite(parser, sprite, &frame)
                && ReadLetters(parser, &letters)
                && ReadDuration(parser, &frame, &duration)
                && ReadKeywords(parser, &frame) && ReadAction(parser, &frame);
    if (read && duration)
    {
        frame.code = Expr_WithDuration(&library->program, duration, frame.code);
    }
    read &= AddFrames(parser, frame, letters, !strncmp(sprite.text, "----", 4));
    parser->state = NO_STATE;
    return read;
}

typedef struct
{
    parser_t *parser;
    jumps_t *jumps;
    LIST(const char *) bare; // labels that have no frame yet
    int last;      // the state that a flow word now belongs to, or NO_STATE
    int last_jump; // its Goto among the jumps, or -1
    bool falls;    // whether it still runs on into the next frame
    int loop;      // the state of the latest label
} state_block_t;

static int NextState(const state_block_t *block)
{
    const library_t *library = block->parser->library;
    return library->host.stock_states + library->frames.count;
}

static frame_t *FrameOf(const state_block_t *block, int state)
{
    library_t *library = block->parser->library;
    return &library->frames.items[state - library->host.stock_states];
}

static void SetBareLabels(state_block_t *block, int value)
{
    for (int i = 0; i < block->bare.count; i++)
    {
        Names_Set(&block->parser->class->labels, block->bare.items[i], value);
    }
    block->bare.count = 0;
}

// Of two flow words in a row, the later wins.
static void Lead(state_block_t *block, int state, const jump_t *jump)
{
    const int index = block->jumps->count;
    const bool leads =
        block->last != NO_STATE && (block->falls || !block->bare.count);
    if (leads)
    {
        FrameOf(block, block->last)->next = state;
        if (block->last_jump >= 0)
        {
            block->jumps->items[block->last_jump].state = NO_STATE;
        }
        block->last_jump = jump ? index : -1;
    }
    if (jump)
    {
        LIST_PUSH(block->jumps, *jump);
        block->jumps->items[index].state = leads ? block->last : NO_STATE;
    }
    block->falls = false;
    block->last = block->bare.count ? NO_STATE : block->last;
    SetBareLabels(block, jump ? LABEL_OF_JUMP(index) : state);
}

static bool ReadOffset(parser_t *parser, int *offset)
{
    number_t value = 0;
    if (Parser_Accept(parser, "+")
        && !Value_ReadWithin(parser, "the offset", true, 0, NUMBER(MOST_FRAMES),
                             &value))
    {
        return false;
    }
    *offset = Number_ToInt(value);
    return true;
}

static bool ReadGoto(state_block_t *block)
{
    parser_t *parser = block->parser;
    jump_t jump = {.position = Parser_Peek(parser, SCAN_WORD).position};
    if (!Value_ReadText(parser, &jump.target))
    {
        return false;
    }
    if (Parser_Accept(parser, "::"))
    {
        const char *label;
        if (!Value_ReadText(parser, &label))
        {
            return false;
        }
        jump.target =
            Arena_Format(&parser->library->arena, "%s::%s", jump.target, label);
    }
    if (!ReadOffset(parser, &jump.offset))
    {
        return false;
    }
    Label_NoteNamed(parser->library, jump.target);
    Lead(block, NULL_STATE, &jump);
    return true;
}

static bool ReadFlowWord(state_block_t *block, token_t word)
{
    const bool needs_frame = !Token_Is(word, "goto") && !Token_Is(word, "stop");
    if (needs_frame ? block->last == NO_STATE || block->bare.count
                    : !block->bare.count && block->loop == NO_STATE
                          && block->last == NO_STATE)
    {
        PARSER_ERROR(block->parser, word.position,
                     "%.*s has no frame before it", word.length, word.text);
        return false;
    }
    if (Token_Is(word, "goto"))
    {
        return ReadGoto(block);
    }
    int next = needs_frame ? block->last : NULL_STATE;
    if (Token_Is(word, "loop"))
    {
        next = block->loop != NO_STATE ? block->loop
                                       : block->parser->class->first_state;
    }
    Lead(block, next, NULL);
    return true;
}

// A faulty line still gets its frames, so that it causes no further errors.
static bool ReadFrames(state_block_t *block, token_t sprite)
{
    const int first = NextState(block);
    const bool read = ReadFrameLine(block->parser, sprite);
    if (NextState(block) > first)
    {
        FrameOf(block, first)->labelled = block->bare.count > 0;
        SetBareLabels(block, first);
        block->last = NextState(block) - 1;
        block->last_jump = -1;
        block->falls = true;
    }
    return read;
}

static bool ReadItem(state_block_t *block)
{
    parser_t *parser = block->parser;
    if (Parser_Accept(parser, ";"))
    {
        return true;
    }
    const token_t word = Parser_Next(parser, SCAN_NAME);
    if (!Token_IsName(word))
    {
        return Parser_Unexpected(parser, word, "a label or a sprite's name");
    }
    if (word.length != SPRITE_NAME_LENGTH
        && Parser_ExplainComment(parser, word))
    {
        return false;
    }
    if (Scanner_Accept(&parser->scanner, SCAN_NAME, ":"))
    {
        LIST_PUSH(&block->bare, Label_Canonical(Parser_Text(parser, word)));
        block->loop = NextState(block);
        return true;
    }
    return IsFlowWord(word) ? ReadFlowWord(block, word)
                            : ReadFrames(block, word);
}

// As in ZDoom, a last frame with no flow word leads to the class's first.
static void EndBlock(state_block_t *block)
{
    parser_t *parser = block->parser;
    if (block->bare.count)
    {
        PARSER_WARNING(parser, parser->scanner.last,
                       "the label '%s' has no frames", block->bare.items[0]);
        SetBareLabels(block, NULL_STATE);
    }
    if (block->falls)
    {
        FrameOf(block, block->last)->next = parser->class->first_state;
    }
}

// `States(Actor, Item)` says who may use them, which only weapons care about.
static bool SkipUses(parser_t *parser)
{
    if (!Parser_Accept(parser, "("))
    {
        return true;
    }
    do
    {
        Parser_Next(parser, SCAN_TOKEN);
    } while (Parser_Accept(parser, ","));
    return Parser_Expect(parser, ")");
}

bool States_Read(parser_t *parser, jumps_t *jumps)
{
    const scanner_t start = parser->scanner;
    if (!SkipUses(parser) || !Parser_Expect(parser, "{"))
    {
        return false;
    }
    state_block_t block = {.parser = parser,
                           .jumps = jumps,
                           .last = NO_STATE,
                           .last_jump = -1,
                           .loop = NO_STATE};
    const position_t opened = parser->scanner.last;
    while (Parser_InBlock(parser, opened))
    {
        const scanner_t item = parser->scanner;
        if (!ReadItem(&block))
        {
            Parser_SkipItem(parser, item);
        }
    }
    EndBlock(&block);
    LIST_FREE(&block.bare);
    Parser_Shape(parser, start);
    return true;
}

static const char *const old_labels[][2] = {
    {"Death.Extreme", "XDeath"},
    {"Burn", "Death.Fire"},
    {"Ice", "Death.Ice"},
    {"Disintegrate", "Death.Disintegrate"},
};

void Label_NoteNamed(library_t *library, const char *label)
{
    const char *colons = strstr(label, "::");
    Names_Set(&library->named_labels, colons ? colons + 2 : label, 0);
}

const char *Label_Canonical(const char *label)
{
    for (int i = 0; i < COUNT_OF(old_labels); i++)
    {
        if (!strcasecmp(label, old_labels[i][0]))
        {
            return old_labels[i][1];
        }
    }
    return label;
}

const char *Label_Nearest(const library_t *library, const class_t *class,
                          const char *typo)
{
    nearest_t nearest = {.typo = typo};
    for (; class; class = Library_Parent(library, class))
    {
        for (int i = 0; i < class->labels.capacity; i++)
        {
            if (class->labels.slots[i].name)
            {
                Nearest_Offer(&nearest, class->labels.slots[i].name);
            }
        }
    }
    return nearest.best;
}

static void ReportUnknown(parser_t *parser, const jump_t *jump)
{
    diagnostics_t *diagnostics = parser->scanner.diagnostics;
    const char *nearest =
        Diagnostics_WantHintAmong(diagnostics, parser->class->labels.count)
            ? Label_Nearest(parser->library, parser->class, jump->target)
            : NULL;
    Diagnostics_Unknown(diagnostics,
                        jump->offset ? SEVERITY_ERROR : SEVERITY_WARNING,
                        jump->position, "label", jump->target, nearest);
}

// The null state if the jump leads nowhere: it then acts as Stop.
static int Destination(parser_t *parser, const jumps_t *jumps, int index)
{
    const jump_t *first = &jumps->items[index];
    int state = LABEL_OF_JUMP(index), offset = 0;
    for (int step = 0; state < NO_STATE; step++)
    {
        const jump_t *jump = &jumps->items[LABEL_OF_JUMP(state)];
        if (step == MOST_ALIASES)
        {
            PARSER_ERROR(parser, first->position,
                         "this Goto leads only to other Gotos");
            return NULL_STATE;
        }
        offset += jump->offset;
        state =
            Library_State(parser->library, parser->class, jump->target, true);
        if (state == NO_STATE && step == 0 && !parser->class->orphan)
        {
            ReportUnknown(parser, jump);
        }
    }
    if (state == NO_STATE)
    {
        return NULL_STATE;
    }
    if (offset
        && Library_StateAfter(parser->library, state, offset) == NO_STATE)
    {
        PARSER_WARNING(parser, first->position,
                       "%s+%d is past the last frame, so it acts as Stop",
                       first->target, first->offset);
        return NULL_STATE;
    }
    return state + offset;
}

void Labels_Resolve(parser_t *parser, const jumps_t *jumps)
{
    library_t *library = parser->library;
    int *destinations = Memory_Allocate(jumps->count + 1, sizeof(int));
    for (int i = 0; i < jumps->count; i++)
    {
        destinations[i] = Destination(parser, jumps, i);
        const int frame = jumps->items[i].state - library->host.stock_states;
        if (frame >= 0)
        {
            library->frames.items[frame].next = destinations[i];
        }
    }
    const names_t *labels = &parser->class->labels;
    for (int i = 0; i < labels->capacity; i++)
    {
        name_slot_t *slot = &labels->slots[i];
        if (slot->value < NO_STATE)
        {
            slot->value = destinations[LABEL_OF_JUMP(slot->value)];
        }
    }
    free(destinations);
}

// Before States blocks, a property gave a class one of its parent's labels,
// `Missile parent Melee + 1`, or took one away, `Melee 0`.
bool States_AtProperty(const parser_t *parser)
{
    static const char *const labels[] = {
        "Spawn", "See",    "Melee", "Missile",      "Pain",
        "Death", "XDeath", "Burn",  "Ice",          "Raise",
        "Crash", "Crush",  "Wound", "Disintegrate", "Heal"};
    scanner_t ahead = parser->scanner;
    const token_t word = Scanner_Next(&ahead, SCAN_WORD);
    for (int i = 0; i < COUNT_OF(labels) && Corrected(CORRECT_ZDOOM_GRAMMAR);
         i++)
    {
        if (Token_Is(word, labels[i]))
        {
            const token_t value = Scanner_Next(&ahead, SCAN_WORD);
            return Token_Is(value, "parent")
                   || (value.kind == TOKEN_INTEGER && value.integer == 0);
        }
    }
    return false;
}

bool States_ReadProperty(parser_t *parser, jumps_t *jumps)
{
    const scanner_t start = parser->scanner;
    const char *label =
        Label_Canonical(Parser_Text(parser, Parser_Next(parser, SCAN_WORD)));
    int state = NULL_STATE;
    if (Token_Is(Parser_Next(parser, SCAN_WORD), "parent"))
    {
        jump_t jump = {.position = Parser_Peek(parser, SCAN_WORD).position,
                       .state = NO_STATE};
        if (!Value_ReadText(parser, &jump.target))
        {
            return false;
        }
        // A sign with no number after it begins a flag.
        parser_t ahead = *parser;
        if (Parser_Accept(&ahead, "+") && Value_IsNumber(&ahead)
            && !ReadOffset(parser, &jump.offset))
        {
            return false;
        }
        jump.target =
            Arena_Format(&parser->library->arena, "Super::%s", jump.target);
        state = LABEL_OF_JUMP(jumps->count);
        LIST_PUSH(jumps, jump);
    }
    Names_Set(&parser->class->labels, label, state);
    Parser_Shape(parser, start);
    return true;
}
