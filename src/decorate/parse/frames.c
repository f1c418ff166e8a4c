// One line of a States block: `TROO AB 4 Bright A_Chase`.

#include <ctype.h>
#include <string.h>

#include "base/fixed.h"
#include "decorate/limits.h"
#include "decorate/parse/parser.h"

static const char *const earshot_actions[] = {"A_MakeNoise", "A_Forget",
                                              "A_Alarm", "A_JumpIfMode"};

bool Frames_IsFlowWord(token_t token)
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

    bool sound = Token_IsName(token) && token.length > 0;
    for (int i = 0; sound && i < token.length; i++)
    {
        sound = PictureOf(token.text[i]) != SPRITE_FRAME_COUNT;
    }
    if (!sound)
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
        if (Parser_Accept(parser, "Light") || Parser_Accept(parser, "Offset"))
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
            Parser_Lacks(parser, SUPPORT_NONE, "CanRaise", word.position);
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
    return !sprite && !Frames_IsFlowWord(word) && !Token_Is(next, ":")
           && !Token_Is(next, ".");
}

static void NoteCalls(parser_t *parser, scanner_t code)
{
    while (code.position.offset < parser->scanner.position.offset)
    {
        const token_t word = Scanner_Next(&code, SCAN_TOKEN);
        for (int i = 0; i < COUNT_OF(earshot_actions); i++)
        {
            parser->library->uses_earshot |= Token_Is(word, earshot_actions[i]);
        }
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

bool Frames_Read(parser_t *parser, token_t sprite)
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
