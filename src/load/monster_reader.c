#include "load/ability_reader.h"
#include "load/picture_files.h"
#include "load/rule_uses.h"
#include "load/trait_reader.h"
#include "load/xml_origin.h"

#include <string.h>

enum { MAX_DROPS = 8, MAX_BANDS = 200, MAX_WEIGHT = 1000, MAX_LEVEL = 99, MAX_REWARD = 999999 };
enum { MAX_CRY_LENGTH = 100, LEAST_SIZE = 10, GREATEST_SIZE = 300 };

static int scaled(Trait trait, int value, Combat combat) {
    static const int hp_percents[COMBAT_COUNT] = {60, 80, 100, 125};
    static const int force_percents[COMBAT_COUNT] = {60, 85, 100, 115};
    if (trait == TRAIT_HP)
        return (value * hp_percents[combat] + 50) / 100;
    bool is_force = trait == TRAIT_MIGHT || trait == TRAIT_WITS || trait == TRAIT_FAITH;
    return is_force ? (value * force_percents[combat] + 50) / 100 : value;
}

static void read_one_traits(const XmlElement *element, Monster *monster) {
    GivenTraits given;
    traits_read_given(element, "combat", &given);
    unsigned combats = EVERY_COMBAT;
    bool is_hand_set = xml_read_keywords(element, "combat", combat_names, &combats) != VALUE_ABSENT;
    for (int combat = 0; combat < COMBAT_COUNT; combat++)
        for (int i = 0; i < given.count && combats >> combat & 1; i++) {
            Trait trait = given.items[i].trait;
            int value = given.items[i].value;
            monster->traits[combat].of[trait] = is_hand_set ? value : scaled(trait, value, combat);
        }
}

// Hand-set ones win, wherever they stand.
static void read_traits(const XmlElement *parent, Monster *monster) {
    for (int hand_set = 0; hand_set < 2; hand_set++)
        for (const XmlElement *element = xml_child(parent, "traits"); element;
             element = xml_next(element, "traits"))
            if ((xml_attribute(element, "combat") != NULL) == hand_set)
                read_one_traits(element, monster);
}

static void read_conditions(const XmlElement *element, Tactic *tactic) {
    xml_read_keywords(element, "combat", combat_names, &tactic->combats);
    tactic->when = rule_read_keyword(element, "when", when_names, WHEN_ALWAYS);
    if (tactic->when == WHEN_SLAIN)
        xml_report_value(element, "when", CODE_BAD_VALUE,
                         "is only for an effect: write another, such as hurt or alone");
    rule_read_number(element, "below", 1, 100, &tactic->below);
    rule_read_number(element, "above", 0, 99, &tactic->above);
    if (tactic->above >= tactic->below)
        xml_report(element, CODE_BAD_VALUE,
                   "no HP is both above %d%% and below %d%%, so this move is never made: make above the "
                   "smaller",
                   tactic->above, tactic->below);
    rule_read_number(element, "every", 1, MAX_TURNS, &tactic->every);
    xml_read_bool(element, "once", &tactic->once);
}

static void read_move(Rulebook *book, const XmlElement *element, void *entry) {
    Tactic *tactic = entry;
    *tactic = (Tactic){.weight = 1, .combats = EVERY_COMBAT, .below = 100, .every = 1};
    xml_check_shape(element,
                    &(XmlShape){.attributes = NAMES("ability", "weight", "combat", "when", "below", "above",
                                                    "every", "once", "urgent", "aim", "cry")});
    if (xml_read_name(element, "ability", USUAL_ATTACK))
        tactic->ability = ability_refer(book, element, "ability", PURPOSE_MOVE, NULL);
    rule_read_number(element, "weight", 1, MAX_WEIGHT, &tactic->weight);
    read_conditions(element, tactic);
    xml_read_bool(element, "urgent", &tactic->urgent);
    tactic->aim = rule_read_keyword(element, "aim", aim_names, AIM_ANY);
    rule_read_text(book, element, "cry", MAX_CRY_LENGTH, &tactic->cry);
}

static void read_drop(Rulebook *book, const XmlElement *element, void *entry) {
    Drop *drop = entry;
    xml_check_shape(element, &(XmlShape){.attributes = NAMES("item", "chance")});
    *drop = (Drop){.item = rule_require(book, element, "item", DEFINES_ITEM, "salve"), .chance = 100};
    rule_read_number(element, "chance", 1, 100, &drop->chance);
}

static void read_face(const XmlElement *element, Monster *monster) {
    g_auto(GStrv) words = xml_read_list(element, "face", "50,20,15");
    if (!words)
        return;
    int *const parts[] = {&monster->face.x, &monster->face.y, &monster->face.radius};
    bool is_sound = g_strv_length(words) == G_N_ELEMENTS(parts);
    for (size_t i = 0; is_sound && i < G_N_ELEMENTS(parts); i++) {
        gint64 percent = 0;
        is_sound = g_ascii_string_to_signed(words[i], 10, 0, 100, &percent, NULL);
        *parts[i] = (int)percent;
    }
    if (!is_sound || monster->face.radius == 0)
        xml_report_value(element, "face", CODE_BAD_VALUE,
                         "will not do: write its x, y and radius in percent of the picture, as in 50,20,15");
}

// "hound" has "hound-side", and "mine/wolf.png" has "mine/wolf-side.png", if that is there.
static const Surface *other_view(Rulebook *book, const Surface *front, const char *view) {
    const char *ending = front->is_modders ? strrchr(front->name, '.') : NULL;
    int stem = (int)(ending ? (size_t)(ending - front->name) : strlen(front->name));
    g_autofree char *name = g_strdup_printf("%.*s-%s%s", stem, front->name, view, ending ? ending : "");
    g_autofree char *path = ending ? picture_path(book->surfaces->folder, name) : NULL;
    bool is_there =
        ending ? path && picture_is_there(path) : surfaces_is_on_shelf(book->surfaces, SHELF_MONSTERS, name);
    return is_there ? surfaces_find(book->surfaces, SHELF_MONSTERS, name, &front->origin) : NULL;
}

static void read_look(Rulebook *book, const XmlElement *element, bool has_base, Monster *monster) {
    rule_read_picture(book, element, "picture", SHELF_MONSTERS, has_base ? NULL : monster->def.name,
                      &monster->picture);
    if (monster->picture && (!has_base || xml_attribute(element, "picture"))) {
        monster->side_picture = other_view(book, monster->picture, "side");
        monster->back_picture = other_view(book, monster->picture, "back");
    }
    rule_read_number(element, "size", LEAST_SIZE, GREATEST_SIZE, &monster->size);
    read_face(element, monster);
}

static void read_monster(Rulebook *book, const XmlElement *element, bool has_base, void *definition) {
    Monster *monster = definition;
    if (!has_base)
        *monster = (Monster){.def = monster->def, .level = 1, .size = 100, .face = {50, 25, 20}};
    xml_check_shape(element,
                    &(XmlShape){.attributes = DEFINITION_ATTRIBUTES("kin", "level", "experience", "gold",
                                                                    "attack", "picture", "size", "face"),
                                .children = NAMES("traits", "move", "drop"),
                                .attribute_advice = traits_advice});
    monster->kin = rule_read_keyword(element, "kin", kin_names, monster->kin);
    rule_read_number(element, "level", 1, MAX_LEVEL, &monster->level);
    rule_read_number(element, "experience", 0, MAX_REWARD, &monster->experience);
    rule_read_number(element, "gold", 0, MAX_REWARD, &monster->gold);
    monster->attack = ability_refer(book, element, "attack", PURPOSE_MONSTERS_ATTACK, monster->attack);
    read_look(book, element, has_base, monster);
    read_traits(element, monster);
    const RuleList moves = {"moves", NAMES("move"), MAX_TACTICS, sizeof(Tactic), read_move};
    monster->tactics = rule_read_list(book, element, &moves, monster->tactics, &monster->tactic_count);
    const RuleList drops = {"drops", NAMES("drop"), MAX_DROPS, sizeof(Drop), read_drop};
    monster->drops = rule_read_list(book, element, &drops, monster->drops, &monster->drop_count);
}

static void check_monster(Rulebook *book G_GNUC_UNUSED, const XmlElement *element, const void *definition) {
    const Monster *monster = definition;
    for (int combat = 0; combat < COMBAT_COUNT; combat++)
        if (monster->traits[combat].of[TRAIT_HP] < 1) {
            xml_report(element, CODE_STRUCTURE,
                       "this monster has no HP on %s: give it some, as in <traits hp=\"30\"/>, or start from "
                       "another with base",
                       combat_names[combat]);
            return;
        }
}

const RuleKind monster_kind = {.noun = "monster",
                               .remedy = "define it with <monster>",
                               .elements = NAMES("monster"),
                               .size = sizeof(Monster),
                               .read = read_monster,
                               .check = check_monster};

static void read_band(Rulebook *book, const XmlElement *element, void *entry) {
    Band *band = entry;
    xml_check_shape(element, &(XmlShape){.attributes = NAMES("front", "back", "weight")});
    band->weight = 1;
    rule_read_number(element, "weight", 1, MAX_WEIGHT, &band->weight);
    Origin origin = xml_origin(element, book->world);
    rule_uses_read_band(book, element, &origin, band);
}

static void read_table(Rulebook *book, const XmlElement *element, bool has_base, void *definition) {
    EncounterTable *table = definition;
    xml_check_shape(element,
                    &(XmlShape){.attributes = DEFINITION_ATTRIBUTES(NULL), .children = NAMES("band")});
    const RuleList bands = {"bands", NAMES("band"), MAX_BANDS, sizeof(Band), read_band};
    table->bands = rule_read_list(book, element, &bands, table->bands, &table->band_count);
    if (!has_base && table->band_count == 0)
        xml_report(element, CODE_STRUCTURE,
                   "this table is empty: put a band in it, such as <band front=\"gaol-hound\"/>");
}

const RuleKind encounters_kind = {.noun = "encounter table",
                                  .remedy = "define it with <encounter-table>",
                                  .elements = NAMES("encounter-table"),
                                  .size = sizeof(EncounterTable),
                                  .read = read_table};
