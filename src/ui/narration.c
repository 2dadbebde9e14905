#include "ui/narration.h"

#include "game/hands.h"
#include "ui/narration_of_actors.h"
#include "ui/narration_of_gates.h"

static const char *flag_name(const Game *game, int flag) {
    return world_flag(game->dungeon->world, flag)->name;
}

static char *of_key(const Game *game, int flag) {
    if (world_flag(game->dungeon->world, flag)->is_story)
        return NULL;
    const ActorKind *tool = hands_tool_of(game, flag);
    g_autofree char *noun = tool ? actor_noun(tool, NULL) : NULL;
    if (noun)
        return g_strdup_printf("You take %s.", noun);
    return g_strdup_printf("You take the %s key.", flag_name(game, flag));
}

static char *of_bump(const Game *game, Event event) {
    if (!event.feature)
        return event.at_door ? g_strdup("The door will not open.") : NULL;
    if (event.feature->text)
        return g_strdup(event.feature->text);
    if (event.feature->kind == FEATURE_GATE)
        return g_strdup(narrate_shut_gate(event.feature));
    return g_strdup_printf("It is locked, and needs the %s key.", flag_name(game, event.feature->needs));
}

static char *of_feature(const Game *game, Event event) {
    static const char *const usual[FEATURE_KIND_COUNT] = {
        [FEATURE_PLATE] = "A stone sinks underfoot.",
        [FEATURE_GOAL] = "You have reached your goal.",
        [FEATURE_TRAP] = "Spikes spring from the floor!",
        [FEATURE_SPINNER] = "The floor whirls beneath you.",
        [FEATURE_TELEPORTER] = "The air twists, and you are elsewhere.",
        [FEATURE_PIT] = "You fall!",
        [FEATURE_SWITCH] = "You pull the lever.",
    };
    const Feature *feature = event.feature;
    if (feature->kind == FEATURE_LOCK)
        return g_strdup_printf("The %s key turns in the lock.", flag_name(game, feature->needs));
    if (feature->text)
        return feature->kind == FEATURE_SIGN ? quotation(NULL, feature->text) : g_strdup(feature->text);
    if (feature->kind == FEATURE_SWITCH && game_event(game, 0).kind == EVENT_THROW)
        return g_strdup("The throw strikes the lever.");
    if (feature->kind == FEATURE_KEY)
        return of_key(game, feature->changes[0].flag);
    if (feature->kind == FEATURE_STAIRS && feature->title)
        return g_strdup_printf("You take %s.", feature->title);
    if (feature->kind == FEATURE_STAIRS)
        return g_strdup(feature->leads_up ? "You climb the stairs." : "You go down the stairs.");
    return g_strdup(usual[feature->kind]);
}

static bool is_of_battle(EventKind kind) {
    return kind >= EVENT_BATTLE && kind <= EVENT_DEFEAT;
}

bool event_is_afoot(const Game *game, int index) {
    for (int i = index - 1; i >= 0; i--) {
        EventKind kind = game_event(game, i).kind;
        if (kind == EVENT_STEP || kind == EVENT_FEATURE)
            return true;
        if (is_of_battle(kind) || kind == EVENT_HOME)
            return false;
    }
    for (int i = index; i < game_event_count(game); i++)
        if (is_of_battle(game_event(game, i).kind) || game_event(game, i).kind == EVENT_HOME)
            return game_event(game, i).kind == EVENT_BATTLE;
    return game->mode == MODE_EXPLORE || game->mode == MODE_DIALOGUE;
}

// A point of the compass is still true when the party has turned to look, but one that is lost has none.
static char *of_notice(const Game *game, Event event) {
    static const char *const sides[DIRECTION_COUNT] = {"ahead", "to the right", "behind you", "to the left"};
    const char *name = game->party.members[event.actor].name;
    if (!game_is_lost(game))
        return g_strdup_printf("%s notices something odd about the %s wall.", name,
                               direction_name(event.direction));
    return g_strdup_printf("%s notices something odd about the wall %s.", name,
                           sides[wrap_index((int)event.direction - (int)game->pose.facing, DIRECTION_COUNT)]);
}

static char *of_homecoming(const Game *game, Event event) {
    const char *home = dungeon_home(game->dungeon)->name;
    return event.gold > 0 ? g_strdup_printf("You are back in %s, the poorer by %d gold.", home, event.gold)
                          : g_strdup_printf("You are back in %s.", home);
}

static char *of_event(const Game *game, int index) {
    Event event = game_event(game, index);
    switch (event.kind) {
    case EVENT_BUMP:
        return of_bump(game, event);
    case EVENT_FEATURE:
        return of_feature(game, event);
    case EVENT_SECRET:
        return g_strdup("The stones give way. You have found a secret door.");
    case EVENT_DOOR:
        // In a maze of such doors, this would bury what a script has to say of each room.
        return event.one_way && !game_has_event(game, EVENT_TELL)
                   ? g_strdup("The door shuts behind you, and there is only wall.")
                   : NULL;
    case EVENT_GATE:
        return narrate_moved_gate(game, event);
    case EVENT_TELL:
        return g_strdup(event.text);
    case EVENT_LOOT:
        return event_is_afoot(game, index) ? narrate_loot(game, index) : NULL;
    case EVENT_NOTHING:
        return g_strdup("There is nothing to use here.");
    case EVENT_DARKNESS:
        return g_strdup("The lantern gutters. You can see nothing.");
    case EVENT_KEY:
        return of_key(game, event.flag);
    case EVENT_NOTICE:
        return of_notice(game, event);
    case EVENT_FLEE:
        return g_strdup(event.amount > 0 ? "You get away, but drop what you stole." : "You get away.");
    case EVENT_HOME:
        return of_homecoming(game, event);
    case EVENT_RECOVER:
        if (!event_is_afoot(game, index))
            return NULL;
        return g_strdup_printf("%s %s %s.", game->party.members[event.target].name,
                               event.status->harmful ? "is no longer" : "loses", event.status->def.title);
    default:
        return narrate_actor_event(game, index);
    }
}

char *narrate(const Game *game) {
    // One lever may move a hundred gates, and the band has room for a few sentences.
    enum { MOST_SENTENCES = 6 };
    char *sentences[MOST_SENTENCES + 1] = {0};
    int count = 0;
    for (int i = 0; i < game_event_count(game) && count < MOST_SENTENCES; i++) {
        g_autofree char *sentence = of_event(game, i);
        if (sentence && *sentence && !g_strv_contains((const char *const *)sentences, sentence))
            sentences[count++] = g_steal_pointer(&sentence);
    }
    char *story = count > 0 ? g_strjoinv(" ", sentences) : NULL;
    for (int i = 0; i < count; i++)
        g_free(sentences[i]);
    return story;
}
