// Copies the library's classes and frames into the engine's mobjinfo and
// states. Stock rows are never changed, so that definitions can be switched
// off.

#include <assert.h>

#include "d_items.h"
#include "dsdhacked.h"
#include "info.h"
#include "p_mobj.h"

#include "base/fixed.h"
#include "woof/actor/actor.h"
#include "woof/load/loaded.h"
#include "woof/object/classes.h"

static const struct
{
    const char *label;
    size_t offset;
} row_labels[] = {
    {"Spawn", offsetof(mobjinfo_t, spawnstate)},
    {"See", offsetof(mobjinfo_t, seestate)},
    {"Pain", offsetof(mobjinfo_t, painstate)},
    {"Melee", offsetof(mobjinfo_t, meleestate)},
    {"Missile", offsetof(mobjinfo_t, missilestate)},
    {"Death", offsetof(mobjinfo_t, deathstate)},
    {"XDeath", offsetof(mobjinfo_t, xdeathstate)},
    {"Raise", offsetof(mobjinfo_t, raisestate)},
};

// ZDoom's labels for states that the engine enters by number.
static const struct
{
    int type;
    const char *label;
    int state;
} fixed_labels[] = {
    {MT_VILE, "Heal", S_VILE_HEAL1},
    {MT_PUFF, "Melee", S_PUFF3},
    {MT_ROCKET, "BrainExplode", S_BRAINEXPLODE1},
};

// New types whose blood is still their stock ancestor's.
static LIST(int) blood_heirs;

static int *RowState(mobjinfo_t *row, int index)
{
    return (int *)((char *)row + row_labels[index].offset);
}

static void LabelStock(class_t *class, int stock_states)
{
    for (int i = 0; i < COUNT_OF(row_labels); i++)
    {
        const int state = *RowState(&mobjinfo[class->type], i);
        if (state > S_NULL && state < stock_states)
        {
            Names_Set(&class->labels, row_labels[i].label, state);
        }
    }
}

void Tables_NameStock(library_t *library)
{
    for (int type = 0; type < library->host.stock_types; type++)
    {
        const mobjinfo_t *row = &mobjinfo[type];
        const bool used = row->spawnstate || row->doomednum > 0;
        if (type >= NUMMOBJTYPES && used)
        {
            Library_AddDehackedThing(library, type, row->flags & MF_COUNTKILL);
        }
        if (type < NUMMOBJTYPES || used)
        {
            LabelStock(library->classes.items[type],
                       library->host.stock_states);
        }
    }
    for (int i = 0; i < NUMWEAPONS; i++)
    {
        const weaponinfo_t *row = &weaponinfo[i];
        library->weapon_states[i] = (stock_weapon_states_t){
            row->upstate, row->downstate, row->readystate, row->atkstate,
            row->flashstate};
    }
    library->light_done_state = S_LIGHTDONE;
    for (int i = 0; i < COUNT_OF(fixed_labels); i++)
    {
        Names_Set(&library->classes.items[fixed_labels[i].type]->labels,
                  fixed_labels[i].label, fixed_labels[i].state);
    }
}

static void InstallState(int index, const frame_t *frame)
{
    assert(index < num_states && frame->next < num_states);
    state_t *state = &states[index];
    state->sprite = frame->sprite[0] ? Sprites_Number(frame->sprite) : SPR_TNT1;
    state->frame =
        Int_Max(frame->picture, 0) | (frame->bright ? FF_FULLBRIGHT : 0);
    state->tics = frame->tics;
    state->nextstate = frame->next;
    state->flags = frame->fast ? STATEF_SKILL5FAST : 0;
    if (frame->code)
    {
        Actor_SetAction(index, frame->code, frame->no_delay);
    }
}

static void InstallLabels(int type)
{
    mobjinfo_t *row = &mobjinfo[type];
    for (int i = 0; i < COUNT_OF(row_labels); i++)
    {
        *RowState(row, i) = Int_Max(Class_State(type, row_labels[i].label), 0);
    }
    if (row->spawnstate == S_NULL)
    {
        row->spawnstate = Class_State(loaded.library->actor_type, "Null");
    }
}

// Editor numbers stay in the library, where they can be switched off.
static void InstallClass(const class_t *class)
{
    mobjinfo_t *row = &mobjinfo[class->type];
    if (class->parent != NO_TYPE)
    {
        *row = mobjinfo[class->parent];
    }
    row->doomednum = NO_EDITOR_NUMBER;
    InstallLabels(class->type);

    setting_t *settings =
        Memory_Allocate(class->settings.count + 1, sizeof(*settings));
    for (int i = 0; i < class->settings.count; i++)
    {
        settings[i] = Setting_Unpack(&class->settings.items[i]);
    }
    Actor_Define(class->type, class->parent, settings, class->settings.count);
    free(settings);

    const int ancestor = Class_StockAncestor(class->type);
    if (ancestor != NO_TYPE && row->bloodcolor == mobjinfo[ancestor].bloodcolor)
    {
        LIST_PUSH(&blood_heirs, class->type);
    }
}

// The engine grows a table by its argument, if that is no less than its size.
void Tables_Install(const library_t *library)
{
    dsdh_EnsureMobjInfoCapacity(Int_Max(library->drafts.count, num_mobj_types));
    dsdh_EnsureStatesCapacity(Int_Max(library->frames.count, num_states));
    Actor_Load(&library->program);

    for (int i = 0; i < library->frames.count; i++)
    {
        const frame_t *frame = &library->frames.items[i];
        if (!Loaded_Class(frame->owner)->left_out)
        {
            InstallState(library->host.stock_states + i, frame);
        }
    }
    for (int i = 0; i < library->order.count; i++)
    {
        const class_t *class = Loaded_Class(library->order.items[i]);
        if (!class->left_out)
        {
            InstallClass(class);
        }
    }
}

// The engine gives these to stock types later, and blood at any time.
void Tables_InheritLooks(void)
{
    for (int i = 0; i < blood_heirs.count; i++)
    {
        const int type = blood_heirs.items[i];
        mobjinfo[type].bloodcolor =
            mobjinfo[Class_StockAncestor(type)].bloodcolor;
    }
    for (int type = loaded.first_new_type; type < num_mobj_types; type++)
    {
        const int ancestor = Class_StockAncestor(type);
        mobjinfo_t *row = &mobjinfo[type];
        if (ancestor != NO_TYPE && !row->obituary && !row->obituary_melee)
        {
            row->obituary = mobjinfo[ancestor].obituary;
            row->obituary_melee = mobjinfo[ancestor].obituary_melee;
        }
    }
}
