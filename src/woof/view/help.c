// The help screen of a stealth game: the keys as they are bound, and what the
// HUD's signs mean.

#include "m_input.h"
#include "w_wad.h"

#include "woof/object/definitions.h"
#include "woof/object/sense_table.h"
#include "woof/view/draw/lettering.h"
#include "woof/view/hooks.h"
#include "woof/view/hud/alarm.h"
#include "woof/view/keys.h"

// In pixels of the font.
#define PAGE_WIDTH 308
#define PAGE_HEIGHT 192
#define KEY_WIDTH 62
#define GAP 5
#define KEY_PITCH 12
#define SIGN_PITCH 15
#define SIGN_WIDTH 22

#define KEY_ROWS 8

static const struct
{
    const char *keys, *deed;
} controls[] = {
    {"{forward}{left}{back}{right}", "Move"},
    {"{sneak}", "Sneak, while held"},
    {"{crouch}", "Crouch, or stand"},
    {"{run}", "Run or walk, held"},
    {"{autorun}", "Always run"},
    {"{use}", "Use, lift or douse"},
    {"{map}", "Map"},
    {"{objectives}", "Briefing"},

    {"{fire}", "Attack"},
    {"{altfire}", "Second attack"},
    {"{reload}", "Reload"},
    {"{weapon1} to {weapon9}", "Choose a weapon"},
    {"{nextweapon}", "Next weapon"},
    {"{quicksave}", "Quick save"},
    {"{quickload}", "Quick load"},
    {"{menu}", "Menu"},
};

static const char *const alarms[ALARM_COUNT] = {
    [ALARM_NOTICING] = "He is making you out. Get into the dark.",
    [ALARM_SUSPICIOUS] = "He saw or heard something, and may come to look.",
    [ALARM_SEARCHING] = "He is searching. Stay hidden, and he gives up.",
    [ALARM_FIGHTING] = "He has seen you. Break his line of sight."};

// A mod's own picture is left to do the job.
bool ES_HasHelp(void)
{
    const int lump = MAX(W_CheckNumForName("HELP"), W_CheckNumForName("HELP1"));
    return Definitions_Loaded() && SenseTable_HasAny()
           && (lump < 0 || W_IsIWADLump(lump));
}

// Keys that are too wide for their column push the words along.
static void DrawControl(pen_t pen, screen_point_t at, int index)
{
    char keys[KEYED_TEXT_SIZE];
    Keys_Spell(keys, controls[index].keys);
    const int width = Lettering_Width(pen, keys);
    at.x += MAX(0, KEY_WIDTH * pen.scale - width);
    Lettering_Write(pen, at, keys);
    at.x += width + GAP * pen.scale;
    Lettering_Write(pen, at, controls[index].deed);
}

static void DrawSign(pen_t pen, screen_point_t *at, emblem_t emblem,
                     const char *meaning)
{
    Icon_Draw(emblem.icon,
              (screen_point_t){at->x + SIGN_WIDTH / 2 * pen.scale,
                               at->y + 3 * pen.scale},
              (icon_style_t){emblem.ink, TONE_FULL, pen.scale});
    Lettering_Write(
        pen, (screen_point_t){at->x + (SIGN_WIDTH + GAP) * pen.scale, at->y},
        meaning);
    at->y += SIGN_PITCH * pen.scale;
}

bool ES_DrawHelp(void)
{
    if (!ES_HasHelp())
    {
        return false;
    }
    const screen_box_t screen = Canvas_Page(PAGE_WIDTH, 0);
    pen_t pen = Lettering_Pen(TYPE_FINE, INK_PARCHMENT);
    pen.scale = MAX(Canvas_Dots(1), 1);
    const int width = PAGE_WIDTH * pen.scale;
    screen_point_t at = {screen.x + (screen.width - width) / 2,
                         (screen.height - PAGE_HEIGHT * pen.scale) / 2
                             + GAP * pen.scale};
    for (int i = 0; i < COUNT_OF(controls); i++)
    {
        DrawControl(
            pen,
            (screen_point_t){at.x + i / KEY_ROWS * width / 2,
                             at.y + i % KEY_ROWS * KEY_PITCH * pen.scale},
            i);
    }
    at.y += (KEY_ROWS * KEY_PITCH + GAP) * pen.scale;
    Canvas_Fill((screen_box_t){at.x, at.y, width, MAX(pen.scale / 2, 1)},
                Ink_Tone(INK_BRONZE, TONE_FULL / 2));
    at.y += 2 * GAP * pen.scale;
    at.x += 2 * GAP * pen.scale;
    DrawSign(pen, &at, (emblem_t){ICON_JEWEL, INK_YELLOW},
             "The brighter the gem, the farther off you are seen.");
    for (alarm_t alarm = ALARM_NOTICING; alarm < ALARM_COUNT; alarm++)
    {
        DrawSign(pen, &at, Alarm_Emblem(alarm), alarms[alarm]);
    }
    return true;
}
