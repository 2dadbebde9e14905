#include "camp/leaves.h"
#include "camp/side.h"
#include "ui/icon.h"
#include "ui/label.h"
#include "ui/ornament.h"
#include "ui/palette.h"
#include "ui/party_card.h"
#include "ui/picture.h"

static const char *title_of(const Game *game) {
    static const char *const titles[MODE_COUNT] = {[MODE_CAMP] = "Camp",
                                                   [MODE_GUILD] = "Guild",
                                                   [MODE_SHOP] = "Shop",
                                                   [MODE_INN] = "Inn",
                                                   [MODE_TEMPLE] = "Temple"};
    return game_is_founding(game) ? "A new party" : titles[game->mode];
}

static void draw_header(const Tableau *tableau, Canvas *canvas, const KeyNames *keys) {
    const Game *game = tableau->desk.game;
    Rect header = tableau->header;
    vec2s middle = rect_centre(header);
    ornament_panel(canvas, header);
    LabelStyle style = {.size = 28, .colour = paint(COLOUR_TEXT, 1)};
    label_draw(canvas, title_of(game), header.x + 22, middle.y + 9, &style);
    g_autofree char *gold = g_strdup_printf("%d", game->party.gold);
    style = (LabelStyle){.size = 23, .colour = paint(COLOUR_GOLD, 1), .align = ALIGN_RIGHT};
    label_draw(canvas, gold, header.x + header.width - 50, middle.y + 7, &style);
    icon_draw(canvas, "coin", (vec2s){{header.x + header.width - 31, middle.y}}, 28);
    if (tableau->folio->depth || tableau->tabs.count == 1) {
        style.align = ALIGN_CENTRE;
        label_draw(canvas, tableau->leaf->title, middle.x, middle.y + 6, &style);
        ornament_rule(canvas, middle.x, middle.y + 16, 420);
        return;
    }
    const char *labels[MAX_TABS];
    for (int i = 0; i < tableau->tabs.count; i++)
        labels[i] = tableau->tab_leaves[i]->title;
    tabs_draw(&tableau->tabs, labels, canvas, keys);
}

static void draw_list(const Tableau *tableau, Canvas *canvas) {
    ornament_panel(canvas, tableau->list_panel);
    for (int i = tableau->list->top; i < list_end(tableau->list, &tableau->shape); i++) {
        const Entry *entry = tableau_entry(tableau, i);
        ListRow row = entry->row;
        row.value = entry->value[0] ? entry->value : row.value;
        row.is_disabled |= entry_refusal(entry, tableau->desk.game) != NULL;
        list_draw_row(canvas, &row, list_row_place(tableau->list, &tableau->shape, i),
                      i == tableau->list->focus);
    }
    list_draw_scroll_bar(canvas, tableau->list, &tableau->shape);
}

static void draw_gallery(const Tableau *tableau, Canvas *canvas) {
    for (int i = 0; i < tableau->shape.count; i++)
        if (tableau_gallery_place(tableau, i).width > 0)
            canvas_expect_picture(canvas, tableau_entry(tableau, i)->row.emblem.portrait->picture,
                                  &(Leeway){0});
    ornament_glow(canvas, tableau_gallery_place(tableau, tableau->list->focus), 12, paint(COLOUR_GOLD, 1));
    for (int i = 0; i < tableau->shape.count; i++) {
        Rect place = tableau_gallery_place(tableau, i);
        if (place.width > 0)
            emblem_draw(canvas, tableau_entry(tableau, i)->row.emblem, place, false);
    }
}

static void draw_pane(Tableau *tableau, Canvas *canvas) {
    Rect panel = tableau->pane_panel;
    ornament_panel(canvas, panel);
    const char *watermark = tableau_focus(tableau)->row.emblem.icon;
    if (watermark)
        icon_draw_tinted(canvas, watermark,
                         (vec2s){{panel.x + panel.width - 130, panel.y + panel.height - 130}}, 220,
                         paint(COLOUR_WHITE, 0.06F));
    g_auto(Pane) pane = tableau_explain(tableau);
    tableau->folio->most_scroll =
        pane_draw(&pane, canvas, (Rect){panel.x + 20, panel.y + 16, panel.width - 38, panel.height - 30},
                  tableau->folio->scroll);
    tableau_set_hints(tableau);
    if (tableau->leaf->is_gallery)
        draw_gallery(tableau, canvas);
}

static void draw_empty_place(Canvas *canvas, Row row, Rect place) {
    canvas_fill(canvas, rect_grown(place, -3), paint(COLOUR_INK, 0.5F));
    ornament_frame(canvas, place, paint(COLOUR_WHITE, 0.35F));
    vec2s middle = rect_centre(place);
    icon_draw_tinted(canvas, row == ROW_FRONT ? "shield" : "bow", (vec2s){{middle.x, middle.y - 14}}, 46,
                     paint(COLOUR_WHITE, 0.3F));
    label_draw(canvas, row == ROW_FRONT ? "Front row" : "Back row", middle.x, middle.y + 36,
               &(LabelStyle){19, paint(COLOUR_DISABLED, 1), TYPEFACE_ITALIC, ALIGN_CENTRE, 0});
}

static void draw_card(const Tableau *tableau, Canvas *canvas, const Character *member, Rect place) {
    const Character *chosen =
        tableau->leaf->is_personal ? desk_member(&tableau->desk) : tableau_focus(tableau)->who;
    party_card_draw(canvas, &(PartyCard){.character = member, .is_active = member == chosen}, place);
    if (!character_awaits_subclass(member))
        return;
    ornament_shadow(canvas, rect_around(place.x + 20, place.y + 22, 44, 44));
    icon_draw(canvas, "up", (vec2s){{place.x + 20, place.y + 22}}, 26);
}

static void draw_cards(const Tableau *tableau, Canvas *canvas) {
    const Party *party = &tableau->desk.game->party;
    for (Row row = ROW_FRONT; row <= ROW_BACK; row++) {
        for (int column = 0; column < MEMBERS_IN_ROW; column++) {
            int member = party_member_at(party, row, column);
            Rect place = party_card_place(canvas_screen(canvas), row, column);
            if (member < 0)
                draw_empty_place(canvas, row, place);
            else
                draw_card(tableau, canvas, &party->members[member], place);
        }
    }
}

static void draw_remark(const Tableau *tableau, Canvas *canvas) {
    const Folio *folio = tableau->folio;
    Rect line = tableau->hints.place;
    LabelStyle style = {.size = 22,
                        .colour = paint(folio->is_refusal ? COLOUR_HARM : COLOUR_GOLD, 1),
                        .max_width = hint_place(&tableau->hints, tableau->hints.count - 1).x - line.x - 10};
    style = label_shrunk(canvas, folio->remark, style, 15);
    label_draw(canvas, folio->remark, line.x + 10, rect_centre(line).y + 7, &style);
}

void tableau_draw(Tableau *tableau, Canvas *canvas, const KeyNames *keys) {
    Screen screen = canvas_screen(canvas);
    canvas_fill(canvas, (Rect){0, 0, screen.width, screen.height}, paint(COLOUR_INK, 0.72F));
    draw_header(tableau, canvas, keys);
    side_draw(tableau, canvas);
    draw_list(tableau, canvas);
    draw_pane(tableau, canvas);
    draw_cards(tableau, canvas);
    draw_remark(tableau, canvas);
    hints_draw(&tableau->hints, canvas, keys);
    if (tableau->folio->question.is_open)
        question_draw(&tableau->folio->question, canvas);
    const Draft *draft = &tableau->folio->draft;
    if (draft->board.is_open)
        letter_board_draw(&draft->board, canvas, (BoardField){"Name", draft->name, NAME_MAX_CHARACTERS},
                          keys);
}
