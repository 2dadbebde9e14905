#include "prove/instruction.h"

#include "prove/deed.h"

enum { MOST_SPEECHES = 100 };

static void say(const Voice *voice, const char *command) {
    voice->say(voice->data, command);
}

static void face(const Voice *voice, Direction direction) {
    static const char *const faces[DIRECTION_COUNT] = {"face north", "face east", "face south", "face west"};
    say(voice, faces[direction]);
}

void voice_hear_out(const Voice *voice) {
    for (int i = 0; voice->game && voice->game->mode == MODE_DIALOGUE && i < MOST_SPEECHES; i++)
        say(voice, "choose 1");
}

static bool is_blocked(const Game *game, Direction direction) {
    Cell ahead;
    const Actor *actor = step_leads(game->map, game->pose.cell, direction, &ahead)
                             ? troupe_at(game_troupe(game), ahead)
                             : NULL;
    while (actor && !actor_is_solid(actor))
        actor = actor->next_here;
    return actor;
}

static void say_step(const Voice *voice, Direction direction) {
    if (voice->game && is_blocked(voice->game, direction)) {
        face(voice, direction);
        say(voice, "strike");
        voice_hear_out(voice);
    }
    say(voice, direction_name(direction));
}

// Routes outlive their worlds, so a script's words are interned.
static void say_deed(const Voice *voice, const Feature *deed) {
    if (!deed->promise)
        say(voice, "use");
    for (const char *const *line = deed->promise ? deed->promise->solve : NULL; line && *line; line++)
        say(voice, g_intern_string(*line));
}

// Stairs are taken facing any way, unless a lever is there too.
void instruction_say(const Instruction *instruction, const Voice *voice) {
    if (instruction->kind == ARC_STEP) {
        say_step(voice, instruction->direction);
    } else if (instruction->kind == ARC_DEED) {
        say_deed(voice, instruction->deed);
    } else {
        Place place = instruction->from;
        if (instruction->kind == ARC_THROW ||
            map_find(dungeon_map(voice->dungeon, place.map), place.cell, FEATURE_SWITCH))
            face(voice, instruction->direction);
        say(voice, instruction->kind == ARC_THROW ? "throw" : "use");
    }
}

bool instruction_answers_arrival(const Instruction *instruction) {
    return instruction->kind == ARC_DEED && deed_is_on_arrival(instruction->deed);
}

bool instruction_is_done(const Instruction *instruction, const Game *game) {
    const Feature *deed = instruction->deed;
    for (int i = 0; deed && i < deed->change_count; i++)
        if (game->flags[deed->changes[i].flag] != (deed->changes[i].how == FLAG_SET))
            return false;
    return place_equal(game_place(game), instruction->to) && game->mode == MODE_EXPLORE;
}
