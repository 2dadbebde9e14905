// The kept save, loaded in its world after an edit.
#include "kept.h"
#include "topics.h"
#include "wander.h"

#define VAULT_ROWS "..........\n      ..?.......\n      .........."

typedef struct {
    const char *name;
    const char *const *world, *const *save; // the edits
    const char *told;
    const char *const *holds; // parts of the save that is then made
} Edit;

static const Edit edits[] = {
    {"maps-reordered", NAMES("<maps>", "<maps><map name='Attic'><walls>..</walls></map>"), .told = "",
     .holds = NAMES("<place map=\"Vault\" at=\"3,0\"", "note=\"Ключ")},
    {"map-renamed-and-moved",
     NAMES("Vault", "Crypt", "<maps>", "<maps><map name='Attic'><walls>..</walls></map>"), .told = "",
     .holds = NAMES("<place map=\"Crypt\" at=\"3,0\"", "note=\"Ключ")},
    {"map-renamed-and-grown", NAMES("Vault", "Crypt", VAULT_ROWS, "............\n..?.........\n............"),
     .told = "", .holds = NAMES("<place map=\"Crypt\" at=\"3,0\"", "w=\"6\"", "note=\"Ключ")},
    {"map-shrunk", .save = NAMES("<place map=\"Vault\" at=\"3,0\"", "<place map=\"Vault\" at=\"9,0\""),
     .told = "Vault has shrunk, and the party has been moved.",
     .holds = NAMES("<place map=\"Vault\" at=\"4,0\"")},
    {"map-removed",
     NAMES("Vault", "Crypt", "..?.......", "..........", "<maps>",
           "<maps><map name='Attic'><walls>..</walls></map>"),
     .told =
         "Vault is no longer in the world, and your map of it is lost. The party has been taken to Hamlet.",
     .holds = NAMES("<place map=\"Hamlet\" at=\"0,1\"", "<key name=\"copper\"")},
    {"walled-in", NAMES(VAULT_ROWS, "......|_|.\n..?.......\n.........."),
     .told = "The party was walled in, and has been moved.",
     .holds = NAMES("<place map=\"Vault\" at=\"3,1\"")},
    {"walls-edited-elsewhere", NAMES("..?.......", "..|......."), .told = "",
     .holds = NAMES("<place map=\"Vault\" at=\"3,0\"")},
    {"milestones-renamed", NAMES("\"copper\"", "\"tin\"", "\"bars\"", "\"grille\"", "\"watch\"", "\"ward\""),
     .told = "",
     .holds = NAMES("<key name=\"tin\"", "<gate name=\"grille\" open=\"true\"", "<fight name=\"ward\"")},
    {"milestones-moved",
     NAMES("<key at=\"1,0\"", "<key at=\"4,0\"", "<fight at=\"2,0\"", "<fight at=\"4,1\""), .told = "",
     .holds = NAMES("<key name=\"copper\"", "<fight name=\"watch\"")},
    {"milestones-removed",
     NAMES("<key at=\"1,0\" name=\"copper\"/>", "", "<fight at=\"2,0\" name=\"watch\" front=\"old-rat\"/>",
           ""),
     .told = "The key “copper” is no longer in the world. The fight “watch” is no longer in the world.",
     .holds = NAMES("<gate name=\"sluice\" open=\"false\"")},
    {"renamed-with-the-same-title",
     NAMES("old-balm", "balm", "<item name=\"balm\"", "<item title=\"Old Balm\" name=\"balm\"", "price=\"7\"",
           "price=\"8\""),
     .told = "", .holds = NAMES("<pack item=\"balm\" count=\"3\"")},
    {"all-rules-renamed",
     NAMES("old-sword", "new-sword", "old-guard", "new-guard", "old-rot", "new-rot", "old-rat", "new-rat"),
     .told = "Old Sword is now called New Sword. Old Guard is now called New Guard. Old Rot is now called "
             "New Rot. "
             "Old Rat is now called New Rat.",
     .holds = NAMES("weapon=\"new-sword\"", "class=\"new-guard\"", "status=\"new-rot\"",
                    "<monster name=\"new-rat\" met")},
    {"item-removed", NAMES("old-balm", "other", "price=\"7\"", "price=\"8\""),
     .told = "Old Balm is no longer in the game: you are paid 7 gold for each.",
     .holds = NAMES("gold=\"225\"")},
    {"weapon-grown-two-handed",
     NAMES("price=\"31\"", "price=\"31\" two-handed=\"true\"", "old-sword old-buckler", "old-sword"),
     .told = "Brona can no longer wear Old Buckler, which is now in the pack. "
             "Tam can no longer wear Old Buckler, which is now in the pack.",
     .holds = NAMES("<pack item=\"old-buckler\" count=\"2\"")},
    {"class-removed", NAMES("old-guard", "other", "hp=\"40\"", "hp=\"41\""),
     .told = "The class Old Guard is no longer in the game: Brona is now of the class Other. "
             "The class Old Guard is no longer in the game: Tam is now of the class Other.",
     .holds =
         NAMES("name=\"Brona\" class=\"other\" subclass=\"old-seer\" portrait=\"old-face\" level=\"12\"")},
    {"subclass-removed", .save = NAMES("subclass=\"old-seer\"", "subclass=\"gone\""),
     .told = "Brona has lost the subclass gone, and may take another at the guild.",
     .holds = NAMES("class=\"old-guard\" portrait")},
    {"class-weakened", NAMES("hp=\"300\"", "hp=\"40\"", "hp=\"200\"", "hp=\"30\""), .told = "",
     .holds = NAMES("<vitals hp=\"49\"")},
    {"status-and-monster-removed",
     NAMES("old-rot", "other", "regeneration=\"-1\"", "speed=\"-1\"", "old-rat", "vole", "hp=\"45\"",
           "hp=\"4\""),
     .told = "Brona is no longer Old Rot. Old Rat is no longer in the bestiary.",
     .holds = NAMES("<bestiary/>")},
    {"portrait-removed", .save = NAMES("subclass=\"old-seer\" portrait=\"old-face\"", "portrait=\"gone\""),
     .told = "The portrait of Brona is no longer in the game.",
     .holds = NAMES("portrait=\"old-face\" level=\"12\"")},
    {"house-removed", .save = NAMES("mode=\"explore\"", "mode=\"shop\" house=\"gone\""),
     .told = "gone is no longer in the game.", .holds = NAMES("mode=\"explore\"")},
    {"house-of-another-kind", .save = NAMES("mode=\"explore\"", "mode=\"shop\" house=\"old-inn\""),
     .told = "", .holds = NAMES("mode=\"inn\"")},
};

static void test_edit(const void *data) {
    const Edit *edit = data;
    const char *told = NULL;
    g_auto(Fixture) fixture = kept_load(edit->world, edit->save, &told);
    g_assert_cmpstr(told, ==, edit->told);
    g_autofree char *text = save_text(fixture.game);
    for (const char *const *part = edit->holds; *part; part++)
        assert_contains(text, *part);
    Rng rng = {1};
    for (int i = 0; i < 200; i++)
        g_assert_null(game_apply(fixture.game, random_command(fixture.game, &rng)));
}

void add_edit_tests(void) {
    for (size_t i = 0; i < G_N_ELEMENTS(edits); i++) {
        g_autofree char *path = g_strconcat("/edits/", edits[i].name, NULL);
        g_test_add_data_func(path, &edits[i], test_edit);
    }
}
