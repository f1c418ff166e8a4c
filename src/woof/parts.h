// Each part of the glue joins the lifecycle here, before the engine starts.

#ifndef WOOF_PARTS_H
#define WOOF_PARTS_H

void Load_Start(void);
void Actor_Start(void);
void Terrain_Start(void);
void Senses_Start(void);
void Persist_Start(void);
void Drive_Start(void);
void View_Start(void);
void Shortcuts_Start(void);

#endif
