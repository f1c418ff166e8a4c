#include "woof/core/print.h"

#include "doomdef.h"
#include "doomstat.h"

#include "woof/core/lifecycle.h"

#define USUAL_SECONDS FIX(3)

static const char *shown;
static int shown_until; // level time, in tics

static void Clear(void)
{
    shown = NULL;
}

void Print_Start(void)
{
    static const lifecycle_t part = {.level_starting = Clear};
    Lifecycle_Join(&part);
}

void Print_Show(const char *text, fix_t seconds)
{
    shown = text;
    shown_until =
        leveltime + Fix_Mul(seconds > 0 ? seconds : USUAL_SECONDS, TICRATE);
}

const char *Print_Text(void)
{
    return shown && leveltime <= shown_until ? shown : "";
}
