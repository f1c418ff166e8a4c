// Tells the page what -check has loaded: the mods' maps, and every class.

#ifndef WEB_LOADED_H
#define WEB_LOADED_H

void Loaded_Start(void);

#endif
