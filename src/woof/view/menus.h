// The engine's screens round a mod's missions: the title, the skills and
// missions that New Game offers, and the endings.

#ifndef WOOF_VIEW_MENUS_H
#define WOOF_VIEW_MENUS_H

void Menus_Start(void);
void Menus_BindSettings(void);

#endif
