// A player in the camp or a house, who does everything with one device, and finds things by their words.
#pragma once

#include "camp/folio.h"
#include "player.h"

typedef struct {
    Player *player;
    Game *game;
    Party *party;
    Device device;
} Visitor;

// Ada is a fighter of level 12, Bo a healer, and Cy a fighter of level 1; all are in front. The party has 500
// gold. Each side of its cell has a house: north a shop, east the guild, south an inn and west a temple.
// `more` is added to the world.
Visitor visitor_create(Device device, const char *more);
void visitor_clear(Visitor *visitor);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Visitor, visitor_clear)

// Adds the test once for each device.
void visitor_add_test(const char *path, void (*test)(Visitor *visitor));

// These two only set the scene.
void visitor_enter(const Visitor *visitor, Direction side);
void visitor_found_party(Visitor *visitor);

Folio *visitor_folio(const Visitor *visitor);
Tableau visitor_tableau(const Visitor *visitor);
bool visitor_point(const Visitor *visitor, Rect place);
void visitor_press(const Visitor *visitor, Action action);

// The action, or with the mouse a click there.
void visitor_press_or_click(const Visitor *visitor, Action action, Rect place);

// A keyboard types it. The others spell it on the board, which is open, mend a slip at its end, and close it.
void visitor_write(const Visitor *visitor, const LetterBoard *board, const char *text);

void visitor_camp(const Visitor *visitor);
void visitor_turn_to(const Visitor *visitor, const char *tab);
void visitor_pick_member(const Visitor *visitor, int member);
void visitor_focus(const Visitor *visitor, const char *row);
void visitor_choose(const Visitor *visitor, const char *row);
void visitor_step(const Visitor *visitor, const char *row, int step);
void visitor_answer(const Visitor *visitor, bool is_yes);
void visitor_back(const Visitor *visitor);

// Asserts that the pane has those words.
void assert_reads(const Visitor *visitor, const char *words);

const Item *visitor_item(const Visitor *visitor, const char *name);
int visitor_count_of(const Visitor *visitor, const char *item);
