#include "woof/core/notice.h"
#include "base/ascii.h"

#include <stdarg.h>
#include <stdio.h>

#include "doomtype.h"
#include "i_printf.h"
#include "m_misc.h"

#define COLUMNS 36 // that fit across the screen in the menu's small font

// The engine has no header for it.
void M_StartMessage(char *string, void (*routine)(int), boolean input);

static void Wrap(char *text)
{
    char *line = text;
    char *space = NULL;
    for (char *at = text; *at; at++)
    {
        space = *at == ' ' ? at : space;
        if (at - line >= COLUMNS && space)
        {
            *space = '\n';
            line = space + 1;
            space = NULL;
        }
    }
}

void Notice_Show(const char *format, ...)
{
    static const char prompt[] = "\n\nPress a key.";
    static char text[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof(text) - sizeof(prompt), format, arguments);
    va_end(arguments);
    I_Printf(VB_ERROR, "%s", text);
    M_StringCopy(text, Ascii_Fold(text), sizeof(text) - sizeof(prompt));
    Wrap(text);
    M_StringConcat(text, prompt, sizeof(text));
    M_StartMessage(text, NULL, false);
}
