// Who stands where.
#include "camp/explain.h"
#include "camp/leaves.h"
#include "ui/palette.h"

static const char *row_label(Row row) {
    return row == ROW_FRONT ? "Front row" : "Back row";
}

static void explain_place(Pane *pane, const Entry *entry, const Desk *desk) {
    const Character *who = &desk->game->party.members[entry->commands[0].member];
    Traits traits = character_traits(who);
    pane_add(pane, (Block){BLOCK_TITLE, emblem_of(who), who->name, row_label(who->vitals.row),
                           .text = pane_keep(pane, words_for_classes(who))});
    pane_add(
        pane,
        (Block){.emblem.icon = "shield",
                .label = row_label(ROW_FRONT),
                .text =
                    "Strikes at full force, and is the only row that a monster without reach can aim at."});
    pane_add(pane,
             (Block){.emblem.icon = "bow",
                     .label = row_label(ROW_BACK),
                     .text =
                         "Takes half damage from blows that spill into it. Its own blows do half too, unless "
                         "they have reach, as every spell has."});
    add_heading(pane, who->name);
    const Trait telling[] = {TRAIT_HP, TRAIT_ARMOUR, TRAIT_REACH};
    for (size_t i = 0; i < G_N_ELEMENTS(telling); i++) {
        int value = traits.of[telling[i]];
        pane_add(pane, (Block){BLOCK_FACT, .label = trait_def(telling[i])->label,
                               .value = telling[i] != TRAIT_REACH ? pane_format(pane, "%d", value)
                                        : value > 0               ? "yes"
                                                                  : "no",
                               .text = trait_def(telling[i])->meaning});
    }
    add_aside(pane, pane_format(pane, "Its class usually stands %s.",
                                who->class->stands_in_back ? "behind" : "in front"));
}

// `mover` is -1 until one is chosen.
static void add_places(Desk *desk, int mover, const Leaf *next) {
    const Party *party = &desk->game->party;
    for (Row row = ROW_FRONT; row <= ROW_BACK; row++) {
        desk_add_heading(desk, row_label(row));
        for (int column = 0; column < MEMBERS_IN_ROW; column++) {
            int member = party_member_at(party, row, column);
            Entry entry = {
                .explain = explain_place,
                .commands = {{COMMAND_PLACE, .member = mover < 0 ? member : mover, .target = member}},
                .command_count = mover >= 0 && member != mover,
                .next = next,
                .verb = next ? "Move" : "Swap"};
            if (member >= 0) {
                entry.row.value = member == mover ? "Moving" : party->members[member].class->def.title;
                entry.row.tone = member == mover ? COLOUR_SOUL : COLOUR_MUTED;
                entry.is_usual = mover >= 0 && row != party->members[mover].vitals.row;
                entry.verb = member == mover ? NULL : entry.verb;
                desk_add_person(desk, &party->members[member], entry);
            } else if (mover >= 0 && row != party->members[mover].vitals.row &&
                       column == party_free_column(party, row)) {
                entry.row.label = "A free place";
                entry.commands[0].target = mover;
                entry.is_usual = true;
                desk_add(desk, entry)->verb = "Move";
            }
        }
    }
}

static void fill_partners(Desk *desk) {
    add_places(desk, desk->subject.member, NULL);
}

static const Leaf partners_leaf = {.title = "To whose place?", .fill = fill_partners};

static void fill_formation(Desk *desk) {
    add_places(desk, -1, &partners_leaf);
}

const Leaf formation_leaf = {.title = "Rows", .fill = fill_formation};
