#include "app/expectation.h"

#include "base/text.h"
#include "game/journal.h"

// Each finder adds what there is to `found`. It returns false if there is nothing of that name in the world.
typedef struct {
    const Game *game;
    const char *name; // for a subject that takes one
    GPtrArray *found;
} Inquiry;

G_GNUC_PRINTF(2, 3) static bool add(Inquiry inquiry, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_ptr_array_add(inquiry.found, g_strdup_vprintf(format, arguments));
    va_end(arguments);
    return true;
}

static bool add_cell(Inquiry inquiry, Cell cell) {
    const Cell *marks = inquiry.game->map->marks;
    add(inquiry, "%d,%d", cell.x, cell.y);
    for (int code = 0; marks && code < MARK_CODE_COUNT; code++)
        if (cell_equal(marks[code], cell))
            add(inquiry, "%c", code);
    return true;
}

static bool find_cell(Inquiry inquiry) {
    return add_cell(inquiry, inquiry.game->pose.cell);
}

static bool find_map(Inquiry inquiry) {
    return add(inquiry, "%s", inquiry.game->map->name);
}

static bool find_facing(Inquiry inquiry) {
    return add(inquiry, "%s", direction_name(inquiry.game->pose.facing));
}

static bool find_mode(Inquiry inquiry) {
    return add(inquiry, "%s", mode_names[inquiry.game->mode]);
}

static bool find_won(Inquiry inquiry) {
    return add(inquiry, "%s", inquiry.game->won ? "true" : "false");
}

static bool find_gold(Inquiry inquiry) {
    return add(inquiry, "%d", inquiry.game->party.gold);
}

static bool find_keys(Inquiry inquiry) {
    const World *world = inquiry.game->dungeon->world;
    for (int i = 0; i < world_flag_count(world); i++)
        if (world_flag(world, i)->is_key && inquiry.game->flags[i])
            add(inquiry, "%s", world_flag(world, i)->name);
    return true;
}

static bool find_gate(Inquiry inquiry) {
    int flag = world_find_gate(inquiry.game->dungeon->world, inquiry.name);
    return flag >= 0 && add(inquiry, "%s", inquiry.game->flags[flag] ? "open" : "closed");
}

static bool find_variable(Inquiry inquiry) {
    g_ptr_array_add(inquiry.found,
                    value_spell(ledger_get(inquiry.game->plot.ledgers[LEDGER_VARIABLES], inquiry.name)));
    return true;
}

static bool find_item(Inquiry inquiry) {
    const Item *item = rules_find(game_rules(inquiry.game), DEFINES_ITEM, inquiry.name);
    return item && add(inquiry, "%d", party_count_of(&inquiry.game->party, item));
}

static bool find_hp(Inquiry inquiry) {
    const Party *party = &inquiry.game->party;
    int index = g_ascii_digit_value(inquiry.name[0]) - 1;
    if (index < 0 || index >= party->member_count || inquiry.name[1])
        return false;
    int hp = party->members[index].vitals.hp;
    add(inquiry, "%d", hp);
    return hp < character_traits(&party->members[index]).of[TRAIT_HP] || add(inquiry, "full");
}

static bool find_actor(Inquiry inquiry) {
    const Actor *actor = troupe_find_named(game_troupe(inquiry.game), inquiry.name);
    return actor ? add_cell(inquiry, actor->pose.cell)
                 : g_hash_table_contains(inquiry.game->dungeon->world->actor_names, inquiry.name) &&
                       add(inquiry, "gone");
}

static bool find_paint(Inquiry inquiry) {
    const Feature *paint = g_hash_table_lookup(inquiry.game->dungeon->world->paint_names, inquiry.name);
    return paint && add(inquiry, "%s", paint_is_shown(inquiry.game, paint) ? "shown" : "hidden");
}

static bool find_events(Inquiry inquiry) {
    for (int i = 0; i < game_event_count(inquiry.game); i++)
        add(inquiry, "%s", event_name(&g_array_index(inquiry.game->events, Event, i)));
    return true;
}

static bool find_sounds(Inquiry inquiry) {
    for (int i = 0; i < game_event_count(inquiry.game); i++)
        if (game_event(inquiry.game, i).kind == EVENT_SOUND)
            add(inquiry, "%s", game_event(inquiry.game, i).text);
    return true;
}

static bool find_words(Inquiry inquiry) {
    for (int i = 0; i < game_event_count(inquiry.game); i++) {
        Event event = game_event(inquiry.game, i);
        const char *text = event.kind == EVENT_FEATURE                            ? event.feature->text
                           : event.kind == EVENT_TELL || event.kind == EVENT_OPEN ? event.text
                                                                                  : NULL;
        if (text && *text)
            add(inquiry, "%s", text);
    }
    return inquiry.game->mode != MODE_DIALOGUE || add(inquiry, "%s", inquiry.game->dialogue.text);
}

static bool find_choices(Inquiry inquiry) {
    for (int i = 0; inquiry.game->mode == MODE_DIALOGUE && i < inquiry.game->dialogue.choice_count; i++)
        add(inquiry, "%s", inquiry.game->dialogue.choices[i]);
    return true;
}

static bool find_journal(Inquiry inquiry) {
    g_autoptr(GArray) entries = journal_read(inquiry.game);
    for (guint i = 0; i < entries->len; i++)
        add(inquiry, "%s", g_array_index(entries, JournalEntry, i).step->text);
    return true;
}

typedef struct {
    const char *word, *example;
    bool (*find)(Inquiry inquiry);
    bool takes_name, takes_part;
} Subject;

static const Subject subjects[] = {
    {"at", "3,4", .find = find_cell},
    {"map", "Crypt", .find = find_map},
    {"facing", "east", .find = find_facing},
    {"mode", "dialogue", .find = find_mode},
    {"won", "true", .find = find_won},
    {"gold", "40", .find = find_gold},
    {"key", "iron", .find = find_keys},
    {"gate", "vault open", find_gate, .takes_name = true},
    {"var", "visits 2", find_variable, .takes_name = true},
    {"item", "salve 2", find_item, .takes_name = true},
    {"hp", "1 full", find_hp, .takes_name = true},
    {"actor", "hermit 3,4", find_actor, .takes_name = true},
    {"paint", "mural shown", find_paint, .takes_name = true},
    {"event", "gate", .find = find_events},
    {"sound", "bell", .find = find_sounds},
    {"said", "Who goes", find_words, .takes_part = true},
    {"journal", "Find the key", find_journal, .takes_part = true},
    {"choice", "Friend", find_choices, .takes_part = true},
};

static char *take_word(const char **text) {
    size_t length = strcspn(*text, " \t");
    char *word = g_strndup(*text, length);
    *text += length + strspn(*text + length, " \t");
    return word;
}

static char *refuse_subject(const char *word) {
    const char *names[G_N_ELEMENTS(subjects) + 1] = {0};
    for (size_t i = 0; i < G_N_ELEMENTS(subjects); i++)
        names[i] = subjects[i].word;
    g_autofree char *all = text_alternatives(names);
    return g_strdup_printf("\"%s\" cannot be expected; try %s", word,
                           text_nearest(word, names) ? text_nearest(word, names) : all);
}

static bool holds(const Subject *subject, const GPtrArray *found, const char *wanted) {
    for (guint i = 0; i < found->len; i++)
        if (subject->takes_part ? strstr(found->pdata[i], wanted) != NULL
                                : g_str_equal(found->pdata[i], wanted))
            return true;
    return false;
}

static char *check_subject(const Game *game, const Subject *subject, bool is_denied, const char *rest,
                           const char *whole) {
    g_autofree char *name = subject->takes_name ? take_word(&rest) : NULL;
    g_autoptr(GPtrArray) found = g_ptr_array_new_with_free_func(g_free);
    if (!*rest)
        return g_strdup_printf("this is written as in \"expect %s %s\"", subject->word, subject->example);
    if (!subject->find((Inquiry){game, name, found}))
        return g_strdup_printf("there is no %s \"%s\"", subject->find == find_hp ? "member" : subject->word,
                               name);
    if (holds(subject, found, rest) != is_denied)
        return NULL;
    g_ptr_array_add(found, NULL);
    g_autofree char *list = g_strjoinv(" | ", (char **)found->pdata);
    return g_strdup_printf("expected %s, found %s", whole, *list ? list : "nothing");
}

char *expectation_check(const Game *game, const char *text) {
    const char *rest = text;
    bool is_denied = g_str_has_prefix(text, "not ");
    if (is_denied)
        g_free(take_word(&rest));
    g_autofree char *word = take_word(&rest);
    for (size_t i = 0; i < G_N_ELEMENTS(subjects); i++)
        if (g_str_equal(word, subjects[i].word))
            return check_subject(game, &subjects[i], is_denied, rest, text);
    return refuse_subject(word);
}
