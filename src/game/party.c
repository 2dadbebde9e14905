#include "game/party.h"

#include <string.h>

Party party_create(const Rules *rules) {
    Party party = {.gold = rules->outset.gold,
                   .pack = g_new0(int, rules_count(rules, DEFINES_ITEM)),
                   .bestiary = g_new0(Lore, rules_count(rules, DEFINES_MONSTER))};
    for (int i = 0; i < rules->outset.bundle_count; i++)
        party_gain_item(&party, rules->outset.pack[i].item, rules->outset.pack[i].count);
    return party;
}

void party_clear(Party *party) {
    g_clear_pointer(&party->pack, g_free);
    g_clear_pointer(&party->bestiary, g_free);
}

void party_take_ready_made(Party *party, const Rules *rules) {
    party->member_count = 0;
    for (int i = 0; i < rules->outset.member_count; i++) {
        const ReadyMember *ready = &rules->outset.members[i];
        Character character = character_create(&ready->recruit);
        character.level = ready->level;
        character.subclass = ready->subclass;
        memcpy(character.gear, ready->gear, sizeof character.gear);
        character_restore(&character);
        party_add(party, &character, ROW_FRONT);
    }
}

int party_member_at(const Party *party, Row row, int column) {
    for (int i = 0; i < party->member_count; i++)
        if (party->members[i].vitals.row == row && party->members[i].vitals.column == column)
            return i;
    return -1;
}

int party_in_line(const Party *party, int position) {
    for (int place = 0; place < PARTY_SIZE; place++) {
        int member = party_member_at(party, place / MEMBERS_IN_ROW, place % MEMBERS_IN_ROW);
        if (member >= 0 && position-- == 0)
            return member;
    }
    g_assert_not_reached();
}

int party_free_column(const Party *party, Row row) {
    for (int column = 0; column < MEMBERS_IN_ROW; column++)
        if (party_member_at(party, row, column) < 0)
            return column;
    return -1;
}

void party_add(Party *party, const Character *character, Row row) {
    g_assert(party->member_count < PARTY_SIZE);
    Character placed = *character;
    placed.vitals.row = party_free_column(party, row) >= 0 ? row : row_other(row);
    placed.vitals.column = party_free_column(party, placed.vitals.row);
    party->members[party->member_count++] = placed;
}

Character party_remove(Party *party, int member) {
    Character removed = party->members[member];
    party->member_count--;
    for (int i = member; i < party->member_count; i++)
        party->members[i] = party->members[i + 1];
    return removed;
}

int party_standing_count(const Party *party) {
    int count = 0;
    for (int i = 0; i < party->member_count; i++)
        count += character_stands(&party->members[i]);
    return count;
}

int party_expert(const Party *party, Trait trait) {
    int expert = -1, best = 0;
    for (int i = 0; i < party->member_count; i++) {
        int value = character_stands(&party->members[i]) ? character_traits(&party->members[i]).of[trait] : 0;
        expert = value > best ? i : expert;
        best = MAX(best, value);
    }
    return expert;
}

int party_best(const Party *party, Trait trait) {
    int expert = party_expert(party, trait);
    return expert < 0 ? 0 : character_traits(&party->members[expert]).of[trait];
}

void party_gain_gold(Party *party, int64_t gold) {
    party->gold = (int)CLAMP(party->gold + gold, 0, MAX_GOLD);
}

void party_gain_item(Party *party, const Item *item, int count) {
    party->pack[item->def.index] = CLAMP(party_count_of(party, item) + count, 0, MAX_CARRIED);
}
