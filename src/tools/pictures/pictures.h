// The tools -soundmap and -lightmap. Each draws the -warp map, and returns the
// program's exit code.

#ifndef TOOLS_PICTURES_PICTURES_H
#define TOOLS_PICTURES_PICTURES_H

int SoundMap_Draw(void);
int LightMap_Draw(void);

#endif
