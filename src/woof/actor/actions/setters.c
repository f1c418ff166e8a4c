// Changing an actor's flags, values and looks.

#include "p_pspr.h"
#include "r_state.h"
#include "woof/actor/actions/bindings.h"
#include "woof/actor/actions/pointers.h"
#include "woof/actor/touch.h"
#include "woof/actor/weapons/wielding.h"
#include "woof/object/flags.h"
#include "woof/stealth/overrides.h"

#define OFF 0x10000 // in a variant: clears the flag

static void ChangeFlag(call_t *call)
{
    const flag_word_t *word = Flag_Find(Arg_Text(call, 0));
    if (word && word->flag != FLAG_COUNT)
    {
        Flags_Set(call->self, word->flag, Arg_Bool(call, 1));
    }
    const sense_word_t *sense = word ? NULL : Sense_FindFlag(Arg_Text(call, 0));
    if (sense)
    {
        Overrides_Set(call->self, sense, Arg_Bool(call, 1));
    }
}

static void Switch(call_t *call)
{
    Flags_Set(call->self, call->variant & ~OFF, !(call->variant & OFF));
}

static void SetShootable(call_t *call)
{
    Flags_Set(call->self, FLAG_SHOOTABLE, call->variant);
    Flags_Set(call->self, FLAG_NONSHOOTABLE, !call->variant);
}

static void SetShield(call_t *call)
{
    Flags_Set(call->self, FLAG_REFLECTIVE, call->variant);
    Flags_Set(call->self, FLAG_INVULNERABLE, call->variant);
}

static void SetFriendly(call_t *call)
{
    Flags_Set(call->self, FLAG_FRIENDLY, Arg_Bool(call, 0));
}

static void SetUnlessKept(const call_t *call, int index, flag_t flag)
{
    if (Arg_Int(call, index) != ZD_FLAG_NO_CHANGE)
    {
        Flags_Set(call->self, flag, Arg_Bool(call, index));
    }
}

static void ChangeLinkFlags(call_t *call)
{
    SetUnlessKept(call, 0, FLAG_NOBLOCKMAP);
    SetUnlessKept(call, 1, FLAG_NOSECTOR);
}

static void ChangeCountFlags(call_t *call)
{
    SetUnlessKept(call, 0, FLAG_COUNTKILL);
    SetUnlessKept(call, 1, FLAG_COUNTITEM);
}

static void Gravity(call_t *call)
{
    Flags_Set(call->self, FLAG_NOGRAVITY, false);
    Values_Edit(call->self)->gravity = call->variant;
}

// The value is the first argument, and whose it is the last, if there are more.
static void SetVariable(call_t *call)
{
    mobj_t *mobj = Pointer_Real(
        call->self, call->count > 1 ? Arg_Int(call, call->count - 1) : 0);
    if (mobj)
    {
        Variable_Write(mobj, (place_t){.which = call->variant},
                       call->values[0]);
    }
}

static void SetTics(call_t *call)
{
    *Wielder_Tics(call) = (int)Int_Max(Arg_Int(call, 0), -1);
}

static void SetGravity(call_t *call)
{
    const fix_t gravity = Arg_Fixed(call, 0);
    Values_Edit(call->self)->gravity = Corrected(CORRECT_ODD_ARGUMENTS)
                                           ? Int_Clamp(gravity, 0, FIX(10))
                                           : gravity;
}

static void SetChaseThreshold(call_t *call)
{
    call->variant =
        Arg_Bool(call, 1) ? VARIABLE_DEF_THRESHOLD : VARIABLE_THRESHOLD;
    SetVariable(call);
}

static void SetHealth(call_t *call)
{
    mobj_t *mobj = Pointer_Real(call->self, Arg_Int(call, 1));
    if (mobj)
    {
        Actor_SetHealth(mobj, Int_Max(Arg_Int(call, 0), 1));
    }
}

static void ResetHealth(call_t *call)
{
    mobj_t *mobj = Pointer_Real(call->self, Arg_Int(call, 0));
    if (mobj && mobj->health > 0)
    {
        Actor_SetHealth(mobj, mobj->info->spawnhealth);
    }
}

static void SetSize(call_t *call)
{
    mobj_t *self = call->self;
    const fix_t radius = self->radius;
    const fix_t height = self->height;
    self->radius = Arg_Fixed(call, 0) < 0
                       ? radius
                       : Int_Min(Arg_Fixed(call, 0), LARGEST_BODY);
    self->height = Arg_Fixed(call, 1) < 0
                       ? height
                       : Int_Min(Arg_Fixed(call, 1), LARGEST_BODY);
    const bool fits =
        !Arg_Bool(call, 2) || Body_HasRoom(self, Body_Place(self));
    self->radius = fits ? self->radius : radius;
    self->height = fits ? self->height : height;
    Body_Relocate(self, Body_Place(self));
    Call_Return(call, fits);
}

static void SetSpecies(call_t *call)
{
    mobj_t *mobj = Pointer_Real(call->self, Arg_Int(call, 1));
    if (mobj)
    {
        Values_Edit(mobj)->species =
            Arg_Bool(call, 0) ? Arg_Int(call, 0)
                              : Traits_Of(mobj->type)->initial.species;
    }
}

static void SetDamageType(call_t *call)
{
    Values_Edit(call->self)->damage_type = Arg_Int(call, 0);
}

static void SetArg(call_t *call)
{
    const int index = Arg_Int(call, 0);
    if (index >= 0 && index < ARG_COUNT)
    {
        Values_Edit(call->self)->args[index] = Arg_Int(call, 1);
    }
}

static void SetUserVariable(call_t *call)
{
    const place_t place = {true, Arg_Int(call, 0),
                           call->count > 2 ? Arg_Int(call, 1) : 0};
    Variable_Write(call->self, place, call->values[call->count - 1]);
}

static void SetScale(call_t *call)
{
    mobj_t *mobj = Pointer_Real(call->self, Arg_Int(call, 2));
    if (mobj)
    {
        values_t *values = Values_Edit(mobj);
        values->scale_x = Arg_Fixed(call, 0);
        values->scale_y =
            Arg_Fixed(call, Arg_Bool(call, 1) || Arg_Bool(call, 3));
    }
}

static void SetStyle(mobj_t *mobj, fix_t alpha, int style)
{
    Values_Edit(mobj)->alpha = Int_Clamp(alpha, 0, FIX_ONE);
    Values_Edit(mobj)->style = style;
}

static void SetTranslucent(call_t *call)
{
    const int mode = Arg_Int(call, 1);
    SetStyle(call->self, Arg_Fixed(call, 0),
             mode == 0   ? ZD_STYLE_TRANSLUCENT
             : mode == 2 ? ZD_STYLE_FUZZY
                         : ZD_STYLE_ADD);
}

static void SetRenderStyle(call_t *call)
{
    SetStyle(call->self, Arg_Fixed(call, 0),
             Int_Clamp(Arg_Int(call, 1), 0, ZD_STYLE_ADDSHADED));
}

static void SetShadow(call_t *call)
{
    Flags_Set(call->self, FLAG_SHADOW, call->variant);
    SetStyle(call->self, call->variant ? FIX(4) / 10 : FIX_ONE,
             call->variant ? ZD_STYLE_TRANSLUCENT : ZD_STYLE_NORMAL);
}

void Action_Vanish(mobj_t *mobj)
{
    if (!mobj->player)
    {
        Flags_Set(mobj, FLAG_COUNTKILL, false);
        P_RemoveMobj(mobj);
    }
}

static void FadeTo(mobj_t *mobj, int64_t alpha, bool arrived, int options)
{
    values_t *values = Values_Edit(mobj);
    values->alpha = options & ZD_FTF_CLAMP ? Int_Clamp(alpha, 0, FIX_ONE)
                                           : Fix_Saturate(alpha);
    values->style =
        values->style == ZD_STYLE_STENCIL ? ZD_STYLE_TRANSLUCENTSTENCIL
        : values->style == ZD_STYLE_NORMAL || values->style == STYLE_STOCK
            ? ZD_STYLE_TRANSLUCENT
            : values->style;
    if (arrived && options & ZD_FTF_REMOVE)
    {
        Action_Vanish(mobj);
    }
}

// The variant is the sign of the change.
static void Fade(call_t *call)
{
    const int64_t step =
        Arg_Bool(call, 0) ? Arg_Fixed(call, 0) : (FIX_ONE + 9) / 10;
    const int64_t alpha = Values_Of(call->self)->alpha + call->variant * step;
    FadeTo(call->self, alpha, call->variant < 0 ? alpha <= 0 : alpha >= FIX_ONE,
           Arg_Int(call, 1));
}

static void FadeToward(call_t *call)
{
    const int64_t now = Values_Of(call->self)->alpha;
    const int64_t step = Int_Abs(Arg_Fixed(call, 1));
    const int64_t alpha = Int_Clamp(Arg_Fixed(call, 0), now - step, now + step);
    FadeTo(call->self, alpha, alpha == Arg_Fixed(call, 0), Arg_Int(call, 2));
}

static void CopySpriteFrame(call_t *call)
{
    const mobj_t *from = Pointer_Real(call->self, Arg_Int(call, 0));
    mobj_t *to = Pointer_Real(call->self, Arg_Int(call, 1));
    if (!from || !to)
    {
        return;
    }
    const int sprite =
        (Arg_Int(call, 2) & ZD_CPSF_NOSPRITE ? to : from)->sprite;
    const int frame = (Arg_Int(call, 2) & ZD_CPSF_NOFRAME ? to : from)->frame;
    if ((frame & FF_FRAMEMASK) < sprites[sprite].numframes)
    {
        to->sprite = sprite;
        to->frame = frame;
        Call_Return(call, true);
    }
}

const binding_t setter_bindings[] = {
    BIND(A_ChangeFlag, ChangeFlag),
    BIND(A_ChangeLinkFlags, ChangeLinkFlags),
    BIND(A_ChangeCountFlags, ChangeCountFlags),
    BIND_AS(A_SetSolid, Switch, FLAG_SOLID),
    BIND_AS(A_UnsetSolid, Switch, FLAG_SOLID | OFF),
    BIND_AS(A_SetFloat, Switch, FLAG_FLOAT),
    BIND_AS(A_UnsetFloat, Switch, FLAG_FLOAT | OFF),
    BIND_AS(A_SetShootable, SetShootable, true),
    BIND_AS(A_UnSetShootable, SetShootable, false),
    BIND_AS(A_SetInvulnerable, Switch, FLAG_INVULNERABLE),
    BIND_AS(A_UnSetInvulnerable, Switch, FLAG_INVULNERABLE | OFF),
    BIND_AS(A_SetReflective, Switch, FLAG_REFLECTIVE),
    BIND_AS(A_UnSetReflective, Switch, FLAG_REFLECTIVE | OFF),
    BIND_AS(A_SetReflectiveInvulnerable, SetShield, true),
    BIND_AS(A_UnSetReflectiveInvulnerable, SetShield, false),
    BIND_AS(A_HideThing, Switch, FLAG_INVISIBLE),
    BIND_AS(A_UnHideThing, Switch, FLAG_INVISIBLE | OFF),
    BIND(A_SetFriendly, SetFriendly),
    BIND_AS(A_NoGravity, Switch, FLAG_NOGRAVITY),
    BIND_AS(A_Gravity, Gravity, FIX_ONE),
    BIND_AS(A_LowGravity, Gravity, FIX_ONE / 8),
    BIND(A_SetGravity, SetGravity),
    BIND_AS(A_SetMass, SetVariable, VARIABLE_MASS),
    BIND_AS(A_SetSpeed, SetVariable, VARIABLE_SPEED),
    BIND_AS(A_SetFloatSpeed, SetVariable, VARIABLE_FLOAT_SPEED),
    BIND_AS(A_SetPainThreshold, SetVariable, VARIABLE_PAIN_THRESHOLD),
    BIND(A_SetTics, SetTics),
    BIND_AS(A_SetAngle, SetVariable, VARIABLE_ANGLE),
    BIND_AS(A_SetRoll, SetVariable, VARIABLE_ROLL),
    BIND(A_SetChaseThreshold, SetChaseThreshold),
    BIND(A_SetHealth, SetHealth),
    BIND(A_ResetHealth, ResetHealth),
    BIND(A_SetSize, SetSize),
    BIND(A_SetSpecies, SetSpecies),
    BIND(A_SetDamageType, SetDamageType),
    BIND(A_SetArg, SetArg),
    BIND(A_SetUserVar, SetUserVariable),
    BIND(A_SetUserVarFloat, SetUserVariable),
    BIND(A_SetUserArray, SetUserVariable),
    BIND(A_SetUserArrayFloat, SetUserVariable),
    BIND(A_SetScale, SetScale),
    BIND(A_SetTranslucent, SetTranslucent),
    BIND(A_SetRenderStyle, SetRenderStyle),
    BIND_AS(A_FadeIn, Fade, 1),
    BIND_AS(A_FadeOut, Fade, -1),
    BIND(A_FadeTo, FadeToward),
    BIND_AS(A_SetShadow, SetShadow, true),
    BIND_AS(A_ClearShadow, SetShadow, false),
    BIND(A_CopySpriteFrame, CopySpriteFrame),
    BIND_END,
};
