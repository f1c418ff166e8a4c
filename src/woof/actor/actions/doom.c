// Doom's own codepointers, both when DECORATE calls them and when a class
// inherits the stock states that hold them.

#include "doomstat.h"
#include "p_action.h"
#include "p_enemy.h"
#include "p_map.h"
#include "p_tick.h"
#include "s_sound.h"
#include "sounds.h"

#include "vocab/constants.h"
#include "woof/actor/actions/actions.h"
#include "woof/actor/actions/bindings.h"
#include "woof/actor/actions/pointers.h"
#include "woof/actor/blast.h"
#include "woof/actor/chase.h"
#include "woof/actor/damage.h"
#include "woof/actor/missile.h"
#include "woof/actor/shot.h"
#include "woof/actor/spawn.h"
#include "woof/actor/states.h"
#include "woof/actor/touch.h"
#include "woof/object/extras.h"
#include "woof/object/flags.h"
#include "woof/stealth/senses.h"

static const struct
{
    void (*codepointer)(mobj_t *mobj);
    int sound, options;
} chases[] = {{A_Chase, 0, 0},
              {A_VileChase, 0, ZD_CHF_RESURRECT | CHASE_AS_VILE},
              {A_Hoof, sfx_hoof, 0},
              {A_Metal, sfx_metal, 0},
              {A_BabyMetal, sfx_bspwlk, 0}};

static bool Chases(mobj_t *mobj, void (*codepointer)(mobj_t *mobj))
{
    for (int i = 0; i < COUNT_OF(chases); i++)
    {
        if (chases[i].codepointer == codepointer)
        {
            chase_t chase = Chase_Usual(mobj);
            chase.options = chases[i].options;
            if (chases[i].sound)
            {
                S_StartSound(mobj, chases[i].sound);
            }
            Chase_Run(mobj, chase);
            return true;
        }
    }
    return false;
}

static bool ExplodesOwnWay(mobj_t *mobj)
{
    const blast_t blast = Blast_Usual(mobj);
    const mobj_t *source = blast.source;
    if (!Body_FollowsZDoom(mobj, CORRECT_BLASTS) && blast.damage == 128
        && blast.reach == FIX(128) && blast.hurts_source
        && !(source
             && (Actor_HasFlag(source, FLAG_DONTHARMCLASS)
                 || Actor_HasFlag(source, FLAG_DONTHARMSPECIES))))
    {
        return false;
    }
    Blast_SetOff(&blast);
    return true;
}

// The shotgun guy's and the chaingunner's bullets, with AttackSound.
static void FirePellets(mobj_t *self, int count)
{
    if (self->target)
    {
        Action_Sound(self, self->info->attacksound);
        Action_Face(self, self->target);
        Action_Bullets(self, count, ZOMBIE_SPREAD);
    }
}

static bool FiresWithOwnSound(mobj_t *mobj, void (*codepointer)(mobj_t *mobj))
{
    if ((codepointer != A_SPosAttack && codepointer != A_CPosAttack)
        || mobj->info->attacksound == sfx_shotgn
        || !Traits_Of(mobj->type)->is_new || !Corrected(CORRECT_STOCK_CLASSES))
    {
        return false;
    }
    FirePellets(mobj, codepointer == A_SPosAttack ? 3 : 1);
    return true;
}

void Actions_RunCodepointer(mobj_t *mobj, void (*codepointer)(mobj_t *mobj))
{
    if (Chases(mobj, codepointer) || FiresWithOwnSound(mobj, codepointer)
        || (codepointer == A_Explode && ExplodesOwnWay(mobj)))
    {
        return;
    }
    if (codepointer == A_Look
        && (!mobj->info->seestate || Values_Of(mobj)->marks & MARK_BRIEFED
            || Look_HasOwnHearing(mobj)))
    {
        Look_Run(mobj, (look_limits_t){0}, 0);
        return;
    }
    if (codepointer == A_Fall || codepointer == A_PainDie
        || (codepointer == A_KeenDie && !Corrected(CORRECT_DROPS)))
    {
        Spawn_Drops(mobj);
    }
    if (codepointer == A_FaceTarget)
    {
        Values_Edit(mobj)->fading = 1;
    }
    codepointer(mobj);
}

#define FAT_SPREAD (BAM_90 / 8)
#define SKULL_SPEED FIX(20)
#define FIRE_GAP FIX(24)
#define TRACER_TURN (BAM_90 / 16 * 3)

static void Pellets(call_t *call)
{
    FirePellets(call->self, call->variant);
}

static void Shotgun(call_t *call)
{
    A_SPosAttack(call->self);
}

static void Refire(call_t *call)
{
    if (!Action_KeepsFiring(call->self, call->variant))
    {
        States_Enter(call->self, call->self->info->seestate);
    }
}

static void SentinelRefire(call_t *call)
{
    mobj_t *self = call->self;
    const bool useless = self->target && !self->info->missilestate
                         && Corrected(CORRECT_DOOM_ATTACKS)
                         && !enemy_moves.can_strike(self);
    if (!Action_KeepsFiring(self, 30)
        || Actor_Roll() < (useless ? 256 - 30 : 35))
    {
        States_Enter(call->self, call->self->info->seestate);
    }
}

// Doom's attacks give a seeker no tracer, but for the revenant's.
static mobj_t *FireBlind(mobj_t *self, int type)
{
    mobj_t *missile = Missile_Fire(self, type, FIX(32), self->target);
    if (missile && Corrected(CORRECT_DOOM_ATTACKS))
    {
        P_SetTarget(&missile->tracer, NULL);
    }
    return missile;
}

// A blow of 1 to `sides` times `damage` if it can reach, or else a missile.
static const struct
{
    void (*codepointer)(mobj_t *mobj);
    bool faces;
    int sides, damage, sound, missile;
} attacks[] = {{A_TroopAttack, false, 8, 3, sfx_claw, MT_TROOPSHOT},
               {A_SargAttack, false, 10, 4, sfx_None, NO_TYPE},
               {A_HeadAttack, false, 6, 10, sfx_None, MT_HEADSHOT},
               {A_BruisAttack, false, 8, 10, sfx_claw, MT_BRUISERSHOT},
               {A_BspiAttack, true, 0, 0, sfx_None, MT_ARACHPLAZ},
               {A_CyberAttack, true, 0, 0, sfx_None, MT_ROCKET}};

// The variant is a row of the table.
static void Attack(call_t *call)
{
    mobj_t *self = call->self;
    const int row = call->variant;
    if (!self->target || !Corrected(CORRECT_DOOM_ATTACKS))
    {
        attacks[row].codepointer(self);
        return;
    }
    if (attacks[row].faces)
    {
        Action_Face(self, self->target);
    }
    if (!attacks[row].sides || !enemy_moves.can_strike(self))
    {
        FireBlind(self, attacks[row].missile);
        return;
    }
    Action_Sound(self, attacks[row].codepointer == A_HeadAttack
                           ? self->info->attacksound
                           : attacks[row].sound);
    Damage_Deal(self->target, self, self,
                attacks[row].damage * (1 + Actor_Roll() % attacks[row].sides),
                (blow_t){.type = Symbol_Find("Melee"), .melee = true});
}

static void FatAttack(call_t *call)
{
    const struct
    {
        bam_t turn, first, second;
    } volleys[] = {{FAT_SPREAD, 0, FAT_SPREAD},
                   {-FAT_SPREAD, 0,
                    -FAT_SPREAD * (Corrected(CORRECT_DOOM_ATTACKS) ? 1 : 2)},
                   {0, -(FAT_SPREAD / 2), FAT_SPREAD / 2}};

    mobj_t *self = call->self;
    if (!self->target)
    {
        return;
    }
    Action_Face(self, self->target);
    self->angle += volleys[call->variant].turn;
    for (int i = 0; i < 2 && self->target; i++)
    {
        mobj_t *missile = FireBlind(self, Arg_Class(call, 0));
        if (missile)
        {
            Missile_Steer(missile, missile->angle
                                       + (i ? volleys[call->variant].second
                                            : volleys[call->variant].first));
        }
    }
}

static void Charge(mobj_t *mobj, fix_t speed)
{
    if (mobj->target)
    {
        A_SkullAttack(mobj);
        speed = speed > 0 ? speed : SKULL_SPEED;
        Body_SetVelocity(mobj,
                         (vec3_t){Fix_Scale(mobj->momx, speed, SKULL_SPEED),
                                  Fix_Scale(mobj->momy, speed, SKULL_SPEED),
                                  Fix_Scale(mobj->momz, speed, SKULL_SPEED)});
    }
}

static void SkullAttack(call_t *call)
{
    Charge(call->self, Arg_Fixed(call, 0));
}

static void BetaSkullAttack(call_t *call)
{
    mobj_t *self = call->self;
    if (self->target && !Body_ShareSpecies(self, self->target))
    {
        Action_Sound(self, self->info->attacksound);
        Action_Face(self, self->target);
        Damage_Deal(self->target, self, self, Missile_Damage(self, 7, 1),
                    (blow_t){0});
    }
}

static void Spit(mobj_t *self, int type, bam_t angle, int options, int limit)
{
    if ((int64_t)Body_Top(self) + FIX(8) > self->ceilingz
        && Corrected(CORRECT_DOOM_ATTACKS))
    {
        // No room under the ceiling: a floater sinks for its next try.
        self->z = self->flags & MF_FLOAT
                      ? Int_Max(self->z - FIX(16), self->floorz)
                      : self->z;
        return;
    }
    type = Class_Replacement(type == NO_TYPE ? MT_SKULL : type);
    const fix_t gap = FIX(4) + (self->radius + mobjinfo[type].radius) / 2 * 3;
    const vec3_t place = Place_Moved(
        Body_Place(self), Offset_Turned((vec3_t){gap, 0, FIX(8)}, angle));
    if ((limit > 0 && Traits_Of(type)->live >= limit)
        || Check_Sides(self, place.x, place.y))
    {
        return;
    }
    mobj_t *child = Spawn_Exactly(type, place);
    if (!child)
    {
        return;
    }
    child->angle = angle;
    if (!Body_HasRoom(child, place))
    {
        Flags_Set(child, FLAG_COUNTKILL, false);
        Damage_Deal(child, self, self, TELEFRAG_DAMAGE, (blow_t){0});
        return;
    }
    Spawn_CopyFriendliness(child, self, !(options & ZD_PAF_NOTARGET));
    if (!(options & ZD_PAF_NOSKULLATTACK))
    {
        Charge(child, SKULL_SPEED);
    }
}

static void PainAttack(call_t *call)
{
    mobj_t *self = call->self;
    const int options = Arg_Int(call, 2);
    if (self->target)
    {
        // ZDoom names PAF_AIMFACING, and ignores it.
        if (!(options & ZD_PAF_AIMFACING) || Corrected(CORRECT_DOOM_ATTACKS))
        {
            Action_Face(self, self->target);
        }
        Spit(self, Arg_Class(call, 0), self->angle + Arg_Angle(call, 1),
             options, Arg_Int(call, 3));
    }
}

static void DualPainAttack(call_t *call)
{
    mobj_t *self = call->self;
    if (self->target)
    {
        Action_Face(self, self->target);
        Spit(self, Arg_Class(call, 0), self->angle + BAM_45, 0, -1);
        Spit(self, Arg_Class(call, 0), self->angle - BAM_45, 0, -1);
    }
}

static void Unblock(mobj_t *mobj, bool drops)
{
    mobj->flags &= ~MF_SOLID;
    if (drops)
    {
        Spawn_Drops(mobj);
    }
}

static void PainDie(call_t *call)
{
    const mobj_t *killer = Senses_Real(call->self->target);
    if (killer && Body_AreFriends(call->self, killer)
        && Corrected(CORRECT_FRIENDS))
    {
        Flags_Set(call->self, FLAG_FRIENDLY, false);
    }
    Unblock(call->self, true);
    for (bam_t turn = BAM_90; turn; turn += BAM_90)
    {
        Spit(call->self, Arg_Class(call, 0), call->self->angle + turn, 0, -1);
    }
}

static void NoBlocking(call_t *call)
{
    Unblock(call->self, Arg_Bool(call, 0));
}

static void ScreamAndUnblock(call_t *call)
{
    A_Scream(call->self);
    Unblock(call->self, true);
}

static void ActiveAndUnblock(call_t *call)
{
    Action_Sound(call->self, call->self->info->activesound);
    Unblock(call->self, true);
}

static void Follow(mobj_t *fire, fix_t height)
{
    mobj_t *victim = Pointer_Believed(fire, ZD_AAPTR_TRACER);
    mobj_t *caster = Pointer_Real(fire, ZD_AAPTR_TARGET);
    if (victim && caster && Senses_Sees(caster, victim))
    {
        Body_Relocate(fire,
                      Place_Moved(Body_Place(victim),
                                  Offset_Turned((vec3_t){FIRE_GAP, 0, height},
                                                victim->angle)));
    }
}

static void Fire(call_t *call)
{
    Action_Sound(call->self, call->variant);
    Follow(call->self, call->count ? Arg_Fixed(call, 0) : 0);
}

static void VileTarget(call_t *call)
{
    mobj_t *self = call->self;
    mobj_t *fire = self->target ? Spawn_Object(Arg_Class(call, 0),
                                               Body_Place(self->target))
                                : NULL;
    if (fire)
    {
        Action_Face(self, self->target);
        P_SetTarget(&self->tracer, fire);
        P_SetTarget(&fire->target, self);
        P_SetTarget(&fire->tracer, self->target);
        Follow(fire, 0);
    }
}

static void VileAttack(call_t *call)
{
    mobj_t *self = call->self;
    mobj_t *victim = self->target;
    if (!victim || (Action_Face(self, victim), !Senses_Sees(self, victim)))
    {
        return;
    }
    const int type = Arg_Int(call, 5);
    Action_Sound(self, Arg_Sound(call, 0));
    Damage_Deal(victim, self, self, Arg_Int(call, 1),
                (blow_t){.type = Arg_Int(call, 6) & ZD_VAF_DMGTYPEAPPLYTODIRECT
                                     ? type
                                     : 0});
    mobj_t *fire = Pointer_Real(self, ZD_AAPTR_TRACER);
    if (fire && !fire->player)
    {
        Body_Relocate(fire,
                      Place_Moved(Body_Place(victim),
                                  Offset_Toward(self->angle, 0, -FIRE_GAP)));
        Blast_SetOff(&(blast_t){.spot = fire,
                                .source = self,
                                .damage = Arg_Int(call, 2),
                                .reach = Arg_Fixed(call, 3),
                                .type = type});
    }
    if (!Actor_HasFlag(victim, FLAG_DONTTHRUST))
    {
        victim->momz = Actor_LimitSpeed((int64_t)Arg_Fixed(call, 4) * 1000
                                        / Int_Max(Values_Of(victim)->mass, 1));
    }
}

static void Spray(const call_t *call, mobj_t *shooter, mobj_t *victim)
{
    const bool mended = Corrected(CORRECT_DOOM_ATTACKS);
    const vec3_t place = {victim->x, victim->y, victim->z + victim->height / 4};
    const int class = Arg_Class(call, 0);
    mobj_t *flash =
        Spawn_Object(class == NO_TYPE && mended ? MT_EXTRABFG : class, place);
    const int rolls = Arg_Int(call, 2) <= 0 && mended
                          ? 15
                          : Int_Min(Arg_Int(call, 2), MOST_REPEATS);
    int damage = Arg_Int(call, 6);
    for (int i = 0; !Arg_Bool(call, 6) && i < rolls; i++)
    {
        damage += 1 + Actor_Roll() % 8;
    }
    blow_t blow = {.type = flash ? Values_Of(flash)->damage_type : 0};
    if (!flash || !mended)
    {
        blow.type = blow.type ? blow.type : Symbol_Find("BFGSplash");
    }
    else if (Actor_HasFlag(flash, FLAG_MTHRUSPECIES)
             && Body_ShareSpecies(shooter, victim))
    {
        Spawn_Undo(flash);
        return;
    }
    else
    {
        P_SetTarget(&flash->target,
                    Actor_HasFlag(flash, FLAG_PUFFGETSOWNER) ? shooter : NULL);
        blow.foils_invulnerable = Actor_HasFlag(flash, FLAG_FOILINVUL);
        blow.foils_buddha = Actor_HasFlag(flash, FLAG_FOILBUDDHA);
    }
    Damage_Deal(victim, shooter, shooter, damage, blow);
}

static void BFGSpray(call_t *call)
{
    mobj_t *shooter = Pointer_Real(call->self, ZD_AAPTR_TARGET);
    const int rays =
        Arg_Int(call, 1) > 0 ? Int_Min(Arg_Int(call, 1), MOST_REPEATS) : 40;
    const bam_t fan =
        Arg_Bool(call, 3)
            ? Angle_FromDegrees(Int_Min(Arg_Fixed(call, 3), FIX(360) - 1))
            : BAM_90;
    const fix_t range = Arg_Fixed(call, 4) > 0
                            ? Int_Min(Arg_Fixed(call, 4), FIX(8192))
                            : FIX(1024);
    for (int i = 0; shooter && i < rays; i++)
    {
        P_AimLineAttack(shooter, call->self->angle - fan / 2 + fan / rays * i,
                        range, 0);
        if (linetarget)
        {
            Spray(call, shooter, linetarget);
        }
    }
}

static void BarrelDestroy(call_t *call)
{
    Action_Vanish(call->self);
}

static void Tracer(call_t *call)
{
    mobj_t *self = call->self;
    if (!Corrected(CORRECT_SEEKING))
    {
        if (self->info->speed >= FIX_ONE / 256) // the engine divides by it
        {
            A_Tracer(self);
        }
        return;
    }
    // Without a tracer the engine's only smokes, on every fourth tic.
    mobj_t *prey = self->tracer;
    self->tracer = NULL;
    A_Tracer(self);
    self->tracer = prey;
    if ((gametic - basetic) % 4 == 0)
    {
        Action_Trace(self, TRACER_TURN);
    }
}

const binding_t doom_bindings[] = {
    BIND_TO(A_PosAttack, A_PosAttack),
    BIND(A_SPosAttack, Shotgun),
    BIND_AS(A_SPosAttackUseAtkSound, Pellets, 3),
    BIND_AS(A_CPosAttack, Pellets, 1),
    BIND_AS(A_CPosRefire, Refire, 40),
    BIND_AS(A_SpidRefire, Refire, 10),
    BIND(A_SentinelRefire, SentinelRefire),
    BIND_AS(A_TroopAttack, Attack, 0),
    BIND_AS(A_SargAttack, Attack, 1),
    BIND_AS(A_HeadAttack, Attack, 2),
    BIND_AS(A_BruisAttack, Attack, 3),
    BIND_AS(A_BspiAttack, Attack, 4),
    BIND_AS(A_CyberAttack, Attack, 5),
    BIND_TO(A_SkelWhoosh, A_SkelWhoosh),
    BIND_TO(A_SkelFist, A_SkelFist),
    BIND_TO(A_SkelMissile, A_SkelMissile),
    BIND(A_Tracer, Tracer),
    BIND_TO(A_FatRaise, A_FatRaise),
    BIND_AS(A_FatAttack1, FatAttack, 0),
    BIND_AS(A_FatAttack2, FatAttack, 1),
    BIND_AS(A_FatAttack3, FatAttack, 2),
    BIND(A_SkullAttack, SkullAttack),
    BIND(A_BetaSkullAttack, BetaSkullAttack),
    BIND(A_PainAttack, PainAttack),
    BIND(A_DualPainAttack, DualPainAttack),
    BIND(A_PainDie, PainDie),
    BIND_TO(A_VileStart, A_VileStart),
    BIND(A_VileTarget, VileTarget),
    BIND(A_VileAttack, VileAttack),
    BIND(A_Fire, Fire),
    BIND_AS(A_StartFire, Fire, sfx_flamst),
    BIND_AS(A_FireCrackle, Fire, sfx_flame),
    BIND(A_BFGSpray, BFGSpray),
    BIND_TO(A_BossDeath, A_BossDeath),
    BIND_TO(A_KeenDie, A_KeenDie),
    BIND_TO(A_BrainAwake, A_BrainAwake),
    BIND_TO(A_BrainPain, A_BrainPain),
    BIND_TO(A_BrainScream, A_BrainScream),
    BIND_TO(A_BrainExplode, A_BrainExplode),
    BIND_TO(A_BrainDie, A_BrainDie),
    BIND_TO(A_BrainSpit, A_BrainSpit),
    BIND_TO(A_SpawnFly, A_SpawnFly),
    BIND_TO(A_SpawnSound, A_SpawnSound),
    BIND(A_BarrelDestroy, BarrelDestroy),
    BIND(A_NoBlocking, NoBlocking),
    BIND_TO(A_Fall, A_Fall),
    BIND(A_ScreamAndUnblock, ScreamAndUnblock),
    BIND(A_ActiveAndUnblock, ActiveAndUnblock),
    BIND_END,
};
