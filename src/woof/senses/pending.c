// Lets the senses link until the loader and the space do.
__attribute__((weak)) long Actor_HasFlag(void)
{
    return 0;
}

__attribute__((weak)) long Body_NearestFit(void)
{
    return 0;
}

__attribute__((weak)) long Class_IsA(void)
{
    return 0;
}

__attribute__((weak)) long Class_Replacement(void)
{
    return 0;
}

__attribute__((weak)) long Class_Senses(void)
{
    return 0;
}

__attribute__((weak)) long Class_State(void)
{
    return 0;
}

__attribute__((weak)) long Definitions_Acoustics(void)
{
    return 0;
}

__attribute__((weak)) long Definitions_HaveSenses(void)
{
    return 0;
}

__attribute__((weak)) long Reach_Distance(void)
{
    return 0;
}

__attribute__((weak)) long Reach_Flood(void)
{
    return 0;
}

__attribute__((weak)) long Reach_Free(void)
{
    return 0;
}

__attribute__((weak)) long Sound_Spread(void)
{
    return 0;
}

__attribute__((weak)) long Space_CellAt(void)
{
    return 0;
}

__attribute__((weak)) long Space_CellFloor(void)
{
    return 0;
}

__attribute__((weak)) long Space_CellSector(void)
{
    return 0;
}

__attribute__((weak)) long Space_LastOpen(void)
{
    return 0;
}

__attribute__((weak)) long Terrain_Body(void)
{
    return 0;
}

__attribute__((weak)) long Terrain_InCloset(void)
{
    return 0;
}

__attribute__((weak)) long Terrain_Space(void)
{
    return 0;
}

__attribute__((weak)) long Walker_SetGoal(void)
{
    return 0;
}

__attribute__((weak)) long Walker_Step(void)
{
    return 0;
}

__attribute__((weak)) long Walker_StepToward(void)
{
    return 0;
}

__attribute__((weak)) long Walker_Sync(void)
{
    return 0;
}
