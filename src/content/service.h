// A house of the town.
#pragma once

#include "content/item.h"
#include "content/theme.h"

typedef enum { SERVICE_GUILD, SERVICE_SHOP, SERVICE_INN, SERVICE_TEMPLE, SERVICE_KIND_COUNT } ServiceKind;

// Ended by NULL.
extern const char *const service_names[SERVICE_KIND_COUNT + 1];

typedef struct {
    const Item *item;
    const char *needs; // the name of a key that the party must hold; or NULL
} Ware;

// Its text is the keeper's greeting.
typedef struct {
    Definition def;
    ServiceKind kind;
    const Surface *keeper; // may be NULL
    int price;             // an inn's or a temple's, for each level of each member that it serves
    const Ware *wares;     // a shop's
    int ware_count;
    int pays; // a shop, for what it is sold: in percent of the price
} Service;
