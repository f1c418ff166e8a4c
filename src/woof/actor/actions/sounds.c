// Sounds and messages.

#include "doomstat.h"
#include "p_action.h"
#include "s_sound.h"
#include "woof/actor/actions/bindings.h"
#include "woof/core/print.h"

#define EX_FULL_VOLUME 2 // A_PlaySoundEx's attenuation

void Action_Sound(const mobj_t *origin, int sound)
{
    if (sound)
    {
        S_StartSound(origin, sound);
    }
}

static void ActiveSound(call_t *call)
{
    if (leveltime % call->variant == 0)
    {
        Action_Sound(call->self, call->self->info->activesound);
    }
}

static void PlaySound(call_t *call)
{
    Action_Sound(Arg_Bool(call, 4) ? call->self : NULL, Arg_Sound(call, 0));
}

static void PlaySoundEx(call_t *call)
{
    Action_Sound(Arg_Int(call, 3) == EX_FULL_VOLUME ? NULL : call->self,
                 Arg_Sound(call, 0));
}

static void PlayWeaponSound(call_t *call)
{
    Action_Sound(Arg_Bool(call, 1) ? NULL : call->self, Arg_Sound(call, 0));
}

static void StopSound(call_t *call)
{
    S_StopSound(call->self);
}

static void Log(call_t *call)
{
    displaymsg("%s", Arg_Text(call, 0));
}

static void LogInt(call_t *call)
{
    displaymsg("%d", Arg_Int(call, 0));
}

static void LogFloat(call_t *call)
{
    displaymsg("%g", (double)call->values[0] / NUMBER_ONE);
}

static void PrintBold(call_t *call)
{
    Print_Show(Arg_Text(call, 0), Arg_Fixed(call, 1));
}

static void Print(call_t *call)
{
    const mobj_t *viewer = players[displayplayer].mo;
    if (call->self == viewer || call->self->target == viewer)
    {
        PrintBold(call);
    }
}

const binding_t sound_bindings[] = {
    BIND_TO(A_Pain, A_Pain),
    BIND_TO(A_Scream, A_Scream),
    BIND_TO(A_XScream, A_XScream),
    BIND_TO(A_PlayerScream, A_PlayerScream),
    BIND_AS(A_ActiveSound, ActiveSound, 1),
    BIND_AS(A_FLoopActiveSound, ActiveSound, 8),
    BIND_AS(A_LoopActiveSound, ActiveSound, 1),
    BIND(A_PlaySound, PlaySound),
    BIND(A_StartSound, PlaySound),
    BIND(A_PlaySoundEx, PlaySoundEx),
    BIND(A_PlayWeaponSound, PlayWeaponSound),
    BIND(A_StopSound, StopSound),
    BIND(A_StopSoundEx, StopSound),
    BIND(A_StopSounds, StopSound),
    BIND(A_StopAllSounds, StopSound),
    BIND(A_Log, Log),
    BIND(A_LogInt, LogInt),
    BIND(A_LogFloat, LogFloat),
    BIND(A_PrintBold, PrintBold),
    BIND(A_Print, Print),
    BIND_END,
};
