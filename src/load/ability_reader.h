// Not every ability will do for every purpose.
#pragma once

#include "load/rule_fields.h"

typedef enum {
    PURPOSE_LESSON,
    PURPOSE_EVOCATION,
    PURPOSE_ITEM,
    PURPOSE_MEMBERS_ATTACK,
    PURPOSE_MONSTERS_ATTACK,
    PURPOSE_MOVE
} Purpose;

// As rule_refer, but reports one that is unfit for the purpose.
const Ability *ability_refer(Rulebook *book, const XmlElement *element, const char *attribute,
                             Purpose purpose, const Ability *present);
