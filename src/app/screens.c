#include "app/screens.h"

#include "battle/screen.h"
#include "camp/folio.h"
#include "ui/closing_screen.h"
#include "ui/dialogue_screen.h"
#include "ui/difficulty_screen.h"
#include "ui/endless_screen.h"
#include "ui/journal_screen.h"
#include "ui/map_screen.h"
#include "ui/menu.h"
#include "ui/party_strip.h"
#include "ui/report_screen.h"
#include "ui/settings_screen.h"
#include "ui/slots_screen.h"
#include "ui/title_screen.h"
#include "ui/toast.h"
#include "ui/worlds_screen.h"

// clang-format off
const ScreenDef *const all_screens[] = {
    &party_strip,
    &map_screen,
    &journal_screen,
    &folio_screen,
    &dialogue_screen,
    &closing_screen,
    &battle_screen,
    &title_screen,
    &endless_screen,
    &worlds_screen,
    &menu_screen,
    &settings_screen,
    &slots_screen,
    &difficulty_screen,
    &report_screen,
    &toast_screen,
    NULL,
};
// clang-format on
