#include "load/ability_reader.h"
#include "load/recruit_reader.h"
#include "load/trait_reader.h"

#include <string.h>

enum { MAX_GEAR_KINDS = 32, MAX_SPUR = 500, USUAL_COLOUR = 0x403830 };

static void read_portrait(Rulebook *book, const XmlElement *element, bool has_base, void *definition) {
    Portrait *portrait = definition;
    xml_check_shape(element, &(XmlShape){.attributes = DEFINITION_ATTRIBUTES("picture")});
    rule_read_picture(book, element, "picture", SHELF_PORTRAITS, has_base ? NULL : portrait->def.name,
                      &portrait->picture);
}

const RuleKind portrait_kind = {.noun = "portrait",
                                .remedy = "define it with <portrait>",
                                .elements = NAMES("portrait"),
                                .size = sizeof(Portrait),
                                .read = read_portrait};

static void read_gear_kinds(Rulebook *book, const XmlElement *element, Class *class) {
    if (class->gear_kinds && !xml_attribute(element, "gear"))
        return;
    g_auto(GStrv) words = xml_is_blank(element, "gear") ? NULL : xml_read_list(element, "gear", "sword mail");
    const char *kinds[MAX_GEAR_KINDS + 1] = {0};
    int count = 0;
    for (; words && words[count] && count < MAX_GEAR_KINDS; count++) {
        rule_check_word(element, "gear", words[count]);
        kinds[count] = world_keep_string(book->world, words[count]);
    }
    if (words && words[count])
        xml_report_value(element, "gear", CODE_LIMIT, "is over the limit of %d kinds: list fewer",
                         MAX_GEAR_KINDS);
    class->gear_kinds =
        (const char *const *)world_keep(book->world, (void *)kinds, (count + 1) * sizeof *kinds);
}

static void read_meter(const XmlElement *parent, Class *class) {
    const XmlElement *element = xml_only_child(parent, "meter");
    if (!element)
        return;
    xml_check_shape(element, &(XmlShape){.attributes = spur_names});
    for (int spur = 0; spur < SPUR_COUNT; spur++)
        rule_read_number(element, spur_names[spur], 0, MAX_SPUR, &class->spurs[spur]);
}

static void read_lesson(Rulebook *book, const XmlElement *element, void *entry) {
    Lesson *lesson = entry;
    xml_check_shape(element, &(XmlShape){.attributes = NAMES("level", "ability")});
    lesson->level = 1;
    rule_read_number(element, "level", 1, HIGHEST_LEVEL, &lesson->level);
    if (xml_read_name(element, "ability", "flame"))
        lesson->ability = ability_refer(book, element, "ability", PURPOSE_LESSON, NULL);
}

// Those of one level stay as they were typed.
static void sort_lessons(Lesson *lessons, int count) {
    for (int i = 1; i < count; i++) {
        Lesson lesson = lessons[i];
        int place = i;
        for (; place > 0 && lessons[place - 1].level > lesson.level; place--)
            lessons[place] = lessons[place - 1];
        lessons[place] = lesson;
    }
}

static void read_lessons(Rulebook *book, const XmlElement *element, Class *class) {
    const RuleList list = {"abilities", NAMES("learn"), MAX_LESSONS, sizeof(Lesson), read_lesson};
    class->lessons = rule_read_list(book, element, &list, class->lessons, &class->lesson_count);
    sort_lessons((Lesson *)class->lessons, class->lesson_count);
}

static void read_recruit(Rulebook *book, const XmlElement *element, bool has_base, Class *class) {
    if (xml_attribute(element, "kit")) {
        memset((void *)class->kit, 0, sizeof class->kit);
        gear_read(book, element, "kit", class->kit);
    }
    talents_read(element, &class->talents);
    if (!has_base || xml_attribute(element, "portrait"))
        class->portrait = rule_require(book, element, "portrait", DEFINES_PORTRAIT, "greybeard");
    class->stands_in_back = rule_read_keyword(element, "row", NAMES("front", "back"), class->stands_in_back);
}

static void read_class(Rulebook *book, const XmlElement *element, bool has_base, void *definition) {
    Class *class = definition;
    xml_check_shape(
        element, &(XmlShape){.attributes = DEFINITION_ATTRIBUTES("colour", "gear", "kit", "portrait", "row"),
                             .children = NAMES("first", "last", "meter", "talents", "learn")});
    traits_read(element, "first", &class->first);
    if (!has_base) {
        class->colour = USUAL_COLOUR;
        class->last = class->first;
    }
    traits_read(element, "last", &class->last);
    xml_read_colour(element, "colour", &class->colour);
    read_gear_kinds(book, element, class);
    read_meter(element, class);
    read_lessons(book, element, class);
    read_recruit(book, element, has_base, class);
}

static void check_class(Rulebook *book, const XmlElement *element, const void *definition) {
    const Class *class = definition;
    if (class->first.of[TRAIT_HP] < 1 || class->last.of[TRAIT_HP] < 1)
        xml_report(
            element, CODE_STRUCTURE,
            "this class has no HP: give it some, as in <first hp=\"30\"/>, or start from another with base");
    for (int i = 0; i < class->lesson_count; i++)
        for (int earlier = 0; earlier < i; earlier++)
            if (class->lessons[earlier].ability == class->lessons[i].ability) {
                xml_report(element, CODE_STRUCTURE, "this class learns %s twice: delete one <learn>",
                           class->lessons[i].ability->def.name);
                break;
            }
    gear_check(book, element, class->kit, class, NULL);
}

const RuleKind class_kind = {.noun = "class",
                             .remedy = "define it with <class>",
                             .elements = NAMES("class"),
                             .size = sizeof(Class),
                             .read = read_class,
                             .check = check_class};
