// The campaign and the player's mods, to choose the one whose title is shown.
#pragma once

#include "ui/list.h"
#include "ui/screen.h"

typedef enum { MOD_UNREAD, MOD_SOUND, MOD_BROKEN } ModState;

// The app keeps a list of these in the interface, and may change it between any two events.
typedef struct {
    char *name;          // in the mods folder, in the file system's encoding
    char *title, *about; // printable; the second may be NULL
    ModState state;
    int map_count, error_count;
    GPtrArray *faults; // the first few, as sentences
} Mod;

typedef struct {
    bool is_open;
    List list;              // the campaign, and then each mod
    const char *focus_name; // interned, so that the focus stays on its mod as others come and go
    float scroll, most_scroll;
} WorldsScreen;

extern const ScreenDef worlds_screen;

void worlds_open(Interface *interface);
void worlds_close(Interface *interface);
bool worlds_is_open(const Interface *interface);

// NULL for the campaign.
const Mod *worlds_focus(const Interface *interface);

// Of a row that is in sight.
Rect worlds_row_place(const Interface *interface, int row);

// The mods folder as a player would type it. For the caller to g_free.
char *worlds_folder_text(void);
