// The line specials that work on things, used as actions.

#include "g_game.h"
#include "woof/actor/actions/bindings.h"
#include "woof/actor/actions/pointers.h"
#include "woof/actor/blast.h"
#include "woof/actor/chase.h"
#include "woof/actor/damage.h"
#include "woof/actor/mission/mission.h"
#include "woof/actor/states.h"

typedef void (*thing_action_t)(const call_t *call, mobj_t *mobj);

static mobjs_t Tagged(mobj_t *self, int tid)
{
    mobjs_t found = {0};
    if (!tid)
    {
        LIST_PUSH(&found, self);
    }
    for (mobj_t *mobj = tid ? Actor_Next(NULL) : NULL; mobj;
         mobj = Actor_Next(mobj))
    {
        if (Values_Of(mobj)->tid == tid)
        {
            LIST_PUSH(&found, mobj);
        }
    }
    return found;
}

static void ForTagged(call_t *call, int index, thing_action_t apply)
{
    mobjs_t found = Tagged(call->self, Arg_Int(call, index));
    for (int i = 0; i < found.count; i++)
    {
        apply(call, found.items[i]);
    }
    Call_Return(call, found.count > 0);
    LIST_FREE(&found);
}

static void Thrust(const call_t *call, mobj_t *mobj)
{
    Body_Push(mobj, Offset_Toward((bam_t)Arg_Int(call, 0) << 24, 0,
                                  Arg_Fixed(call, 1)));
    if (!Arg_Bool(call, 2))
    {
        mobj->momx = Int_Clamp(mobj->momx, -MAXMOVE, MAXMOVE);
        mobj->momy = Int_Clamp(mobj->momy, -MAXMOVE, MAXMOVE);
    }
}

static void ThrustUp(const call_t *call, mobj_t *mobj)
{
    const int64_t thrust = Arg_Fixed(call, 1) / (Arg_Bool(call, 2) ? -4 : 4);
    mobj->momz =
        Actor_LimitSpeed(thrust + (Arg_Bool(call, 3) ? mobj->momz : 0));
}

static void Halt(const call_t *call, mobj_t *mobj)
{
    (void)call;
    Body_SetVelocity(mobj, (vec3_t){0});
}

static void Retag(const call_t *call, mobj_t *mobj)
{
    Values_Edit(mobj)->tid = Arg_Int(call, 1);
}

static void Remove(const call_t *call, mobj_t *mobj)
{
    (void)call;
    Actor_Doom(mobj);
}

static void Destroy(const call_t *call, mobj_t *mobj)
{
    Damage_Deal(mobj, NULL, call->self,
                Arg_Bool(call, 1) ? TELEFRAG_DAMAGE : mobj->health,
                (blow_t){0});
}

// ZDoom's numbers for the means of death.
static int TypeOfMeans(int means)
{
    static const char *const types[] = {
        [9] = "BFGSplash", [12] = "Drowning",     [13] = "Slime",
        [14] = "Fire",     [15] = "Crush",        [16] = "Telefrag",
        [17] = "Falling",  [22] = "Melee",        [23] = "Railgun",
        [24] = "Ice",      [25] = "Disintegrate", [26] = "Poison",
        [27] = "Electric"};
    return means >= 0 && means < COUNT_OF(types) && types[means]
               ? Symbol_Find(types[means])
               : 0;
}

static void HurtOrHeal(mobj_t *mobj, mobj_t *source, int amount, int means)
{
    if (amount < 0)
    {
        Damage_Heal(mobj, Int_Min(-(int64_t)amount, MOST_HEALTH), 0);
        return;
    }
    Damage_Deal(mobj, NULL, source, amount,
                (blow_t){.type = TypeOfMeans(means)});
}

static void Hurt(const call_t *call, mobj_t *mobj)
{
    HurtOrHeal(mobj, call->self, Arg_Int(call, 1), Arg_Int(call, 2));
}

static void Raise(const call_t *call, mobj_t *mobj)
{
    Damage_Raise(mobj, NULL, !(Arg_Int(call, 1) & ZD_RF_NOCHECKPOSITION));
}

static void Activate(const call_t *call, mobj_t *mobj)
{
    (void)call;
    Mission_NoteActivated(mobj);
    States_Activate(mobj, true);
}

static void Deactivate(const call_t *call, mobj_t *mobj)
{
    (void)call;
    States_Activate(mobj, false);
}

static void Quake(const call_t *call, mobj_t *mobj)
{
    Quakes_Start(
        (quake_t){.place = {mobj->x, mobj->y},
                  .left = Arg_Int(call, 1),
                  .reach = Fix_FromInt((int64_t)Arg_Int(call, 2) * 64),
                  .intensity = {Arg_Fixed(call, 0), Arg_Fixed(call, 0)}});
}

static void Alert(const call_t *call, mobj_t *target)
{
    mobjs_t emitters = Tagged(call->self, Arg_Int(call, 1));
    if (emitters.count)
    {
        Look_Alert(target, emitters.items[0], 0);
    }
    LIST_FREE(&emitters);
}

enum
{
    THRUST,
    THRUST_UP,
    HALT,
    RETAG,
    REMOVE,
    HURT,
    RAISE,
    ACTIVATE,
    DEACTIVATE,
    QUAKE,
    ALERT
};

static void Special(call_t *call)
{
    static const struct
    {
        thing_action_t apply;
        int tid; // which argument
    } specials[] = {[THRUST] = {Thrust, 3},
                    [THRUST_UP] = {ThrustUp, 0},
                    [HALT] = {Halt, 0},
                    [RETAG] = {Retag, 0},
                    [REMOVE] = {Remove, 0},
                    [HURT] = {Hurt, 0},
                    [RAISE] = {Raise, 0},
                    [ACTIVATE] = {Activate, 0},
                    [DEACTIVATE] = {Deactivate, 0},
                    [QUAKE] = {Quake, 4},
                    [ALERT] = {Alert, 0}};

    ForTagged(call, specials[call->variant].tid, specials[call->variant].apply);
}

static void ThingDestroy(call_t *call)
{
    if (Arg_Bool(call, 0))
    {
        ForTagged(call, 0, Destroy);
        return;
    }
    // What the dying spawn is spared, or this might never end.
    mobjs_t monsters = {0};
    for (mobj_t *mobj = Actor_Next(NULL); mobj; mobj = Actor_Next(mobj))
    {
        if (Body_IsMonster(mobj))
        {
            LIST_PUSH(&monsters, mobj);
        }
    }
    for (int i = 0; i < monsters.count; i++)
    {
        mobj_t *monster = monsters.items[i];
        Damage_Deal(monster, NULL, NULL,
                    Corrected(CORRECT_ODD_ARGUMENTS)
                        ? Int_Max(monster->health, TELEFRAG_DAMAGE)
                        : monster->health,
                    (blow_t){.no_armor = true, .forced = true});
    }
    LIST_FREE(&monsters);
    Call_Return(call, true);
}

static void DamageThing(call_t *call)
{
    HurtOrHeal(call->self, NULL,
               Arg_Bool(call, 0) ? Arg_Int(call, 0) : TELEFRAG_DAMAGE,
               Arg_Int(call, 1));
    Call_Return(call, true);
}

static void HealThing(call_t *call)
{
    const int most = !call->self->player     ? 0
                     : Arg_Int(call, 1) == 1 ? 200
                                             : Arg_Int(call, 1);
    Damage_Heal(call->self, Arg_Int(call, 0), most);
    Call_Return(call, true);
}

static void Exit(call_t *call)
{
    (call->variant ? G_SecretExitLevel : G_ExitLevel)();
    Call_Return(call, true);
}

const binding_t special_bindings[] = {
    BIND_AS(ThrustThing, Special, THRUST),
    BIND_AS(ThrustThingZ, Special, THRUST_UP),
    BIND_AS(Thing_Stop, Special, HALT),
    BIND_AS(Thing_ChangeTID, Special, RETAG),
    BIND_AS(Thing_Remove, Special, REMOVE),
    BIND_AS(Thing_Damage, Special, HURT),
    BIND_AS(Thing_Raise, Special, RAISE),
    BIND_AS(Thing_Activate, Special, ACTIVATE),
    BIND_AS(Thing_Deactivate, Special, DEACTIVATE),
    BIND_AS(Radius_Quake, Special, QUAKE),
    BIND_AS(NoiseAlert, Special, ALERT),
    BIND(Thing_Destroy, ThingDestroy),
    BIND(DamageThing, DamageThing),
    BIND(HealThing, HealThing),
    BIND_AS(Exit_Normal, Exit, false),
    BIND_AS(Exit_Secret, Exit, true),
    BIND_END,
};
