#include "tools/solve/moves.h"

#include <stdarg.h>

#include "vocab/weapons.h"
#include "woof/remote/controls.h"
#include "woof/remote/inspect.h"
#include "woof/remote/pilot.h"

solver_move_t Move_To(move_kind_t kind, vec2_t place)
{
    return (solver_move_t){
        .kind = kind, .x = Fix_Round(place.x), .y = Fix_Round(place.y)};
}

solver_move_t Move_Named(move_kind_t kind, const char *format, ...)
{
    solver_move_t move = {.kind = kind};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(move.word.text, sizeof(move.word.text), format, arguments);
    va_end(arguments);
    return move;
}

static bool FaceThing(const char *name)
{
    const struct mobj_s *mobj = Name_Find(name);
    return mobj && !Pilot_Face(Vec3_Flat(Inspect_Body(mobj).place));
}

static bool Select(const char *name)
{
    const int stock = Weapon_Find(name);
    return !(stock >= 0 ? Pilot_Select(stock)
                        : Pilot_SelectModWeapon(Class_Find(name)));
}

bool Move_Play(const solver_move_t *move)
{
    const vec2_t place = {FIX(move->x), FIX(move->y)};
    switch (move->kind)
    {
        case MOVE_WALK:
        case MOVE_RUN:
            return !Pilot_Go(place, move->kind == MOVE_RUN);
        case MOVE_FACE:
            return !Pilot_Face(place);
        case MOVE_FACE_THING:
            return FaceThing(move->word.text);
        case MOVE_USE:
            return !Pilot_Use();
        case MOVE_CROUCH:
        case MOVE_STAND:
            return !Pilot_Crouch(move->kind == MOVE_CROUCH);
        case MOVE_SELECT:
            return Select(move->word.text);
        case MOVE_FIRE:
        case MOVE_ALTFIRE:
            return !Pilot_Fire(move->kind == MOVE_ALTFIRE);
        default:
            for (int tic = 0; tic < move->tics; tic++)
            {
                Controls_Step((controls_t){
                    .forward = move->kind == MOVE_PUSH ? CONTROLS_WALK : 0});
            }
            return true;
    }
}

void Move_Write(const solver_move_t *move, FILE *file)
{
    static const char *const verbs[] = {
        [MOVE_WALK] = "walk",        [MOVE_RUN] = "run",
        [MOVE_WAIT] = "wait",        [MOVE_FACE] = "face",
        [MOVE_FACE_THING] = "face",  [MOVE_PUSH] = "hold",
        [MOVE_USE] = "use",          [MOVE_CROUCH] = "crouch on",
        [MOVE_STAND] = "crouch off", [MOVE_SELECT] = "select",
        [MOVE_FIRE] = "fire",        [MOVE_ALTFIRE] = "altfire",
        [MOVE_NOTE] = "\n#"};
    fputs(verbs[move->kind], file);
    if (move->kind == MOVE_WALK || move->kind == MOVE_RUN
        || move->kind == MOVE_FACE)
    {
        fprintf(file, " %d %d", move->x, move->y);
    }
    else if (move->tics)
    {
        fprintf(file, " %d%s", move->tics,
                move->kind == MOVE_PUSH ? " forward" : "");
    }
    else if (move->word.text[0])
    {
        fprintf(file, " %s", move->word.text);
    }
    fputc('\n', file);
}
