#include "app/screens.h"

#include "camp/folio.h"
#include "ui/difficulty_screen.h"
#include "ui/map_screen.h"
#include "ui/menu.h"
#include "ui/report_screen.h"
#include "ui/slots_screen.h"
#include "ui/title_screen.h"
#include "ui/toast.h"

// clang-format off
const ScreenDef *const all_screens[] = {
    &map_screen,
    &folio_screen,
    &title_screen,
    &menu_screen,
    &slots_screen,
    &difficulty_screen,
    &report_screen,
    &toast_screen,
    NULL,
};
// clang-format on
