// KEYCONF, of which only the player class and the weapon slots are read.

#include "decorate/parse/parser.h"

#define LAST_SLOT 9

// Takes the next word of the line, or gives NULL.
static const char *ReadWord(parser_t *parser)
{
    const token_t token = Parser_Peek(parser, SCAN_RAW);
    return token.starts_line || token.kind == TOKEN_END
               ? NULL
               : Parser_Text(parser, Parser_Next(parser, SCAN_RAW));
}

static void ReadSlot(parser_t *parser, token_t command)
{
    const char *number = ReadWord(parser);
    if (!number || *number < '0' || *number > '0' + LAST_SLOT || number[1])
    {
        PARSER_WARNING(parser, command.position,
                       "a slot is from 0 to 9, so this line is passed over");
        return;
    }
    slot_command_t entry = {.slot = *number - '0',
                            .unless_slotted =
                                Token_Is(command, "addslotdefault")};
    if (Token_Is(command, "setslot"))
    {
        LIST_PUSH(&parser->library->slot_commands, entry);
    }
    while ((entry.weapon = ReadWord(parser)))
    {
        LIST_PUSH(&parser->library->slot_commands, entry);
    }
}

void Keyconf_Read(parser_t *parser)
{
    bool named = false;
    for (scanner_t start = parser->scanner;; start = parser->scanner)
    {
        const token_t token = Parser_Next(parser, SCAN_RAW);
        if (token.kind == TOKEN_END)
        {
            return;
        }
        if (Token_Is(token, "addplayerclass") && !named)
        {
            named = true;
            parser->library->named_player_class =
                (reference_t){ReadWord(parser), token.position};
        }
        else if (Token_Is(token, "setslot") || Token_Is(token, "addslot")
                 || Token_Is(token, "addslotdefault"))
        {
            ReadSlot(parser, token);
            Parser_Shape(parser, start);
        }
    }
}
