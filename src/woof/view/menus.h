// What the New Game menus offer when a mod has missions: its skills, and the
// missions that have been reached.

#ifndef WOOF_VIEW_MENUS_H
#define WOOF_VIEW_MENUS_H

void Menus_Start(void);
void Menus_BindSettings(void);

#endif
