// Fights, houses, encounters, props and roofs.
#include "support.h"
#include "topics.h"

#define FIGHT(attributes) "<fight front='gaol-hound' " attributes "/>"
#define INN(attributes) "<house name='inn' " attributes "/>"
#define GATE "<gate at='2,0' side='s' name='bars'/>"

static const FaultCase cases[] = {
    {"fight-with-nobody", HALL("<fight at='1,0'/>"), "structure@7:1", "front"},
    {"unknown-monster", HALL("<fight at='1,0' front='gaol-hund'/>"), "unknown-name@7:1", "gaol-hound"},
    {"unknown-spoils", HALL(FIGHT("at='1,0' spoils='slave'")), "unknown-name@7:1", "salve"},
    {"unknown-gate", HALL(FIGHT("at='1,0' opens='bar'") GATE), "unknown-name@7:1", "bars"},
    {"fight-closes-nothing", HALL(FIGHT("at='1,0' closes='bars'") GATE), "unknown-attribute@7:1", "closes"},
    {"fight-defines-its-key", HALL("<lock at='0,0' side='e' key='k'/>" FIGHT("at='0,0' gives='k'")), "",
     NULL},
    {"blank-key", HALL(FIGHT("at='1,0' gives=' '")), "bad-value@7:1", "gives"},
    {"two-fights", HALL(FIGHT("at='1,0-2,0'") "\n" FIGHT("at='2,0'")), "structure@8:1", "only one fight"},
    {"fights-at-two-levels",
     HALL(FIGHT("at='1,0' name='a' dungeon='easy'") FIGHT("at='1,0' name='a' dungeon='hard'")), "", NULL},
    {"fights-of-one-name", HALL(FIGHT("at='1,0' name='a'") "\n" FIGHT("at='2,0' name='a'")), "structure@8:1",
     "line 7 of test.xml"},
    {"name-like-a-default", HALL(FIGHT("at='1,0' name='M 2,0'")), "bad-value@7:1", "comma"},
    {"fight-on-start", HALL("<start at='1,0'/>\n" FIGHT("at='1,0'")), "structure@8:1", "cannot begin"},
    {"start-on-fight", HALL(FIGHT("at='1,0'") "\n<start at='1,0'/>"), "structure@8:1", "cannot begin"},
    {"fight-on-default-start", HALL(FIGHT("at='0,1'")), "structure@7:1", "no <start>"},
    {"fight-in-corner", HALL(FIGHT("at='0,1'") "<start at='1,0'/>"), "", NULL},
    {"fight-on-stairs", HALL(FIGHT("at='1,0'") "<stairs at='1,0' to='2,0'/>"), "", NULL},

    {"house-with-no-name", HALL("<house at='0,0' side='n'/>"), "structure@7:1", "name"},
    {"house-with-no-side", HALL(INN("at='0,0'")), "structure@7:1", "side"},
    {"unknown-service", HALL("<house at='0,0' side='n' name='smithee'/>"), "unknown-name@7:1", "smithy"},
    {"house-in-a-door", HALL(INN("at='0,0' side='e'")), "structure@7:1", "needs a wall"},
    {"house-in-the-open", HALL(INN("at='0,0' side='s'")), "structure@7:1", "such as north"},
    {"house-in-a-secret",
     HALL(INN("at='1,1' side='e'") "<face at='1,1' side='e' is='secret' puzzles='hard'/>"), "structure@7:1",
     "puzzles is hard"},
    {"houses-on-two-walls", HALL(INN("at='0,0' side='n'") INN("at='0,0' side='w'")), "", NULL},
    {"houses-on-one-wall", HALL(INN("at='0,0' side='n'") "\n" INN("at='0,0' side='n'")), "structure@8:1",
     "to itself"},
    {"lever-on-a-house", HALL(INN("at='0,0' side='w'") "\n<switch at='0,0' side='w' toggles='bars'/>" GATE),
     "structure@8:1", "to itself"},
    {"lever-beside-a-house", HALL(INN("at='0,0' side='w'") "<switch at='0,0' side='n' toggles='bars'/>" GATE),
     "", NULL},
    {"stairs-before-a-house", HALL(INN("at='0,0' side='w'") "\n<stairs at='0,0' to='1,0'/>"), "structure@8:1",
     "before a house"},

    {"unknown-table", HALL("<encounters table='gaol-uper'/>"), "unknown-name@7:1", "gaol-upper"},
    {"no-steps", HALL("<encounters table='gaol-upper' steps='0'/>"), "bad-value@7:1", "steps"},
    {"unknown-picture", HALL("<prop at='0,0' picture='statu'/>"), "unknown-name@7:1", "statue"},
    {"prop-of-no-size", HALL("<prop at='0,0' picture='well' size='0'/>"), "bad-value@7:1", "size"},
    {"unknown-roof", HALL("<paint at='0,0' roof='gabel'/>"), "unknown-name@7:1", "gable"},
    {"no-roof", HALL("<paint at='0,0' roof='sky'/>"), "", NULL},
    {"town-misspelt", MAP("town='ture'", "|_"), "bad-value@2:1", "town"},
};

static void test_fight_is_read(void) {
    g_autoptr(World) world =
        load_sound(HALL("<fight at='2,0' front='sump-rat gaol-hound' back='grave-moth' boss='true' "
                        "spoils='salve dirk salve' opens='bars' gives='iron'/>" GATE));
    const Feature *fight = feature_number(world, 0);
    g_assert_cmpstr(fight->name, ==, "M 2,0");
    g_assert_true(fight->is_boss);
    g_assert_cmpstr(fight->band->rows[0][1]->def.name, ==, "gaol-hound");
    g_assert_null(fight->band->rows[0][2]);
    g_assert_cmpstr(fight->band->rows[1][0]->def.name, ==, "grave-moth");
    g_assert_cmpint(fight->spoil_count, ==, 2);
    g_assert_cmpint(fight->spoils[0].count, ==, 2);
    g_assert_cmpint(fight->change_count, ==, 2);
    g_assert_cmpint(fight->changes[0].flag, ==, feature_number(world, 1)->needs);
    const Flag *key = world_flag(world, fight->changes[1].flag);
    g_assert_true(key->is_key);
    g_assert_cmpstr(key->name, ==, "iron");
}

static void test_town_is_read(void) {
    g_autoptr(World) world =
        load_sound(MAP_WITH("town='true'", "|...\n|_._",
                            INN("at='0,0' side='n'") "<encounters table='gaol-upper'/><encounters at='1,1' "
                                                     "steps='3'/><prop at='1,0' picture='well' size='80'/>"));
    g_assert_true(world_map(world, 0)->is_town);
    g_assert_cmpint(feature_number(world, 0)->service->kind, ==, SERVICE_INN);
    const Feature *everywhere = feature_number(world, 1);
    g_assert_true(feature_covers(everywhere, (Cell){0, 0}) && feature_covers(everywhere, (Cell){1, 1}));
    g_assert_cmpstr(everywhere->table->def.name, ==, "gaol-upper");
    g_assert_cmpint(everywhere->steps, ==, 14);
    g_assert_null(feature_number(world, 2)->table);
    g_assert_cmpint(feature_number(world, 2)->steps, ==, 3);
    g_assert_true(g_str_has_suffix(feature_number(world, 3)->picture->path, "scenery/well.png"));
    g_assert_cmpint(feature_number(world, 3)->size, ==, 80);
}

void add_town_tests(void) {
    add_fault_cases("town", cases, G_N_ELEMENTS(cases));
    g_test_add_func("/town/fight-is-read", test_fight_is_read);
    g_test_add_func("/town/town-is-read", test_town_is_read);
}
