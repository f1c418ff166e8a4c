version "4.10"
#include "./a/b.txt"
const BASE = 14; const NAME = "x";
enum EKind : int { FIRST, SECOND = 5 }
struct Pair { int a, b; }
class Handler : EventHandler { override void WorldTick() { } }
class Guard : Base replaces ZombieMan
{
    private int count; double list[4]; property Count: count;
    Default { Health BASE * 2; Monster; +FLOAT -SOLID; SeeSound "imp/sight"; Hearing_Range 600; Guard.Count 3; DropItem "Clip", 128; }
    void Think(int n = 1) { for (int i = 0; i < n; i++) { count++; } }
    States
    {
    Spawn: TROO AB random(4, 8) Bright A_Look(); Loop;
    Missile:
        TROO G 2 { if (health > 3) { return ResolveState("See"); } return ResolveState(null); }
        TROO G 2 Think(2);
        TROO G 4 A_SpawnProjectile("DoomImpBall", angle: 3);
        Goto Super::See + 1;
    }
}
class Base : DoomImp abstract { mixin Extra; }
extend class Guard { void More() { } }
