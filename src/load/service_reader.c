#include "load/rule_fields.h"
#include "load/xml_origin.h"

enum { MAX_WARES = 500, MAX_FEE = 9999, USUAL_PAY = 50 };

// The game's shops wait for keys of the campaign's, which another world need not have.
static const char *read_key(Rulebook *book, const XmlElement *element) {
    const char *key = xml_attribute(element, "needs") ? xml_read_name(element, "needs", "iron") : NULL;
    if (key && !book->is_on_games) {
        Origin origin = xml_origin(element, book->world);
        name_table_resolve(book->keys, key, &origin, book->diagnostics);
    }
    return world_keep_string(book->world, key);
}

static void read_ware(Rulebook *book, const XmlElement *element, void *entry) {
    Ware *ware = entry;
    xml_check_shape(element, &(XmlShape){.attributes = NAMES("item", "needs")});
    ware->item = rule_require(book, element, "item", DEFINES_ITEM, "salve");
    ware->needs = read_key(book, element);
}

static void read_service(Rulebook *book, const XmlElement *element, bool has_base, void *definition) {
    Service *service = definition;
    ServiceKind kind = xml_which(element, service_names);
    if (kind != service->kind || !has_base)
        *service = (Service){.def = service->def, .kind = kind, .keeper = service->keeper, .pays = USUAL_PAY};
    bool has_price = kind == SERVICE_INN || kind == SERVICE_TEMPLE;
    xml_check_shape(element,
                    &(XmlShape){.attributes = DEFINITION_ATTRIBUTES("keeper", has_price              ? "price"
                                                                              : kind == SERVICE_SHOP ? "pays"
                                                                                                     : NULL),
                                .children = kind == SERVICE_SHOP ? NAMES("ware") : NULL});
    if (xml_is_blank(element, "keeper"))
        service->keeper = NULL;
    else
        rule_read_picture(book, element, "keeper", SHELF_KEEPERS, NULL, &service->keeper);
    if (has_price)
        rule_read_number(element, "price", 0, MAX_FEE, &service->price);
    if (kind == SERVICE_SHOP)
        rule_read_number(element, "pays", 0, 100, &service->pays);
    const RuleList wares = {"wares", NAMES("ware"), MAX_WARES, sizeof(Ware), read_ware};
    if (kind == SERVICE_SHOP)
        service->wares = rule_read_list(book, element, &wares, service->wares, &service->ware_count);
}

const RuleKind service_kind = {.noun = "guild, shop, inn or temple",
                               .remedy = "define it with <guild>, <shop>, <inn> or <temple>",
                               .elements = service_names,
                               .size = sizeof(Service),
                               .read = read_service};
