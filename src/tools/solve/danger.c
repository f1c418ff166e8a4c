#include "tools/solve/danger.h"

#include "base/hash.h"
#include "mind/senses/hearing.h"
#include "mind/senses/masking.h"
#include "mind/senses/view_test.h"
#include "tools/solve/memo.h"
#include "woof/remote/inspect.h"

// Poses count as one within 16 units and 11 degrees. For a tile that is farther
// off the units are doubled, once for each GRADE_DISTANCE.
#define GRADE_DISTANCE FIX(256)
#define PLACE_BITS (FIX_BITS + 4)
#define FACING_BITS 27

#define TOUCH_RANGE FIX(128)        // he may feel what he cannot see
#define WALKING_SPEED (FIX(15) / 2) // map units a tic, after friction
#define DANGER_MEMO_BITS 19

static memo_t dangers;
static int loudest_step; // on any floor of the level

noise_t Danger_Noise(int kind, vec3_t place)
{
    return (noise_t){.kind = kind,
                     .loudness = Inspect_World()->acoustics->value[kind],
                     .place = place,
                     .door_sector = NO_SECTOR};
}

void Danger_Start(void)
{
    dangers = Memo_New(DANGER_MEMO_BITS, sizeof(danger_t));
    for (int i = 0; i < Space_Map(Inspect_World()->space())->sector_count; i++)
    {
        loudest_step = (int)Int_Max(loudest_step,
                                    Int_Max(Probe_StepLoudness(i, NOISE_RUN),
                                            Probe_StepLoudness(i, NOISE_WALK)));
    }
}

static fix_t StepsCarry(const mind_t *mind)
{
    noise_t step = Danger_Noise(NOISE_RUN, mind->self.figure.place);
    step.loudness = loudest_step;
    return Hearing_Reach(mind, &step);
}

lookout_t Danger_Lookout(const mind_t *mind)
{
    const vec3_t place = mind->self.figure.place;
    const fix_t sight = Fix_FromInt(Mind_Value(mind, VISION_RANGE));
    const fix_t hearing = Lattice_Crouching() ? 0 : StepsCarry(mind);
    const int64_t traits[] = {mind->serial,
                              place.z >> PLACE_BITS,
                              mind->self.facing >> FACING_BITS,
                              ViewTest_HalfField(mind, Inspect_LevelTime()),
                              ViewTest_LightBonus(mind),
                              mind->narrowing.blind,
                              Lattice_Crouching(),
                              sight,
                              hearing};
    lookout_t lookout = {
        .mind = mind,
        .reach =
            Box_Grown((box_t){Mind_Place(mind), Mind_Place(mind)},
                      (fix_t)Int_Max(Int_Max(sight, hearing), TOUCH_RANGE))};
    uint64_t hash = 0;
    for (int i = 0; i < COUNT_OF(traits); i++)
    {
        Hash_Number(&hash, traits[i]);
    }
    for (int grade = 0; grade < POSE_GRADES; grade++)
    {
        lookout.poses[grade] = hash + grade;
        Hash_Number(&lookout.poses[grade], place.x >> (PLACE_BITS + grade));
        Hash_Number(&lookout.poses[grade], place.y >> (PLACE_BITS + grade));
    }
    return lookout;
}

static void Look(const mind_t *mind, int tile, danger_t *danger)
{
    world_t world = *Inspect_World();
    world.place_in_sight = Probe_InSight;
    const bool slow = Mind_Has(mind, SET_VISION)
                      && Mind_Value(mind, VISION_DELAY) >= LONGEST_GLIMPSE;
    target_t player = world.target_of(Inspect_Player());
    player.figure.mobj = NULL;
    const fix_t walking = WALKING_SPEED / (Lattice_Crouching() ? 2 : 1);
    for (nodes_t left = Lattice_Nodes(tile); left; left &= left - 1)
    {
        const int node = Nodes_First(tile, left);
        player.figure.place = Lattice_Feet(node);
        player.light = Lattice_Light(Lattice_Sector(node));
        player.velocity = (vec2_t){walking, 0};
        const view_verdict_t verdict =
            ViewTest_View(mind, &world, &player).verdict;
        player.velocity.x = 2 * WALKING_SPEED;
        if (verdict == VIEW_TOO_DARK && !Lattice_Crouching()
            && ViewTest_MotionBonus(mind, &player)
            && View_Shows(ViewTest_View(mind, &world, &player)))
        {
            danger->run_noticed |= Node_Bit(node);
        }
        if (verdict > VIEW_BLOCKED)
        {
            danger->seen |= Node_Bit(node);
            danger->known |=
                slow && verdict == VIEW_VISIBLE ? 0 : Node_Bit(node);
        }
    }
}

static noise_t Step(int node, int kind)
{
    noise_t step = Danger_Noise(kind, Lattice_Feet(node));
    step.loudness = Probe_StepLoudness(Lattice_Sector(node), kind);
    return step;
}

static bool HearsBy(const mind_t *mind, const noise_t *noise,
                    const sound_path_t *path)
{
    cause_t cause;
    return Hearing_PathLimit(mind, noise) >= 0
           && Hearing_Measure(mind, Inspect_World(), noise, path, &cause);
}

// A sound path is as long either way, so one spread from the guard serves all.
static void Listen(const mind_t *mind, int tile, danger_t *danger)
{
    sound_listener_t ends[TILE_NODES];
    int nodes[TILE_NODES];
    int count = 0;
    const fix_t carry = StepsCarry(mind);
    for (nodes_t left = Lattice_Nodes(tile); left; left &= left - 1)
    {
        const int node = Nodes_First(tile, left);
        if (Vec2_BoxDistance(Lattice_Place(node), Mind_Place(mind)) >= carry)
        {
            continue;
        }
        const noise_t walk = Step(node, NOISE_WALK);
        const noise_t run = Step(node, NOISE_RUN);
        const fix_t limit = (fix_t)Int_Max(Hearing_PathLimit(mind, &walk),
                                           Hearing_PathLimit(mind, &run));
        if (limit >= 0)
        {
            nodes[count] = node;
            ends[count++] =
                (sound_listener_t){.place = run.place, .limit = limit};
        }
    }
    if (count == 0)
    {
        return;
    }
    const noise_t own = Danger_Noise(NOISE_RUN, mind->self.figure.place);
    const sound_source_t source = Hearing_Source(Inspect_World(), &own);
    Sound_Spread(Inspect_World()->space(), &source, ends, count);
    for (int i = 0; i < count; i++)
    {
        const noise_t walk = Step(nodes[i], NOISE_WALK);
        const noise_t run = Step(nodes[i], NOISE_RUN);
        const nodes_t bit = Node_Bit(nodes[i]);
        danger->walk_heard |= HearsBy(mind, &walk, &ends[i].path) ? bit : 0;
        danger->run_noticed |= HearsBy(mind, &run, &ends[i].path) ? bit : 0;
    }
}

danger_t Danger_On(const lookout_t *lookout, int tile)
{
    const box_t box = Lattice_TileBox(tile);
    if (!Box_Meets(box, lookout->reach))
    {
        return (danger_t){0};
    }
    const vec2_t his = Mind_Place(lookout->mind);
    int grade = 0;
    while (grade + 1 < POSE_GRADES
           && !Box_Meets(Box_Grown(box, (grade + 1) * GRADE_DISTANCE),
                         (box_t){his, his}))
    {
        grade++;
    }
    uint64_t key = lookout->poses[grade] + Lattice_Lighting(tile)
                   + Lattice_Shape(Box_With(box, his));
    Hash_Number(&key, tile);
    bool known;
    danger_t *danger = Memo_Find(&dangers, key, &known);
    if (!known)
    {
        *danger = (danger_t){0};
        Look(lookout->mind, tile, danger);
        if (!Lattice_Crouching())
        {
            Listen(lookout->mind, tile, danger);
        }
    }
    return *danger;
}

bool Danger_Hears(const mind_t *mind, const noise_t *noise)
{
    sound_listener_t listener = {.place = mind->self.figure.place,
                                 .limit = Hearing_PathLimit(mind, noise)};
    if (listener.limit < 0)
    {
        return false;
    }
    const sound_source_t source = Hearing_Source(Inspect_World(), noise);
    Sound_Spread(Inspect_World()->space(), &source, &listener, 1);
    return HearsBy(mind, noise, &listener.path);
}

bool Danger_AnyHears(const guard_list_t *guards, const noise_t *noise)
{
    noise_t masked = *noise;
    Masking_Apply(Inspect_World(), &masked, NULL);
    for (int i = 0; i < guards->count; i++)
    {
        if (Danger_Hears(&guards->items[i], &masked))
        {
            return true;
        }
    }
    return false;
}
