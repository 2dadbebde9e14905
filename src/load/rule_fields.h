// The kinds of value that definitions share. Each reader leaves the present value, which is a default or the
// base's, where the element does not give one. Private to the rules' readers.
#pragma once

#include "load/rule_kinds.h"
#include "load/xml_attribute.h"
#include "load/xml_shape.h"

#define DEFINITION_ATTRIBUTES(...) NAMES("name", "base", "adds", "title", "text", __VA_ARGS__)
#define USUAL_ATTACK "attack"
#define GUARDING "guarding"

enum { MAX_WORD_LENGTH = 40, MAX_TITLE_LENGTH = 40, MAX_RULE_TEXT_LENGTH = 300 };

// Within these, the rules' sums fit in 32 bits and their products in 64.
enum { MAX_POINTS = 99999, MAX_PERCENT = 1000, MAX_PRICE = 9999999, MAX_TURNS = 99 };

void rule_read_number(const XmlElement *element, const char *attribute, int least, int most, int *number);

// The index of the keyword, or else `present`.
int rule_read_keyword(const XmlElement *element, const char *attribute, const char *const *keywords,
                      int present);

// A name of small letters, digits and hyphens. NULL if it is absent or at fault.
const char *rule_read_word(Rulebook *book, const XmlElement *element, const char *attribute);
bool rule_check_word(const XmlElement *element, const char *attribute, const char *word);

// A blank one is NULL.
void rule_read_text(Rulebook *book, const XmlElement *element, const char *attribute, int max_length,
                    const char **text);

void rule_read_icon(const XmlElement *element, const char **icon);

// `fallback` is one of the game's to use if the attribute is absent, or NULL.
void rule_read_picture(Rulebook *book, const XmlElement *element, const char *attribute, ShelfKind shelf,
                       const char *fallback, const Surface **picture);

// NULL if there is none of that name, which is reported, or if it is at fault.
const void *rule_find(Rulebook *book, const XmlElement *user, Defines kind, const char *name);

// The definition that the attribute names; `present` if it is absent, and NULL if it is blank.
const void *rule_refer(Rulebook *book, const XmlElement *element, const char *attribute, Defines kind,
                       const void *present);

// The same where one must be named.
const void *rule_require(Rulebook *book, const XmlElement *element, const char *attribute, Defines kind,
                         const char *example);

// Where to report that `user` and `used` do not agree: at the first, unless only the second is the world's.
const XmlElement *rule_blame(const Rulebook *book, const XmlElement *user, Defines kind,
                             const Definition *used);

typedef struct {
    const char *noun; // in the plural
    const char *const *elements;
    int most;
    size_t size;
    void (*read)(Rulebook *book, const XmlElement *element, void *blank_entry);
} RuleList;

// An array that the world keeps, with an entry for each such child, after those of `present` if the
// definition adds to its base; or `present` itself if there is no such child.
const void *rule_read_list(Rulebook *book, const XmlElement *parent, const RuleList *list,
                           const void *present, int *count);
