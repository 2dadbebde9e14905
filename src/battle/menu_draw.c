#include "battle/menu_draw.h"

#include "battle/facts.h"
#include "battle/layout.h"
#include "battle/panels.h"
#include "battle/prompt.h"
#include "game/forecast.h"
#include "ui/icon.h"
#include "ui/label.h"
#include "ui/ornament.h"
#include "ui/palette.h"

static const float NUMBER_WIDTH = 16;
static const float FACTS_WIDTH = 350;

static void draw_number(Canvas *canvas, int number, float x, float y) {
    const char digit[] = {(char)('1' + number), '\0'};
    label_draw(canvas, digit, x, y,
               &(LabelStyle){.size = 16, .colour = paint(COLOUR_MUTED, 1), .align = ALIGN_CENTRE});
}

static void draw_option(Canvas *canvas, const BattleOption *option, const char *cost, Rect place,
                        bool has_focus) {
    bool is_tall = place.height > LIST_ROW_HEIGHT;
    bool is_soul =
        option->command.kind == COMMAND_EVOKE || (option->opens == SHEET_EVOCATIONS && option->has_ready);
    ListRow row = {.emblem.icon = option->icon,
                   .label = option->label,
                   .value = is_tall || !*cost ? NULL : cost,
                   .note = !is_tall ? NULL
                           : *cost  ? cost
                                    : "Free",
                   .tone = COLOUR_MUTED,
                   .is_disabled = option->refusal || (option->opens && !option->has_ready)};
    if (is_soul && !row.is_disabled)
        row.tone = row.label_tone = COLOUR_SOUL;
    list_draw_row(canvas, &row, place, has_focus);
}

static void draw_sheet(const BattleMenu *menu, Canvas *canvas, const Game *game) {
    ListShape shape = battle_menu_shape(menu, canvas_screen(canvas));
    Rect panel = rect_grown(shape.place, 8);
    // A panel cannot be lower than its corners.
    float shortfall = MAX(58 - panel.height, 0);
    ornament_panel(canvas, (Rect){panel.x, panel.y - shortfall / 2, panel.width, panel.height + shortfall});
    for (int i = menu->list.top; i < list_end(&menu->list, &shape); i++) {
        const BattleOption *option = &g_array_index(menu->options, BattleOption, i);
        g_autofree char *cost = option_cost(option, game);
        Rect place = list_row_place(&menu->list, &shape, i);
        float number_x = place.x + place.width - 10;
        place.width -= menu->sheet == SHEET_FIRST ? NUMBER_WIDTH : 0;
        draw_option(canvas, option, cost, place, i == menu->list.focus);
        draw_number(canvas, i - menu->list.top, number_x,
                    place.y + place.height - (menu->sheet == SHEET_FIRST ? 10.0F : 7.0F));
    }
    list_draw_scroll_bar(canvas, &menu->list, &shape);
}

// Of the first of its blows to which the target is weak or resistant; 0 if that is not known.
static int known_resistance(const Game *game, const Ability *ability, FighterId target, Element *element) {
    for (int i = 0; i < ability->effect_count && facts_are_known(game, target); i++) {
        *element = ability->effects[i].element;
        int resistance = fighter_trait(game, target, TRAIT_RESIST + *element);
        if (ability->effects[i].kind == EFFECT_DAMAGE && resistance != 0)
            return resistance;
    }
    return 0;
}

// Where the mark of a target points: at a card's portrait, or at a monster's chest.
static vec2s mark_of(const Cast *cast, FighterId fighter) {
    Rect place = cast->figures[fighter].place;
    vec2s chest = rect_centre(battle_layout_body(cast, fighter));
    return fighter_is_foe(fighter) ? (vec2s){{chest.x, chest.y + 24}} : (vec2s){{place.x + 56, place.y + 88}};
}

static void draw_forecast(Canvas *canvas, const MenuScene *scene, Deed deed, FighterId target, vec2s at) {
    const Game *game = scene->game;
    Forecast forecast = forecast_deed(game, battle_actor(&game->battle), deed, target);
    if (forecast.damage == 0 && forecast.healing == 0)
        return;
    Element element = ELEMENT_STEEL;
    int resistance = forecast.damage > 0 ? known_resistance(game, deed.ability, target, &element) : 0;
    const char *note = resistance < 0 ? " weak" : resistance > 0 ? " resists" : "";
    g_autofree char *text = forecast.damage > 0
                                ? g_strdup_printf("about %d%s%s", forecast.damage, *note ? "," : "", note)
                                : prompt_healing(game, target, forecast.healing);
    unsigned colour = forecast.damage == 0 ? COLOUR_BOON
                      : resistance < 0     ? COLOUR_GOLD
                      : resistance > 0     ? COLOUR_MUTED
                                           : COLOUR_TEXT;
    LabelStyle style = {.size = 21, .colour = paint(colour, 1)};
    float icon_width = resistance ? 26 : 0;
    float width = label_width(canvas, text, &style) + icon_width;
    ornament_band(canvas, rect_around(at.x, at.y, width + 56, 26), 0.22F, paint(COLOUR_INK, 0.88F));
    if (resistance)
        icon_draw(canvas, icon_of_element(element), (vec2s){{at.x - width / 2 + 10, at.y}}, 23);
    label_draw_bold(canvas, text, at.x - width / 2 + icon_width, at.y + 6, &style);
}

// A monster may dodge the interruption or withstand it, and nothing else on the screen says how often.
static void draw_chance_to_interrupt(Canvas *canvas, const MenuScene *scene, Deed deed, FighterId target) {
    int chance = forecast_interruption(scene->game, battle_actor(&scene->game->battle), deed, target);
    if (chance < 0)
        return;
    vec2s at = mark_of(scene->cast, target);
    g_autofree char *text = g_strdup_printf("%d%% to interrupt", chance);
    LabelStyle style = {.size = 19, .colour = paint(COLOUR_GOLD, 1), .align = ALIGN_CENTRE};
    ornament_band(canvas, rect_around(at.x, at.y + 26, label_width(canvas, text, &style) + 56, 26), 0.22F,
                  paint(COLOUR_INK, 0.88F));
    label_draw_bold(canvas, text, at.x, at.y + 32, &style);
}

// Over a monster's face, unless its name is there.
static vec2s crown_of(const Cast *cast, FighterId fighter) {
    const Figure *figure = &cast->figures[fighter];
    if (!figure->monster)
        return (vec2s){{rect_centre(figure->place).x, figure->place.y - 16}};
    if (cast_is_in_back(cast, fighter))
        return (vec2s){{mark_of(cast, fighter).x, mark_of(cast, fighter).y - 34}};
    float rise = (float)(figure->monster->face.y - figure->monster->face.radius) / 100;
    return (vec2s){{figure->place.x + figure->place.width * (float)figure->monster->face.x / 100,
                    MAX(figure->place.y + figure->place.height * rise - 40, 98)}};
}

static void draw_pointer(Canvas *canvas, const Cast *cast, FighterId fighter) {
    const vec4s gilded = {{1, 1.7F, 2.6F, 1}};
    vec2s at = crown_of(cast, fighter);
    ornament_shadow(canvas, rect_around(at.x, at.y, 76, 76));
    canvas_stamp(canvas, &(Stamp){.art = ART_ARROW,
                                  .place = rect_around(at.x, at.y, 40, 40),
                                  .rotation = 180,
                                  .colour = gilded});
}

static void draw_aims(const BattleMenu *menu, Canvas *canvas, const MenuScene *scene) {
    const BattleOption *option = battle_menu_option(menu);
    Fighters reached = battle_menu_reached(menu, scene->game);
    for (int i = 0; i < reached.count; i++) {
        if (option->ability)
            draw_forecast(canvas, scene, (Deed){option->ability, menu->target}, reached.items[i],
                          mark_of(scene->cast, reached.items[i]));
        if (menu->is_aiming)
            draw_pointer(canvas, scene->cast, reached.items[i]);
    }
    Fighters foes = fighter_foes(scene->game, battle_actor(&scene->game->battle));
    for (int i = 0; option->ability && !option->refusal && i < foes.count; i++)
        draw_chance_to_interrupt(canvas, scene, (Deed){option->ability, menu->target}, foes.items[i]);
    for (int i = 0; menu->is_aiming && i < option->aims.count; i++) {
        FighterId id = option->aims.items[i];
        Rect place =
            fighter_is_foe(id) ? battle_layout_health(scene->cast, id) : scene->cast->figures[id].place;
        const char digit[] = {(char)('1' + i), '\0'};
        if (fighter_is_foe(id))
            ornament_key_cap(canvas, digit, place.x - 6, place.y + 11);
        else
            ornament_key_cap(canvas, digit, place.x + 38, place.y + 24);
    }
}

void battle_menu_draw(const BattleMenu *menu, Canvas *canvas, const MenuScene *scene, float band_top) {
    if (!menu->is_aiming)
        draw_sheet(menu, canvas, scene->game);
    draw_aims(menu, canvas, scene);
    g_autofree char *heading = prompt_heading(menu);
    g_autofree char *detail = prompt_detail(menu, scene->game);
    g_autofree char *warning = prompt_warning(menu, scene->game);
    panels_draw_band(
        canvas,
        &(BandWords){cast_name(scene->cast, battle_actor(&scene->game->battle)), heading, detail, warning},
        band_top);
}

// Beside a monster, on the side that has more room; or over a card.
static Rect facts_place(const Cast *cast, FighterId fighter, float height) {
    Rect place = cast->figures[fighter].place;
    float x = rect_centre(place).x;
    float floor = battle_layout_floor(cast->screen) - 10;
    if (fighter_is_foe(fighter))
        x += (x > cast->screen.width / 2 ? -1.0F : 1.0F) * (0.32F * place.width + FACTS_WIDTH / 2);
    x = CLAMP(x - FACTS_WIDTH / 2, SCREEN_MARGIN, cast->screen.width - SCREEN_MARGIN - FACTS_WIDTH);
    height = CLAMP(height, 60, floor - SCREEN_MARGIN);
    return (Rect){x, fighter_is_foe(fighter) ? MIN(92, floor - height) : floor - height, FACTS_WIDTH, height};
}

void battle_menu_draw_facts(const BattleMenu *menu, Canvas *canvas, const MenuScene *scene) {
    const float padding = 16;
    if (menu->inspected == NOBODY)
        return;
    g_auto(Pane) pane = pane_create();
    bool is_on_part =
        menu->is_hovering && facts_of_part(&pane, scene->game, scene->cast, menu->inspected, scene->pointer);
    if (!is_on_part && menu->is_aiming)
        return;
    if (!is_on_part)
        facts_of_fighter(&pane, scene->game, menu->inspected);
    Rect place = facts_place(scene->cast, menu->inspected,
                             pane_height(&pane, canvas, FACTS_WIDTH - 2 * padding) + 2 * padding + 1);
    ornament_panel(canvas, place);
    pane_draw(&pane, canvas, rect_grown(place, -padding), 0);
}
