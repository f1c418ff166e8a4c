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
#define PLACE_MEMO_BITS 18

// From one place to the nodes of one tile. They hold however he faces, and in
// any light.
typedef struct
{
    nodes_t traced, clear;
} sight_lines_t;

// Likewise, the nodes where he would hear a step.
typedef struct
{
    nodes_t walk, run;
} earshot_t;

static memo_t dangers, sight_lines, earshots;
static int64_t work;
static int loudest_step; // on any floor of the level

noise_t Danger_Noise(int kind, vec3_t place)
{
    return (noise_t){.kind = kind,
                     .loudness = Inspect_World()->acoustics->value[kind],
                     .place = place,
                     .door_sector = NO_SECTOR};
}

// He comes down some way out from a ledge, perhaps nearer to the listener.
static int Loudness(int sector, int kind)
{
    const int loudness = Probe_StepLoudness(sector, kind);
    return kind == NOISE_LAND ? loudness * 3 / 2 : loudness;
}

void Danger_Start(void)
{
    dangers = Memo_New(DANGER_MEMO_BITS, sizeof(danger_t));
    sight_lines = Memo_New(PLACE_MEMO_BITS, sizeof(sight_lines_t));
    earshots = Memo_New(PLACE_MEMO_BITS, sizeof(earshot_t));
    for (int i = 0; i < Space_Map(Inspect_World()->space())->sector_count; i++)
    {
        for (int kind = NOISE_RUN; kind <= NOISE_LAND; kind++)
        {
            loudest_step = (int)Int_Max(loudest_step, Loudness(i, kind));
        }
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
    const fix_t hearing = StepsCarry(mind);
    const int64_t traits[] = {mind->self.facing >> FACING_BITS,
                              ViewTest_HalfField(mind, Inspect_LevelTime()),
                              ViewTest_LightBonus(mind), mind->narrowing.blind,
                              sight};
    lookout_t lookout = {
        .mind = mind,
        .reach =
            Box_Grown((box_t){Mind_Place(mind), Mind_Place(mind)},
                      (fix_t)Int_Max(Int_Max(sight, hearing), TOUCH_RANGE))};
    Hash_Number(&lookout.ears, mind->serial);
    Hash_Number(&lookout.ears, hearing);
    for (int i = 0; i < COUNT_OF(traits); i++)
    {
        Hash_Number(&lookout.eyes, traits[i]);
    }
    for (int grade = 0; grade < POSE_GRADES; grade++)
    {
        uint64_t *hash = &lookout.places[grade];
        Hash_Number(hash, 2 * grade + Lattice_Crouching());
        Hash_Number(hash, (place.z + (int64_t)mind->self.figure.height)
                              >> PLACE_BITS);
        Hash_Number(hash, place.x >> (PLACE_BITS + grade));
        Hash_Number(hash, place.y >> (PLACE_BITS + grade));
    }
    return lookout;
}

// The world's callbacks take no context.
static sight_lines_t *lines;
static nodes_t line_end;

static bool InSight(struct mobj_s *looker, vec3_t feet)
{
    if (!(lines->traced & line_end))
    {
        lines->traced |= line_end;
        lines->clear |= Probe_InSight(looker, feet) ? line_end : 0;
    }
    return lines->clear & line_end;
}

static void Look(const mind_t *mind, int tile, uint64_t view, danger_t *danger)
{
    bool known;
    lines = Memo_Find(&sight_lines, view, &known);
    *lines = known ? *lines : (sight_lines_t){0};
    world_t world = *Inspect_World();
    world.place_in_sight = InSight;
    const bool slow = Mind_Has(mind, SET_VISION)
                      && Mind_Value(mind, VISION_DELAY) >= LONGEST_GLIMPSE;
    target_t player = world.target_of(Inspect_Player());
    player.figure.mobj = NULL;
    const fix_t walking = WALKING_SPEED / (Lattice_Crouching() ? 2 : 1);
    for (nodes_t left = Lattice_Nodes(tile); left; left &= left - 1)
    {
        const int node = Nodes_First(tile, left);
        line_end = Node_Bit(node);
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
    step.loudness = Loudness(Lattice_Sector(node), kind);
    return step;
}

// The most noise that he can make in coming to a node.
static noise_t Haste(int node, nodes_t landings)
{
    const noise_t run = Step(node, NOISE_RUN), landing = Step(node, NOISE_LAND);
    return landings & Node_Bit(node) && landing.loudness > run.loudness
               ? landing
               : run;
}

static bool HearsBy(const mind_t *mind, const noise_t *noise,
                    const sound_path_t *path)
{
    cause_t cause;
    return Hearing_PathLimit(mind, noise) >= 0
           && Hearing_Measure(mind, Inspect_World(), noise, path, &cause);
}

// A sound path is as long either way, so one spread from the guard serves all.
static earshot_t Listen(const mind_t *mind, int tile)
{
    earshot_t heard = {0};
    sound_listener_t ends[TILE_NODES];
    int nodes[TILE_NODES];
    int count = 0;
    const fix_t carry = StepsCarry(mind);
    const nodes_t landings = Lattice_Landings(tile);
    for (nodes_t left = Lattice_Crouching() ? landings : Lattice_Nodes(tile);
         left; left &= left - 1)
    {
        const int node = Nodes_First(tile, left);
        if (Vec2_BoxDistance(Lattice_Place(node), Mind_Place(mind)) >= carry)
        {
            continue;
        }
        const noise_t walk = Step(node, NOISE_WALK);
        const noise_t run = Haste(node, landings);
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
        return heard;
    }
    const noise_t own = Danger_Noise(NOISE_RUN, mind->self.figure.place);
    const sound_source_t source = Hearing_Source(Inspect_World(), &own);
    Sound_Spread(Inspect_World()->space(), &source, ends, count);
    for (int i = 0; i < count; i++)
    {
        const noise_t walk = Step(nodes[i], NOISE_WALK);
        const noise_t run = Haste(nodes[i], landings);
        const nodes_t bit = Node_Bit(nodes[i]);
        heard.walk |=
            !Lattice_Crouching() && HearsBy(mind, &walk, &ends[i].path) ? bit
                                                                        : 0;
        heard.run |= HearsBy(mind, &run, &ends[i].path) ? bit : 0;
    }
    return heard;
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
    const uint64_t view =
        lookout->places[grade] + Lattice_Shape(Box_With(box, his)) + tile;
    const uint64_t key =
        view + lookout->ears + lookout->eyes + Lattice_Lighting(tile);
    bool known;
    danger_t *danger = Memo_Find(&dangers, key, &known);
    if (!known)
    {
        *danger = (danger_t){0};
        work++;
        Look(lookout->mind, tile, view, danger);
        earshot_t *heard = Memo_Find(&earshots, view + lookout->ears, &known);
        *heard = known ? *heard : Listen(lookout->mind, tile);
        danger->walk_heard = heard->walk;
        danger->run_noticed |= heard->run;
    }
    return *danger;
}

int64_t Danger_Work(void)
{
    return work;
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

const mind_t *Guards_Find(const guard_list_t *guards, const name_t *name)
{
    const struct mobj_s *mobj = Name_Find(name->text);
    for (int i = 0; i < guards->count; i++)
    {
        if (guards->items[i].self.figure.mobj == mobj)
        {
            return &guards->items[i];
        }
    }
    return NULL;
}
