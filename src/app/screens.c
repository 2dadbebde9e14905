#include "app/screens.h"

#include "camp/folio.h"
#include "ui/map_screen.h"
#include "ui/menu.h"

// clang-format off
const ScreenDef *const all_screens[] = {
    &map_screen,
    &folio_screen,
    &menu_screen,
    NULL,
};
// clang-format on
