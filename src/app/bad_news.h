// What has gone wrong in play is told both on the screen and on standard error.
#pragma once

#include "app/output.h"
#include "ui/report_screen.h"

static inline void bad_news_tell(Interface *interface, const char *heading, const char *text) {
    complain("%s: %s", heading, text);
    report_add(interface, heading, text);
}
