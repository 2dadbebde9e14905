// Making a character, in four steps. Each row carries the recruit that choosing it would give.
#include "base/cell.h"
#include "base/text.h"
#include "camp/explain.h"
#include "camp/leaves.h"
#include "game/prices.h"
#include "ui/palette.h"

#include <string.h>

static const char *const suggestions[] = {
    "Aldith", "Brannoc", "Ceri",  "Dunstan", "Eirlys", "Fenn",   "Gethin", "Hawise",  "Idony", "Jory",
    "Kerra",  "Lorcan",  "Mabyn", "Niall",   "Orla",   "Perrin", "Quill",  "Rhoswen", "Senan", "Tamsin",
    "Ulric",  "Vevina",  "Wren",  "Ysolde",  "Emrys",  "Bryde",  "Cathal", "Morwen",  "Tegan", "Ronan"};

static bool is_taken(const Party *party, const char *name) {
    for (int i = 0; i < party->member_count + party->reserve_count; i++) {
        const Character *other =
            i < party->member_count ? &party->members[i] : &party->reserves[i - party->member_count];
        if (g_str_equal(other->name, name))
            return true;
    }
    return false;
}

G_STATIC_ASSERT(G_N_ELEMENTS(suggestions) > PARTY_SIZE + MAX_RESERVES);

// The first that is free, from that one on.
static int free_suggestion(const Party *party, int index) {
    while (is_taken(party, suggestions[wrap_index(index, G_N_ELEMENTS(suggestions))]))
        index++;
    return wrap_index(index, G_N_ELEMENTS(suggestions));
}

static void suggest(Draft *draft, const Party *party, int index) {
    draft->suggestion = free_suggestion(party, index);
    draft->is_typed = false;
    g_strlcpy(draft->name, suggestions[draft->suggestion], sizeof draft->name);
}

void draft_type(Draft *draft, gunichar character) {
    bool is_first = !draft->is_typed || !draft->name[0];
    if (!g_unichar_isprint(character) || (is_first && g_unichar_isspace(character)) ||
        (!is_first && g_utf8_strlen(draft->name, -1) >= NAME_MAX_CHARACTERS))
        return;
    if (is_first)
        draft->name[0] = '\0';
    text_append(draft->name, character);
    draft->is_typed = true;
}

void draft_erase(Draft *draft) {
    text_erase_last(draft->name);
    draft->is_typed = true;
}

static Command creation_of(const Desk *desk) {
    Command command = {COMMAND_CREATE, .recruit = desk->draft->recruit};
    command.recruit.name = desk->draft->name;
    return command;
}

static void explain_recruit(Pane *pane, const Entry *entry, G_GNUC_UNUSED const Desk *desk) {
    Character recruit = character_create(&entry->commands[0].recruit);
    explain_person(pane, &recruit);
    // The pane outlives the copy.
    g_array_index(pane->blocks, Block, 0).label = entry->commands[0].recruit.name;
}

void draft_begin_spelling(Draft *draft) {
    draft->board = letter_board_open(!draft->is_typed || !draft->name[0]);
}

void draft_spell(Draft *draft, Action action, Screen screen, vec2s pointer) {
    gunichar stroke = letter_board_act(&draft->board, action, screen, pointer);
    if (stroke == STROKE_ERASE)
        draft_erase(draft);
    else if (stroke)
        draft_type(draft, stroke);
}

enum { ROW_SPELL = 1, ROW_SUGGEST };

static const char *change_name(Desk *desk, const Entry *entry, G_GNUC_UNUSED int step) {
    if (entry->index == ROW_SPELL)
        draft_begin_spelling(desk->draft);
    if (entry->index == ROW_SUGGEST)
        suggest(desk->draft, &desk->game->party, desk->draft->suggestion + 1);
    return NULL;
}

static void fill_name(Desk *desk) {
    Draft *draft = desk->draft;
    g_strlcpy(draft->signature, draft->name, sizeof draft->signature);
    Entry entry = {
        .explain = explain_recruit, .commands = {creation_of(desk)}, .command_count = 1, .verb = "Done"};
    entry.commands[0].recruit.name = g_strchomp(draft->signature);
    desk_add_heading(desk, "Type a name, or keep this one");
    entry.row = (ListRow){{.icon = "feather"}, draft->name, .tone = COLOUR_MUTED, .is_typed = true};
    entry_set_value(desk_add(desk, entry), "%ld/%d", g_utf8_strlen(draft->name, -1), NAME_MAX_CHARACTERS);
    desk_add(desk, (Entry){.row = {{.icon = "tome"}, .label = "Spell it out"},
                           .explain = explain_recruit,
                           .index = ROW_SPELL,
                           .commands = {entry.commands[0]},
                           .verb = "Spell"});
    desk_add(desk, (Entry){.row = {{.icon = "mirror"}, .label = "Suggest another"},
                           .explain = explain_recruit,
                           .index = ROW_SUGGEST,
                           .commands = {entry.commands[0]},
                           .verb = "Suggest"});
    entry.row = (ListRow){{.icon = "scroll"}, .label = "Sign the roll"};

    desk_add(desk, entry);
}

static const Leaf name_leaf = {
    .title = "4 of 4: a name", .fill = fill_name, .takes_name = true, .change = change_name};

static int points_left(Talents talents) {
    int left = TALENT_POINTS;
    for (int stat = 0; stat < TALENT_COUNT; stat++)
        left -= talents.of[stat];
    return left;
}

static const char *change_talent(Desk *desk, const Entry *entry, int step) {
    Talents *talents = &desk->draft->recruit.talents;
    int points = talents->of[entry->index] + step;
    if (points > TALENT_MOST)
        return "That stat can take no more.";
    if (step > points_left(*talents))
        return "No points are left. Take one from another stat first.";
    talents->of[entry->index] = (unsigned char)MAX(points, 0);
    return NULL;
}

static void explain_talents(Pane *pane, const Entry *entry, G_GNUC_UNUSED const Desk *desk) {
    Character gifted = character_create(&entry->commands[0].recruit);
    gifted.level = LEVEL_OF_LAST_STATS;
    Character plain = gifted;
    plain.talents = (Talents){0};
    pane_add(pane,
             (Block){BLOCK_TITLE,
                     {.icon = "up"},
                     "Talents",
                     pane_format(pane, "%d of %d points left", points_left(gifted.talents), TALENT_POINTS),
                     .tone = points_left(gifted.talents) ? COLOUR_BOON : 0});
    add_text(pane, pane_format(pane, "Each point adds %d%% to a stat, for life. A stat can take up to %d.",
                               TALENT_PERCENT, TALENT_MOST));
    add_heading(pane, pane_format(pane, "At level %d, without them and with them", LEVEL_OF_LAST_STATS));
    Traits without = character_lasting_traits(&plain);
    Traits with = character_lasting_traits(&gifted);
    for (int stat = 0; stat < TALENT_COUNT; stat++) {
        bool has_points = gifted.talents.of[stat];
        pane_add(pane,
                 (Block){BLOCK_FACT, .label = trait_def(stat)->label,
                         .value = has_points ? pane_format(pane, "%d → %d", without.of[stat], with.of[stat])
                                             : pane_format(pane, "%d", with.of[stat]),
                         .text = trait_def(stat)->meaning, .tone = has_points ? COLOUR_BOON : 0});
    }
}

static void fill_talents(Desk *desk) {
    Talents talents = desk->draft->recruit.talents;
    Entry entry = {.explain = explain_talents,
                   .commands = {creation_of(desk)},
                   .command_count = 1,
                   .next = &name_leaf,
                   .verb = "Go on"};
    desk_add_heading(desk, "Points in each stat");
    for (int stat = 0; stat < TALENT_COUNT; stat++) {
        Entry *row = desk_add(desk, entry);
        row->row = (ListRow){{.icon = icon_of_trait(stat)}, trait_def(stat)->label, .is_stepped = true};
        row->row.tone = talents.of[stat] ? COLOUR_BOON : COLOUR_MUTED;
        row->index = stat;
        entry_set_value(row, "%d", talents.of[stat]);
    }
    entry.row = (ListRow){{.icon = "feather"}, .label = "Go on"};
    entry_set_value(desk_add(desk, entry), "%d left", points_left(talents));
}

static const Leaf talents_leaf = {.title = "3 of 4: talents", .fill = fill_talents, .change = change_talent};

static const char *take_recruit(Desk *desk, const Entry *entry, G_GNUC_UNUSED int step) {
    desk->draft->recruit = entry->commands[0].recruit;
    if (!desk->draft->is_typed || !desk->draft->name[0])
        suggest(desk->draft, &desk->game->party, desk->draft->suggestion);
    return NULL;
}

static void fill_portraits(Desk *desk) {
    const Rules *rules = game_rules(desk->game);
    const Recruit *recruit = &desk->draft->recruit;
    for (int i = 0; i < rules_count(rules, DEFINES_PORTRAIT); i++) {
        const Portrait *portrait = rules_get(rules, DEFINES_PORTRAIT, i);
        Entry *entry = desk_add(desk, (Entry){.row = {{.portrait = portrait, .class = recruit->class},
                                                      .label = portrait->def.title},
                                              .is_usual = portrait == recruit->portrait,
                                              .commands = {creation_of(desk)},
                                              .next = &talents_leaf,
                                              .verb = "Choose"});
        entry->commands[0].recruit.portrait = portrait;
    }
}

static const Leaf portrait_leaf = {
    .title = "2 of 4: a face", .fill = fill_portraits, .is_gallery = true, .change = take_recruit};

static void explain_class(Pane *pane, const Entry *entry, G_GNUC_UNUSED const Desk *desk) {
    Character recruit = character_create(&entry->commands[0].recruit);
    const Class *class = recruit.class;
    pane_add(pane,
             (Block){BLOCK_TITLE, entry->row.emblem, class->def.title,
                     .text = class->stands_in_back ? "Stands in the back row" : "Stands in the front row"});
    add_text(pane, class->def.text);
    add_meter(pane, &recruit);
    pane_add(pane,
             (Block){.emblem.icon = "mail",
                     .text = pane_format(pane, "Gear: %s.", words_for_gear(pane, class->gear_kinds, NULL))});
    add_heading(pane, "Begins with");
    for (int slot = 0; slot < SLOT_COUNT; slot++)
        if (class->kit[slot] && class->kit[slot]->evocation)
            add_ability(pane, class->kit[slot]->evocation, &recruit,
                        pane_format(pane, "Evoked from %s", class->kit[slot]->def.title));
    add_lessons(pane, class, 1, 1, 0);
    add_heading(pane, "To come");
    add_lessons(pane, class, 2, HIGHEST_LEVEL, 0);
}

static void fill_classes(Desk *desk) {
    const Game *game = desk->game;
    const char *name = suggestions[free_suggestion(&game->party, desk->draft->suggestion)];
    for (int i = 0; i < rules_count(game_rules(game), DEFINES_CLASS); i++) {
        const Class *class = rules_get(game_rules(game), DEFINES_CLASS, i);
        Entry *entry = desk_add(
            desk, (Entry){.row = {{.portrait = class->portrait, .class = class}, .label = class->def.title},
                          .explain = explain_class,
                          GIVES(COMMAND_CREATE, .recruit = {name, class, class->portrait, class->talents}),
                          .next = &portrait_leaf,
                          .verb = "Choose"});
        if (price_of_recruit(game, class))
            entry_set_value(entry, "%d gold", price_of_recruit(game, class));
    }
}

const Leaf class_leaf = {.title = "1 of 4: a class", .fill = fill_classes, .change = take_recruit};
