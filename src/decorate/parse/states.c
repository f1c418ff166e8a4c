// A States block: its labels, and where each run of frames leads.

#include "decorate/limits.h"
#include "decorate/parse/parser.h"

typedef struct
{
    parser_t *parser;
    jumps_t *jumps;
    LIST(const char *) bare; // labels that have no frame yet
    int last;      // the state that a flow word now belongs to, or NO_STATE
    int last_jump; // its Goto among the jumps, or -1
    bool falls;    // whether it still runs on into the next frame
    int loop;      // the state of the latest label
} flow_t;

static int NextState(const flow_t *flow)
{
    const library_t *library = flow->parser->library;
    return library->host.stock_states + library->frames.count;
}

static frame_t *FrameOf(const flow_t *flow, int state)
{
    library_t *library = flow->parser->library;
    return &library->frames.items[state - library->host.stock_states];
}

static void SetBareLabels(flow_t *flow, int value)
{
    for (int i = 0; i < flow->bare.count; i++)
    {
        Names_Set(&flow->parser->class->labels, flow->bare.items[i], value);
    }
    flow->bare.count = 0;
}

// Of two flow words in a row, the later wins.
static void Lead(flow_t *flow, int state, const jump_t *jump)
{
    const int index = flow->jumps->count;
    const bool leads =
        flow->last != NO_STATE && (flow->falls || !flow->bare.count);
    if (leads)
    {
        FrameOf(flow, flow->last)->next = state;
        if (flow->last_jump >= 0)
        {
            flow->jumps->items[flow->last_jump].state = NO_STATE;
        }
        flow->last_jump = jump ? index : -1;
    }
    if (jump)
    {
        LIST_PUSH(flow->jumps, *jump);
        flow->jumps->items[index].state = leads ? flow->last : NO_STATE;
    }
    flow->falls = false;
    flow->last = flow->bare.count ? NO_STATE : flow->last;
    SetBareLabels(flow, jump ? LABEL_OF_JUMP(index) : state);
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

static bool ReadGoto(flow_t *flow)
{
    parser_t *parser = flow->parser;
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
    Lead(flow, NULL_STATE, &jump);
    return true;
}

static bool ReadFlowWord(flow_t *flow, token_t word)
{
    const bool needs_frame = !Token_Is(word, "goto") && !Token_Is(word, "stop");
    if (needs_frame ? flow->last == NO_STATE || flow->bare.count
                    : !flow->bare.count && flow->loop == NO_STATE
                          && flow->last == NO_STATE)
    {
        PARSER_ERROR(flow->parser, word.position, "%.*s has no frame before it",
                     word.length, word.text);
        return false;
    }
    if (Token_Is(word, "goto"))
    {
        return ReadGoto(flow);
    }
    int next = needs_frame ? flow->last : NULL_STATE;
    if (Token_Is(word, "loop"))
    {
        next = flow->loop != NO_STATE ? flow->loop
                                      : flow->parser->class->first_state;
    }
    Lead(flow, next, NULL);
    return true;
}

// A faulty line still gets its frames, so that it causes no further errors.
static bool ReadFrames(flow_t *flow, token_t sprite)
{
    const int first = NextState(flow);
    const bool read = Frames_Read(flow->parser, sprite);
    if (NextState(flow) > first)
    {
        FrameOf(flow, first)->labelled = flow->bare.count > 0;
        SetBareLabels(flow, first);
        flow->last = NextState(flow) - 1;
        flow->last_jump = -1;
        flow->falls = true;
    }
    return read;
}

static bool ReadItem(flow_t *flow)
{
    parser_t *parser = flow->parser;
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
        LIST_PUSH(&flow->bare, Label_Canonical(Parser_Text(parser, word)));
        flow->loop = NextState(flow);
        return true;
    }
    return Frames_IsFlowWord(word) ? ReadFlowWord(flow, word)
                                   : ReadFrames(flow, word);
}

// As in ZDoom, a last frame with no flow word leads to the class's first.
static void EndBlock(flow_t *flow)
{
    parser_t *parser = flow->parser;
    if (flow->bare.count)
    {
        PARSER_WARNING(parser, parser->scanner.last,
                       "the label '%s' has no frames", flow->bare.items[0]);
        SetBareLabels(flow, NULL_STATE);
    }
    if (flow->falls)
    {
        FrameOf(flow, flow->last)->next = parser->class->first_state;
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
    flow_t flow = {.parser = parser,
                   .jumps = jumps,
                   .last = NO_STATE,
                   .last_jump = -1,
                   .loop = NO_STATE};
    const position_t opened = parser->scanner.last;
    while (Parser_InBlock(parser, opened))
    {
        const scanner_t item = parser->scanner;
        if (!ReadItem(&flow))
        {
            Parser_SkipItem(parser, item);
        }
    }
    EndBlock(&flow);
    LIST_FREE(&flow.bare);
    Parser_Shape(parser, start);
    return true;
}
