#include "woof/remote/probe.h"

#include "d_player.h"
#include "doomdata.h"
#include "doomstat.h"
#include "info.h"
#include "m_argv.h"
#include "m_bbox.h"
#include "p_map.h"
#include "p_maputl.h"
#include "p_setup.h"
#include "p_spec.h"
#include "r_defs.h"
#include "r_main.h"
#include "r_state.h"
#include "w_wad.h"

#include "mind/posture.h"
#include "vocab/weapons.h"
#include "woof/actor/hands/hands.h"
#include "woof/actor/weapons/arsenal.h"
#include "woof/actor/weapons/owning.h"
#include "woof/level/specials.h"
#include "woof/object/definitions.h"
#include "woof/object/flags.h"
#include "woof/object/sense_table.h"
#include "woof/remote/controls.h"
#include "woof/remote/inspect.h"
#include "woof/stealth/monsters.h"
#include "woof/view/peek.h"

#define LAST_NUMBERED_SPECIAL 269
#define KEY_COLOURS 3
#define GUN_HEIGHT FIX(36)

#define IS_IN(special, ranges) IsIn(special, ranges, COUNT_OF(ranges))

// Each range is a first and a last special.
static const int used[][2] = {
    {1, 1},     {7, 7},     {9, 9},     {11, 11},   {14, 15},   {18, 18},
    {20, 21},   {23, 23},   {26, 29},   {31, 34},   {41, 43},   {45, 45},
    {49, 51},   {55, 55},   {60, 71},   {78, 78},   {99, 99},   {101, 103},
    {111, 118}, {122, 123}, {127, 127}, {131, 140}, {158, 196}, {203, 206},
    {209, 211}, {221, 222}, {229, 230}, {233, 234}, {237, 238}, {241, 241},
    {258, 259}};
static const int shot[][2] = {{24, 24}, {46, 47}, {197, 198}};
static const int exits[][2] = {{11, 11}, {51, 52}, {124, 124}, {197, 198}};

// Blue, yellow and red, as card_t has them.
static const int locked[KEY_COLOURS][4] = {
    {26, 32, 99, 133}, {27, 34, 136, 137}, {28, 33, 134, 135}};
static const spritenum_t key_sprites[NUMCARDS] = {SPR_BKEY, SPR_YKEY, SPR_RKEY,
                                                  SPR_BSKU, SPR_YSKU, SPR_RSKU};

static player_t *Player(void)
{
    return &players[consoleplayer];
}

static bool IsIn(int special, const int (*ranges)[2], int count)
{
    for (int i = 0; i < count; i++)
    {
        if (special >= ranges[i][0] && special <= ranges[i][1])
        {
            return true;
        }
    }
    return false;
}

static bool IsLocked(const line_t *line)
{
    for (int colour = 0; colour < KEY_COLOURS; colour++)
    {
        for (int i = 0; i < COUNT_OF(locked[colour]); i++)
        {
            if (line->special == locked[colour][i])
            {
                return !Player()->cards[colour]
                       && !Player()->cards[colour + KEY_COLOURS];
            }
        }
    }
    return false;
}

static trigger_kind_t KindOf(const line_t *line)
{
    if (line->special >= GenCrusherBase)
    {
        static const trigger_kind_t kinds[] = {TRIGGER_CROSS, TRIGGER_USE,
                                               TRIGGER_SHOOT, TRIGGER_USE};
        return kinds[((line->special & TriggerType) >> TriggerTypeShift) / 2];
    }
    return IS_IN(line->special, used)   ? TRIGGER_USE
           : IS_IN(line->special, shot) ? TRIGGER_SHOOT
                                        : TRIGGER_CROSS;
}

static const sector_t *SectorMovedBy(const line_t *line)
{
    if (Special_IsManual(line))
    {
        return line->backsector;
    }
    const int first = line->tag && Special_MovesSector(line)
                          ? P_FindSectorFromLineTag(line, -1)
                          : -1;
    return first < 0 ? NULL : &sectors[first];
}

trigger_list_t Probe_Triggers(void)
{
    trigger_list_t triggers = {0};
    for (const line_t *line = lines; line < lines + numlines; line++)
    {
        if (line->special <= 0 || IsLocked(line)
            || (line->special > LAST_NUMBERED_SPECIAL
                && line->special < GenCrusherBase)
            || Special_TeleportsMonstersOnly(line))
        {
            continue;
        }
        trigger_t trigger = {.kind = KindOf(line),
                             .line = (int)(line - lines),
                             .special = line->special,
                             .tag = line->tag,
                             .exits = IS_IN(line->special, exits),
                             .teleports =
                                 Special_Teleport(line) != TELEPORT_NONE,
                             .manual = Special_IsManual(line),
                             .sector = NO_SECTOR};
        const sector_t *sector = SectorMovedBy(line);
        if (sector)
        {
            trigger.sector = (int)(sector - sectors);
            trigger.sector_place = (vec3_t){
                sector->soundorg.x, sector->soundorg.y, sector->floorheight};
        }
        if (trigger.kind != TRIGGER_CROSS || sector || trigger.exits
            || trigger.teleports)
        {
            LIST_PUSH(&triggers, trigger);
        }
    }
    return triggers;
}

place_list_t Probe_Keys(void)
{
    place_list_t keys = {0};
    for (mobj_t *mobj = Inspect_Next(NULL); mobj; mobj = Inspect_Next(mobj))
    {
        for (int card = 0; card < NUMCARDS; card++)
        {
            if (mobj->flags & MF_SPECIAL && mobj->sprite == key_sprites[card]
                && !Player()->cards[card])
            {
                LIST_PUSH(&keys, Body_Place(mobj));
            }
        }
    }
    return keys;
}

lamp_facts_list_t Probe_Lamps(void)
{
    lamp_facts_list_t lamps = {0};
    for (mobj_t *mobj = Inspect_Next(NULL); mobj; mobj = Inspect_Next(mobj))
    {
        if (!Hands_On() || !Body_IsActive(mobj))
        {
            continue;
        }
        const bool flame = SenseTable_Value(mobj->type, DOUSABLE);
        if (flame
            || (SenseTable_Value(mobj->type, LIGHT_EMIT)
                && mobj->flags & MF_SHOOTABLE && !Body_IsMonster(mobj)))
        {
            LIST_PUSH(&lamps, (lamp_facts_t){Body_Place(mobj), !flame});
        }
    }
    return lamps;
}

static void AddModImplements(int type, implement_list_t *implements)
{
    for (fire_mode_t mode = FIRE_PRIMARY; mode <= FIRE_ALTERNATE; mode++)
    {
        if (Weapons_HasAmmo(Player(), type, mode)
            && Class_State(type, mode == FIRE_PRIMARY ? "Fire" : "AltFire") > 0)
        {
            const int loudness = Arsenal_Weapon(type)->loudness;
            LIST_PUSH(
                implements,
                (implement_t){Class_Name(type), mode == FIRE_ALTERNATE,
                              Flags_ClassHas(type, FLAG_MELEEWEAPON),
                              loudness == UNSET ? FULL_LOUDNESS : loudness});
        }
    }
}

implement_list_t Probe_Implements(void)
{
    implement_list_t implements = {0};
    for (int i = 0; Arsenal_On() && i < arsenal.weapons.count; i++)
    {
        const int type = arsenal.weapons.items[i];
        // The fist and the pistol follow, with their own loudness.
        if (Inspect_IsModWeapon(type) && Weapon_Find(Class_Name(type)) < 0
            && Weapons_Owns(Player(), type))
        {
            AddModImplements(type, &implements);
        }
    }
    for (int weapon = wp_fist; weapon <= wp_pistol; weapon++)
    {
        if (Player()->weaponowned[weapon]
            && (weapon == wp_fist || Player()->ammo[am_clip] > 0))
        {
            LIST_PUSH(&implements,
                      (implement_t){Weapon_Name(weapon), false,
                                    weapon == wp_fist,
                                    Definitions_Acoustics()->value[weapon]});
        }
    }
    return implements;
}

int Probe_KeysHeld(void)
{
    int count = 0;
    for (int card = 0; card < NUMCARDS; card++)
    {
        count += Player()->cards[card];
    }
    return count;
}

bool Probe_CanUnplug(const mobj_t *guard)
{
    return Using_WouldTurnOff(guard);
}

static mind_t StockMind(mobj_t *mobj)
{
    static senses_t none;
    static mind_t blank;
    if (!blank.senses)
    {
        Senses_Complete(&none);
        Mind_Init(&blank, &none, 0, (random_t){0});
    }
    mind_t mind = blank;
    mind.self.figure =
        (figure_t){mobj, Body_Place(mobj), mobj->radius, mobj->height};
    mind.self.facing = mobj->angle;
    return mind;
}

void Probe_Guards(guard_list_t *guards)
{
    guards->count = 0;
    Monsters_Welcome();
    for (mobj_t *mobj = Inspect_Next(NULL); mobj; mobj = Inspect_Next(mobj))
    {
        // A camera may have senses though it cannot be shot.
        const bool senses =
            mobj->monster && mobj->health > 0 && !(mobj->flags & MF_FRIEND);
        if ((senses || Peek_IsHostile(mobj)) && Body_IsActive(mobj))
        {
            const monster_t *monster = Monster_Of(mobj);
            LIST_PUSH(guards, monster ? monster->mind : StockMind(mobj));
        }
    }
}

// The engine's iterators take no context.
static fixed_t square[4];
static headroom_t opening;
static int first_line;
static fixed_t shot_height, shot_share;

// As PIT_CheckLine. P_CheckPosition itself would also touch things.
static boolean NarrowOpening(line_t *line)
{
    if (line->backsector && square[BOXRIGHT] > line->bbox[BOXLEFT]
        && square[BOXLEFT] < line->bbox[BOXRIGHT]
        && square[BOXTOP] > line->bbox[BOXBOTTOM]
        && square[BOXBOTTOM] < line->bbox[BOXTOP]
        && P_BoxOnLineSide(square, line) == -1)
    {
        P_LineOpening(line);
        opening.floor = MAX(opening.floor, openbottom);
        opening.ceiling = MIN(opening.ceiling, opentop);
    }
    return true;
}

static int Block(fixed_t coordinate, fixed_t origin)
{
    return (int)(((int64_t)coordinate - origin) >> MAPBLOCKSHIFT);
}

headroom_t Probe_Opening(vec2_t place, fix_t radius)
{
    const sector_t *sector = R_PointInSubsector(place.x, place.y)->sector;
    opening = (headroom_t){sector->floorheight, sector->ceilingheight};
    square[BOXLEFT] = Fix_Saturate((int64_t)place.x - radius);
    square[BOXRIGHT] = Fix_Saturate((int64_t)place.x + radius);
    square[BOXBOTTOM] = Fix_Saturate((int64_t)place.y - radius);
    square[BOXTOP] = Fix_Saturate((int64_t)place.y + radius);
    validcount++;
    for (int x = Block(square[BOXLEFT], bmaporgx);
         x <= Block(square[BOXRIGHT], bmaporgx); x++)
    {
        for (int y = Block(square[BOXBOTTOM], bmaporgy);
             y <= Block(square[BOXTOP], bmaporgy); y++)
        {
            P_BlockLinesIterator(x, y, NarrowOpening);
        }
    }
    return opening;
}

// As PTR_UseTraverse.
static boolean PassesLine(intercept_t *intercept)
{
    P_LineOpening(intercept->d.line);
    if (intercept->d.line->special || openrange <= 0)
    {
        first_line = (int)(intercept->d.line - lines);
    }
    return first_line == MAP_NONE;
}

int Probe_FirstLine(vec2_t from, vec2_t to)
{
    first_line = MAP_NONE;
    P_PathTraverse(from.x, from.y, to.x, to.y, PT_ADDLINES, PassesLine);
    return first_line;
}

static boolean PassesShot(intercept_t *intercept)
{
    P_LineOpening(intercept->d.line);
    if (openrange > 0 && openbottom < shot_height && opentop > shot_height)
    {
        return true;
    }
    shot_share = intercept->frac;
    return false;
}

vec2_t Probe_Impact(vec2_t from, vec2_t to)
{
    shot_height = Probe_Opening(from, 0).floor + GUN_HEIGHT;
    shot_share = FIX_ONE;
    P_PathTraverse(from.x, from.y, to.x, to.y, PT_ADDLINES, PassesShot);
    return Vec2_Moved(Vec2_Between(from, to, shot_share, FIX_ONE),
                      Vec2_Bearing(to, from), FIX(4));
}

bool Probe_InSight(mobj_t *looker, vec3_t feet)
{
    static mobj_t figure;
    figure.x = feet.x;
    figure.y = feet.y;
    figure.z = feet.z;
    figure.height = Player()->mo->height;
    figure.subsector = R_PointInSubsector(feet.x, feet.y);
    return P_CheckSight(looker, &figure);
}

int Probe_Thrust(void)
{
    const body_facts_t body = Inspect_Body(Player()->mo);
    return Fix_Round(Posture_Limit(&(posture_t){.depth = body.crouching},
                                   body.carrying,
                                   (vec2_t){FIX(CONTROLS_RUN), 0})
                         .x);
}

bool Probe_Hurts(int sector)
{
    static const int harmful[][2] = {{4, 5}, {7, 7}, {11, 11}, {16, 16}};
    const int special = sectors[sector].special;
    return IS_IN(special, harmful) || special & (DAMAGE_MASK | DEATH_MASK);
}

int Probe_StepLoudness(int sector, int kind)
{
    const acoustics_t *acoustics = Definitions_Acoustics();
    const int flat = firstflat + sectors[sector].floorpic;
    const int percent =
        flat >= 0 && flat < numlumps
            ? Acoustics_FlatPercent(acoustics, lumpinfo[flat].name)
            : 100;
    return acoustics->value[kind] * percent / 100;
}

void Probe_Vanish(void)
{
    Player()->cheats |= CF_NOTARGET | CF_GODMODE;
    Player()->mo->flags &= ~(MF_SOLID | MF_SHOOTABLE | MF_PICKUP);
}

int Probe_EngineOptions(const char *const **words)
{
    *words = (const char *const *)myargv + 1;
    return myargc - 1;
}
