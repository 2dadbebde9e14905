#include "game/command_text.h"

#include "base/text.h"

#include <string.h>

// A letter for each argument: Member, Target, target that may be left out, Ability, Item, Slot, Class,
// Recruit, Number of a choice.
static const struct {
    const char *verb, *arguments, *example;
} grammar[COMMAND_KIND_COUNT] = {
    [COMMAND_CAMP] = {"camp", "", ""},
    [COMMAND_ATTACK] = {"attack", "t", " a"},
    [COMMAND_SKILL] = {"skill", "At", " mend 3"},
    [COMMAND_EVOKE] = {"evoke", "At", " backstab a"},
    [COMMAND_ITEM] = {"item", "It", " salve 3"},
    [COMMAND_GUARD] = {"guard", "", ""},
    [COMMAND_SWAP] = {"swap", "T", " 4"},
    [COMMAND_FLEE] = {"flee", "", ""},
    [COMMAND_REPEAT] = {"repeat", "", ""},
    [COMMAND_AUTO] = {"auto", "", ""},
    [COMMAND_EQUIP] = {"equip", "MI", " 1 iron-sword"},
    [COMMAND_UNEQUIP] = {"unequip", "MS", " 1 shield"},
    [COMMAND_PLACE] = {"place", "MT", " 1 4"},
    [COMMAND_CAST] = {"cast", "MAt", " 4 mend 1"},
    [COMMAND_RETREAT] = {"retreat", "", ""},
    [COMMAND_LEAVE] = {"leave", "", ""},
    [COMMAND_BUY] = {"buy", "I", " salve"},
    [COMMAND_SELL] = {"sell", "I", " salve"},
    [COMMAND_REST] = {"rest", "", ""},
    [COMMAND_TEND] = {"tend", "M", " 2"},
    [COMMAND_CREATE] = {"create", "R", " wizard greybeard 020300 Oswin"},
    [COMMAND_READY_MADE] = {"ready-made", "", ""},
    [COMMAND_BENCH] = {"bench", "M", " 2"},
    [COMMAND_JOIN] = {"join", "M", " 1"},
    [COMMAND_DISMISS] = {"dismiss", "M", " 1"},
    [COMMAND_SUBCLASS] = {"subclass", "MC", " 1 wizard"},
    [COMMAND_CHOOSE] = {"choose", "N", " 1"},
};

char fighter_letter(FighterId fighter) {
    return (char)(fighter >= FIRST_FOE ? 'a' + fighter - FIRST_FOE : '1' + fighter);
}

typedef struct {
    const Rules *rules;
    const char *rest; // of the text, from its next word
    char *fault;      // set only where there is more to say than how the command is written
} Reader;

// In small letters; empty at the end of the text.
static char *read_word(Reader *reader) {
    static const char spaces[] = " \t\r\n";
    const char *start = reader->rest + strspn(reader->rest, spaces);
    size_t length = strcspn(start, spaces);
    reader->rest = start + length + strspn(start + length, spaces);
    return g_ascii_strdown(start, (gssize)length);
}

static char *unknown(const char *typed, const char *what, GPtrArray *names, const char *advice) {
    g_ptr_array_add(names, NULL);
    const char *nearest = text_nearest(typed, (const char *const *)names->pdata);
    g_autofree char *brief = text_brief(typed);
    return nearest ? g_strdup_printf("\"%s\" is not %s; did you mean \"%s\"?", brief, what, nearest)
                   : g_strdup_printf("\"%s\" is not %s%s", brief, what, advice);
}

static const void *read_definition(Reader *reader, Defines kind, const char *what) {
    g_autofree char *word = read_word(reader);
    const void *definition = rules_find(reader->rules, kind, word);
    if (definition || !*word)
        return definition;
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (int i = 0; i < rules_count(reader->rules, kind); i++)
        g_ptr_array_add(names, (void *)((const Definition *)rules_get(reader->rules, kind, i))->name);
    reader->fault = unknown(word, what, names, "");
    return NULL;
}

static bool read_index(Reader *reader, int *index) {
    g_autofree char *word = read_word(reader);
    guint64 number = 0;
    bool is_number = g_ascii_string_to_unsigned(word, 10, 1, G_MAXINT, &number, NULL);
    *index = (int)number - 1;
    return is_number;
}

static bool read_target(Reader *reader, FighterId *target) {
    g_autofree char *word = read_word(reader);
    for (*target = 0; *target < FIGHTER_COUNT; ++*target)
        if (word[0] == fighter_letter(*target) && !word[1])
            return true;
    return false;
}

static bool read_slot(Reader *reader, Slot *slot) {
    g_autofree char *word = read_word(reader);
    for (*slot = 0; *slot < SLOT_COUNT; ++*slot)
        if (strcmp(word, slot_names[*slot]) == 0)
            return true;
    return false;
}

static bool read_recruit(Reader *reader, Recruit *recruit) {
    const Class *class = read_definition(reader, DEFINES_CLASS, "a class");
    if (!class)
        return false;
    *recruit = recruit_usual(class);
    if (!*reader->rest)
        return true;
    recruit->portrait = read_definition(reader, DEFINES_PORTRAIT, "a portrait");
    g_autofree char *digits = read_word(reader);
    if (strspn(digits, "0123456789") != TALENT_COUNT || digits[TALENT_COUNT] || !*reader->rest)
        return false;
    for (int i = 0; i < TALENT_COUNT; i++)
        recruit->talents.of[i] = (unsigned char)g_ascii_digit_value(digits[i]);
    recruit->name = reader->rest;
    reader->rest = "";
    return recruit->portrait;
}

static bool read_argument(Reader *reader, char argument, Command *command) {
    switch (argument) {
    case 'M':
        return read_index(reader, &command->member);
    case 'N':
        return read_index(reader, &command->choice);
    case 'T':
    case 't':
        return (argument == 't' && !*reader->rest) || read_target(reader, &command->target);
    case 'A':
        return (command->ability = read_definition(reader, DEFINES_ABILITY, "an ability"));
    case 'I':
        return (command->item = read_definition(reader, DEFINES_ITEM, "an item"));
    case 'S':
        return read_slot(reader, &command->slot);
    case 'C':
        return (command->class = read_definition(reader, DEFINES_CLASS, "a class"));
    default:
        return read_recruit(reader, &command->recruit);
    }
}

static char *read_arguments(Reader *reader, Command *command) {
    const char *arguments = grammar[command->kind].arguments;
    while (*arguments && read_argument(reader, *arguments, command))
        arguments++;
    if (reader->fault || (!*arguments && !*reader->rest))
        return reader->fault;
    const char *verb = grammar[command->kind].verb;
    return g_strdup_printf("\"%s\" is written as in \"%s%s\"", verb, verb, grammar[command->kind].example);
}

char *command_read(const Rules *rules, const char *text, Command *command) {
    if (command_parse(text, command))
        return NULL;
    Reader reader = {.rules = rules, .rest = text};
    g_autofree char *verb = read_word(&reader);
    if (!*verb)
        return g_strdup("the line is blank; \"cadanam run --help\" lists the commands");
    g_autoptr(GPtrArray) spellings = g_ptr_array_new();
    for (int i = 0; command_spelling(i); i++)
        g_ptr_array_add(spellings, (void *)command_spelling(i));
    for (CommandKind kind = COMMAND_CAMP; kind < COMMAND_KIND_COUNT; kind++) {
        bool is_allowed = rules || kind == COMMAND_CHOOSE;
        *command = (Command){.kind = kind, .target = NOBODY};
        if (strcmp(verb, grammar[kind].verb) == 0)
            return is_allowed ? read_arguments(&reader, command)
                              : g_strdup_printf("a route holds only moves and \"choose\", so not \"%s\"; to "
                                                "replay a recorded game, use \"cadanam run < FILE\"",
                                                verb);
        if (is_allowed)
            g_ptr_array_add(spellings, (void *)grammar[kind].verb);
    }
    g_autofree char *typed = g_strstrip(g_strdup(text));
    return unknown(typed, "a command", spellings, "; \"cadanam run --help\" lists them");
}

static void write_recruit(GString *text, const Recruit *recruit) {
    g_string_append_printf(text, " %s", recruit->class->def.name);
    if (!recruit->name)
        return;
    g_string_append_printf(text, " %s ", recruit->portrait->def.name);
    for (int i = 0; i < TALENT_COUNT; i++)
        g_string_append_printf(text, "%d", recruit->talents.of[i]);
    g_string_append_printf(text, " %s", recruit->name);
}

static void write_argument(GString *text, char argument, const Command *command) {
    const char *name = argument == 'A'   ? command->ability->def.name
                       : argument == 'I' ? command->item->def.name
                       : argument == 'C' ? command->class->def.name
                       : argument == 'S' ? slot_names[command->slot]
                                         : NULL;
    if (name)
        g_string_append_printf(text, " %s", name);
    else if (argument == 'M' || argument == 'N')
        g_string_append_printf(text, " %d", (argument == 'M' ? command->member : command->choice) + 1);
    else if (argument == 'R')
        write_recruit(text, &command->recruit);
    else if (command->target != NOBODY)
        g_string_append_printf(text, " %c", fighter_letter(command->target));
}

char *command_write(const Command *command) {
    if (command->kind < COMMAND_CAMP)
        return g_strdup(command_spelling_of(*command));
    GString *text = g_string_new(grammar[command->kind].verb);
    for (const char *argument = grammar[command->kind].arguments; *argument; argument++)
        write_argument(text, *argument, command);
    return g_string_free(text, FALSE);
}
