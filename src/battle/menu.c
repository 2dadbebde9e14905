#include "battle/menu.h"

#include "base/cell.h"
#include "battle/layout.h"
#include "ui/party_card.h"

#include <math.h>

enum { ROWS_IN_SIGHT = 7 };
// A cost goes under its name, so that no sheet is wider than the room that the monsters leave.
static const float COSTED_ROW_HEIGHT = 46;
static const float PADDING = 8;

static const BattleOption *option_at(const BattleMenu *menu, int index) {
    return &g_array_index(menu->options, BattleOption, index);
}

const BattleOption *battle_menu_option(const BattleMenu *menu) {
    return option_at(menu, menu->list.focus);
}

ListShape battle_menu_shape(const BattleMenu *menu, Screen screen) {
    int count = (int)menu->options->len;
    float row_height = menu->sheet == SHEET_FIRST ? LIST_ROW_HEIGHT : COSTED_ROW_HEIGHT;
    float height = (float)MIN(count, ROWS_IN_SIGHT) * row_height;
    return (ListShape){.place = {party_card_place(screen, ROW_FRONT, 0).x + PADDING,
                                 battle_layout_floor(screen) - height - PADDING - 4,
                                 BATTLE_MENU_WIDTH - 2 * PADDING, height + 0.5F},
                       .count = count,
                       .row_height = row_height};
}

static Habit *habit_of(BattleMenu *menu, const Game *game) {
    return &menu->habits[battle_actor(&game->battle)];
}

static float health_of(const Game *game, FighterId fighter) {
    return (float)fighter_vitals(game, fighter)->hp / (float)MAX(fighter_trait(game, fighter, TRAIT_HP), 1);
}

// The foe that was last struck; the ally who is worst off; or for a swap, whoever stands across the rows.
static FighterId likely_target(const BattleMenu *menu, const Game *game) {
    const BattleOption *option = battle_menu_option(menu);
    if (option->aims.count == 0)
        return NOBODY;
    FighterId best = option->aims.items[0];
    if (fighter_is_foe(best))
        return fighters_hold(&option->aims, menu->last_foe) ? menu->last_foe : best;
    const Vitals *own = fighter_vitals(game, battle_actor(&game->battle));
    FighterId across =
        party_member_at(&game->party, own->row == ROW_FRONT ? ROW_BACK : ROW_FRONT, own->column);
    if (!option->ability)
        return fighters_hold(&option->aims, across) ? across : best;
    for (int i = 1; i < option->aims.count; i++)
        best = health_of(game, option->aims.items[i]) < health_of(game, best) ? option->aims.items[i] : best;
    return best;
}

static void settle(BattleMenu *menu, const MenuScene *scene) {
    ListShape shape = battle_menu_shape(menu, scene->cast->screen);
    list_settle(&menu->list, &shape);
    menu->target = likely_target(menu, scene->game);
    menu->inspected = NOBODY;
}

static bool is_habitual(const BattleOption *option, const Habit *habit, BattleSheet sheet) {
    Command last = habit->commands[sheet];
    if (option->opens)
        return option->opens == habit->sheet && option->has_ready;
    return (sheet || !habit->sheet) && !option->refusal && option->command.kind == last.kind &&
           option->command.ability == last.ability && option->command.item == last.item;
}

static int first_ready(const BattleMenu *menu) {
    for (int i = 0; i < (int)menu->options->len; i++)
        if (!option_at(menu, i)->refusal)
            return i;
    return 0;
}

static void turn_to(BattleMenu *menu, BattleSheet sheet, const MenuScene *scene) {
    BattleSheet left = menu->options ? menu->sheet : SHEET_FIRST;
    battle_menu_close(menu);
    menu->options = battle_options(scene->game, sheet);
    menu->sheet = sheet;
    menu->list = (List){.focus = first_ready(menu)};
    for (int i = 0; i < (int)menu->options->len; i++)
        if (left ? option_at(menu, i)->opens == left
                 : is_habitual(option_at(menu, i), habit_of(menu, scene->game), sheet))
            menu->list.focus = i;
    settle(menu, scene);
}

void battle_menu_open(BattleMenu *menu, const MenuScene *scene) {
    turn_to(menu, SHEET_FIRST, scene);
}

void battle_menu_close(BattleMenu *menu) {
    g_clear_pointer(&menu->options, g_array_unref);
    menu->is_aiming = false;
}

bool battle_menu_go_back(BattleMenu *menu, const MenuScene *scene) {
    if (menu->is_aiming)
        menu->is_aiming = false;
    else if (menu->sheet != SHEET_FIRST)
        turn_to(menu, SHEET_FIRST, scene);
    else if (menu->inspected == NOBODY || menu->is_hovering)
        return false;
    menu->inspected = NOBODY;
    return true;
}

static bool give(BattleMenu *menu, const MenuScene *scene, Command *command) {
    *command = battle_menu_option(menu)->command;
    command->target = menu->target;
    Habit *habit = habit_of(menu, scene->game);
    // Nobody wants to flee, swap or drink by force of habit.
    bool is_routine =
        command->kind != COMMAND_FLEE && command->kind != COMMAND_SWAP && command->kind != COMMAND_ITEM;
    if (is_routine)
        habit->sheet = menu->sheet;
    if (is_routine || menu->sheet)
        habit->commands[menu->sheet] = *command;
    if (fighter_is_foe(menu->target))
        menu->last_foe = menu->target;
    return true;
}

static bool choose(BattleMenu *menu, const MenuScene *scene, Command *command) {
    const BattleOption *option = battle_menu_option(menu);
    menu->was_refused = option->refusal;
    if (option->refusal)
        return false;
    if (option->opens)
        turn_to(menu, option->opens, scene);
    else if (option->aims.count == 0 || (option->aims.count == 1 && fighter_is_foe(menu->target)))
        return give(menu, scene, command);
    else
        menu->is_aiming = true;
    return false;
}

// From NOBODY, forward leads to the first and back to the last.
static FighterId step_among(const FighterId *list, int count, FighterId from, int step) {
    int index = step > 0 ? -1 : 0;
    for (int i = 0; i < count; i++)
        index = list[i] == from ? i : index;
    return list[wrap_index(index + step, count)];
}

// The nearest in the other row; or where there is none, the next.
static FighterId step_across(const Fighters *aims, const Cast *cast, FighterId from, int step) {
    FighterId best = step_among(aims->items, aims->count, from, step);
    float least = INFINITY;
    for (int i = 0; i < aims->count && fighter_is_foe(from); i++) {
        const Figure *other = &cast->figures[aims->items[i]];
        float gap = fabsf(rect_centre(other->place).x - rect_centre(cast->figures[from].place).x);
        if (other->vitals.row != cast->figures[from].vitals.row && gap < least) {
            least = gap;
            best = aims->items[i];
        }
    }
    return best;
}

static bool aim(BattleMenu *menu, Action action, const MenuScene *scene, Command *command) {
    const Fighters *aims = &battle_menu_option(menu)->aims;
    int number = (int)action - ACTION_FIRST_CHOICE;
    FighterId picked = action == ACTION_CONFIRM ? menu->target : NOBODY;
    menu->inspected = NOBODY;
    if (action == ACTION_LEFT || action == ACTION_RIGHT)
        menu->target = step_among(aims->items, aims->count, menu->target, action == ACTION_LEFT ? -1 : 1);
    else if (action == ACTION_UP || action == ACTION_DOWN)
        menu->target = step_across(aims, scene->cast, menu->target, action == ACTION_UP ? -1 : 1);
    else if (action == ACTION_CLICK)
        picked = battle_layout_fighter_at(scene->cast, scene->pointer);
    else if (number >= 0 && number < aims->count)
        picked = aims->items[number];
    if (!fighters_hold(aims, picked))
        return false;
    menu->target = picked;
    return give(menu, scene, command);
}

// The monsters, and then the party.
static void inspect_next(BattleMenu *menu, const Cast *cast, int step) {
    FighterId shown[FIGHTER_COUNT];
    int count = 0;
    for (int i = 0; i < FIGHTER_COUNT; i++) {
        FighterId id = (FIRST_FOE + i) % FIGHTER_COUNT;
        if (fighter_is_foe(id) ? cast_stands(cast, id) : cast_shows(cast, id))
            shown[count++] = id;
    }
    menu->inspected = count > 0 ? step_among(shown, count, menu->inspected, step) : NOBODY;
    menu->is_hovering = false;
}

static FighterId fighter_under_pointer(const BattleMenu *menu, const MenuScene *scene) {
    Rect panel = rect_grown(battle_menu_shape(menu, scene->cast->screen).place, PADDING);
    return !menu->is_aiming && rect_contains(panel, scene->pointer)
               ? NOBODY
               : battle_layout_fighter_at(scene->cast, scene->pointer);
}

// On the first sheet, a click on a monster attacks it.
static bool click_on(BattleMenu *menu, FighterId fighter, const MenuScene *scene, Command *command) {
    int row = menu->sheet == SHEET_FIRST ? 0 : menu->list.focus;
    if (!fighters_hold(&option_at(menu, row)->aims, fighter))
        return false;
    menu->list.focus = row;
    menu->target = fighter;
    return give(menu, scene, command);
}

bool battle_menu_act(BattleMenu *menu, Action action, const MenuScene *scene, Command *command) {
    if (menu->is_aiming)
        return aim(menu, action, scene, command);
    if (action == ACTION_LEFT || action == ACTION_RIGHT) {
        inspect_next(menu, scene->cast, action == ACTION_LEFT ? -1 : 1);
        return false;
    }
    if (action == ACTION_CLICK && fighter_under_pointer(menu, scene) != NOBODY)
        return click_on(menu, fighter_under_pointer(menu, scene), scene, command);
    ListShape shape = battle_menu_shape(menu, scene->cast->screen);
    bool is_chosen = list_act(&menu->list, &shape, action, scene->pointer);
    int row = menu->list.top + (int)action - ACTION_FIRST_CHOICE;
    if (action >= ACTION_FIRST_CHOICE && action <= ACTION_LAST_CHOICE &&
        row < list_end(&menu->list, &shape)) {
        menu->list.focus = row;
        is_chosen = true;
    }
    settle(menu, scene);
    return is_chosen && choose(menu, scene, command);
}

bool battle_menu_point(BattleMenu *menu, const MenuScene *scene) {
    BattleMenu before = *menu;
    ListShape shape = battle_menu_shape(menu, scene->cast->screen);
    if (!menu->is_aiming && list_point(&menu->list, &shape, scene->pointer))
        settle(menu, scene);
    FighterId fighter = fighter_under_pointer(menu, scene);
    if (fighters_hold(&battle_menu_option(menu)->aims, fighter))
        menu->target = fighter;
    menu->inspected = fighter;
    menu->is_hovering = true;
    return menu->list.focus != before.list.focus || fighter != NOBODY || before.inspected != NOBODY;
}

Fighters battle_menu_reached(const BattleMenu *menu, const Game *game) {
    const BattleOption *option = battle_menu_option(menu);
    if (option->refusal || !option->ability)
        return (Fighters){{menu->target}, menu->is_aiming};
    return fighter_reaches(game, battle_actor(&game->battle), (Deed){option->ability, menu->target});
}
