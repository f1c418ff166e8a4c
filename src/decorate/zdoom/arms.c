#include "decorate/zdoom/arms.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/hash.h"
#include "decorate/limits.h"
#include "vocab/actions.h"
#include "vocab/weapons.h"

#define CODEPOINTER_FRAME(name) "  " #name ": TNT1 A 0 " #name " Stop\n"

#define WARN(library, position, ...)                                           \
    Diagnostics_Add(&(library)->diagnostics, SEVERITY_WARNING, position,       \
                    __VA_ARGS__)

// The engine has no pistol that lies on the floor, so its frame is here too.
const char *Arms_BuiltInText(void)
{
    static const char text[] = "actor " CODEPOINTER_CLASS " { States {\n"
                               "  Pistol: PIST A -1 Stop\n" DOOM_WEAPON_ACTIONS(
                                   CODEPOINTER_FRAME) "} }\n";
    return Edition_Has(2) ? text : "";
}

static bool IsA(const library_t *library, const class_t *class,
                const char *ancestor)
{
    return Library_IsA(library, class, Library_Find(library, ancestor));
}

static void Label(class_t *class, const char *label, int state)
{
    if (state > NULL_STATE)
    {
        Names_Set(&class->labels, label, state);
    }
}

void Arms_AdoptStock(library_t *library)
{
    static const char *const played[] = {
        "Weapon",        "PowerupGiver",  "PowerInvulnerable", "PowerStrength",
        "PowerIronFeet", "PowerLightAmp", "PowerInvisibility"};
    if (!Edition_Has(2))
    {
        return;
    }
    for (int type = 0; type < library->classes.count; type++)
    {
        class_t *class = library->classes.items[type];
        for (int i = 0; class->unplayed && i < COUNT_OF(played); i++)
        {
            class->unplayed =
                IsA(library, class, played[i]) ? NULL : class->unplayed;
        }
        class->weapon = IsA(library, class, "Weapon");
    }
    Library_Find(library, "WeaponGiver")->weapon = false;
    Library_Find(library, "WeaponPiece")->weapon = false;
    Library_Find(library, "WeaponPiece")->unplayed = "weapon piece";

    for (int number = 0; number < WEAPON_COUNT; number++)
    {
        class_t *class = Library_Find(library, Weapon_Name(number));
        const stock_weapon_states_t *own = &library->weapon_states[number];
        Label(class, "Select", own->select);
        Label(class, "Deselect", own->deselect);
        Label(class, "Ready", own->ready);
        Label(class, "Fire", own->fire);
        Label(class, "Flash", own->flash);
        Label(class, "LightDone", library->light_done_state);
    }
    Label(Library_Find(library, "Weapon"), "LightDone",
          library->light_done_state);
    Label(Library_Find(library, "Pistol"), "Spawn",
          Library_State(library, Library_Find(library, CODEPOINTER_CLASS),
                        "Pistol", true));
}

// The setting in force of that property, or else of that flag; or NULL.
static const packed_setting_t *Setting(const library_t *library,
                                       const class_t *class,
                                       property_t property, flag_t flag)
{
    for (; class; class = Library_Parent(library, class))
    {
        for (int i = class->settings.count - 1; i >= 0; i--)
        {
            const packed_setting_t *setting = &class->settings.items[i];
            if (property == PROPERTY_COUNT
                    ? setting->flag && setting->flag->flag == flag
                    : setting->property
                          && setting->property->property == property)
            {
                return setting;
            }
        }
    }
    return NULL;
}

static const char *TextOf(const library_t *library, const class_t *class,
                          property_t property)
{
    const packed_setting_t *setting =
        Setting(library, class, property, FLAG_COUNT);
    return setting ? setting->values[0].text : NULL;
}

// The "Power" may be left off.
const class_t *Arms_Powerup(const library_t *library, const class_t *giver)
{
    const char *name = TextOf(library, giver, PROPERTY_POWERUP_TYPE);
    const class_t *class = name ? Library_Find(library, name) : NULL;
    if (name && !(class && IsA(library, class, "Powerup")))
    {
        char longer[MOST_NAME_LENGTH + 1];
        snprintf(longer, sizeof(longer), "Power%s", name);
        class = Library_Find(library, longer);
    }
    return class && IsA(library, class, "Powerup") ? class : NULL;
}

static void Remark(class_t *class, remark_kind_t kind, const char *name)
{
    const remark_t remark = {.kind = kind,
                             .support = kind == REMARK_LACK ? SUPPORT_NONE
                                                            : SUPPORT_FULL,
                             .name = name,
                             .state = NO_STATE,
                             .position = class->position};
    LIST_PUSH(&class->remarks, remark);
}

static void CheckGiver(library_t *library, class_t *class)
{
    const char *name = TextOf(library, class, PROPERTY_POWERUP_TYPE);
    const class_t *powerup = Arms_Powerup(library, class);
    if (name && !powerup)
    {
        WARN(library, class->position,
             "the Powerup.Type of '%s', '%s', is no powerup", class->name,
             name);
    }
    else if (powerup)
    {
        Remark(class, REMARK_ITEM, powerup->name);
    }
    if (powerup && powerup->unplayed)
    {
        WARN(library, class->position,
             "'%s' gives nothing: Doom has no power like %s", class->name,
             powerup->name);
    }

    const class_t *base = class;
    while (base->origin == ORIGIN_MOD)
    {
        base = Library_Parent(library, base);
    }
    const packed_setting_t *at_once =
        Setting(library, class, PROPERTY_COUNT, FLAG_AUTOACTIVATE);
    if (!class->has_heir
        && (at_once ? !at_once->on : base->origin != ORIGIN_STOCK))
    {
        WARN(library, class->position,
             "'%s' is used as it is picked up: there is no inventory bar",
             class->name);
        Remark(class, REMARK_LACK, "inventory bar");
    }
}

static bool Has(const library_t *library, const class_t *class,
                const char *label)
{
    return Library_State(library, class, label, true) > NULL_STATE;
}

// A base for other weapons may leave its states to them.
static void CheckLabels(library_t *library, class_t *class)
{
    static const char *const needed[][2] = {
        {"Ready", "nobody can have it"},
        {"Select", "it appears at once"},
        {"Deselect", "it vanishes at once"},
        {"Fire", "the fire button does nothing"}};
    static const char *const keyless[] = {"Zoom", "User1", "User2", "User3",
                                          "User4"};
    for (int i = 0; i < COUNT_OF(needed) && !class->has_heir; i++)
    {
        if (!Has(library, class, needed[i][0]))
        {
            WARN(library, class->position, "'%s' has no %s state, so %s",
                 class->name, needed[i][0], needed[i][1]);
            if (i == 0)
            {
                break;
            }
        }
    }
    for (int i = 0; i < COUNT_OF(keyless); i++)
    {
        const frame_t *frame =
            Library_Frame(library, Names_Get(&class->labels, keyless[i]));
        if (frame)
        {
            WARN(library, frame->position,
                 "no key leads to the %s state; play may differ", keyless[i]);
            Remark(class, REMARK_LACK,
                   Arena_Format(&library->arena, "%s key", keyless[i]));
        }
    }
}

// A player moves by Doom's rules, whatever his Speed.
static void CheckActions(library_t *library, class_t *class)
{
    const int action = (int)(Action_Find("A_SetSpeed") - action_words);
    for (int i = 0; i < class->state_count; i++)
    {
        const frame_t *frame = Library_Frame(library, class->first_state + i);
        if (frame->code
            && Program_Calls(&library->program, frame->code, action))
        {
            WARN(
                library, frame->position,
                "A_SetSpeed does not change a player's speed; play may differ");
            Remark(class, REMARK_LACK, "A_SetSpeed on a player");
            return;
        }
    }
}

// A name that is no class at all has had its warning.
static void CheckAmmo(library_t *library, const class_t *class)
{
    for (int i = 0; i < class->settings.count; i++)
    {
        const packed_setting_t *setting = &class->settings.items[i];
        const property_t property =
            setting->property ? setting->property->property : PROPERTY_COUNT;
        const class_t *ammo =
            property == PROPERTY_WEAPON_AMMO_TYPE
                    || property == PROPERTY_WEAPON_AMMO_TYPE_1
                    || property == PROPERTY_WEAPON_AMMO_TYPE_2
                ? Library_Find(library, setting->values[0].text)
                : NULL;
        position_t position = class->position;
        for (int j = class->remarks.count - 1; ammo && j >= 0; j--)
        {
            const remark_t *remark = &class->remarks.items[j];
            position = remark->state == NO_STATE
                               && !strcasecmp(remark->name, ammo->name)
                           ? remark->position
                           : position;
        }
        if (ammo && !IsA(library, ammo, "Ammo"))
        {
            WARN(library, position,
                 "'%s' is used as ammunition, but does not derive from Ammo",
                 ammo->name);
        }
    }
}

bool Arms_IsPlayerClass(const class_t *class)
{
    return Edition_Has(2) && class && class->origin == ORIGIN_MOD
           && class->unplayed && !strcmp(class->unplayed, PLAYER_CLASS);
}

// The last mod that has a say: the class that it names, or else its last that
// has something to give.
static const class_t *PickPlayerClass(const library_t *library)
{
    const reference_t named = library->named_player_class;
    const class_t *picked =
        named.name ? Library_Find(library, named.name) : NULL;
    const int naming_mod = picked ? named.position.source->mod : -1;
    for (int type = 0; type < library->classes.count; type++)
    {
        const class_t *class = library->classes.items[type];
        if (Arms_IsPlayerClass(class) && class->settings.count
            && class->position.source->mod > naming_mod)
        {
            picked = class;
        }
    }
    return Arms_IsPlayerClass(picked) ? picked : NULL;
}

static void NotePlayerClass(library_t *library, const class_t *class)
{
    const class_t *picked = library->player_class;
    if (picked && Library_IsA(library, picked, class))
    {
        Diagnostics_Add(&library->diagnostics, SEVERITY_NOTE, class->position,
                        "of the player class '%s', only Player.StartItem and "
                        "Player.WeaponSlot are carried out",
                        class->name);
        return;
    }
    Diagnostics_Add(&library->diagnostics, SEVERITY_NOTE, class->position,
                    "'%s' is skipped: it is a player class, and not the one "
                    "in use",
                    class->name);
}

void Arms_Link(library_t *library)
{
    if (!Edition_Has(2))
    {
        return;
    }
    library->player_class = PickPlayerClass(library);
    if (library->player_class)
    {
        library->definition_count++;
        Hash_Number(&library->shape, library->player_class->type);
    }
    for (int type = 0; type < library->classes.count; type++)
    {
        class_t *class = library->classes.items[type];
        if (Arms_IsPlayerClass(class))
        {
            NotePlayerClass(library, class);
        }
        if (class->origin != ORIGIN_MOD || class->left_out)
        {
            continue;
        }
        if (class->weapon)
        {
            CheckLabels(library, class);
            CheckActions(library, class);
            CheckAmmo(library, class);
        }
        else if (IsA(library, class, "PowerupGiver"))
        {
            CheckGiver(library, class);
        }
    }
}
