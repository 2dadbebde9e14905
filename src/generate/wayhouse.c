#include "generate/wayhouse.h"

#include "generate/depth.h"

// A party that has saved up can buy ahead of its depth by this many floors.
enum { WARES_AHEAD = 2 };

char *wayhouse_name(int depth) {
    static const char *const endings[] = {"th", "st", "nd", "rd"};
    bool is_plain = depth % 10 > 3 || depth / 10 % 10 == 1;
    return g_strdup_printf("The %d%s Wayhouse", depth, endings[is_plain ? 0 : depth % 10]);
}

static void write_hall(int depth, const char *way_on, GString *text) {
    g_autofree char *name = wayhouse_name(depth);
    g_string_append_printf(
        text,
        "  <map name=\"%s\" subtitle=\"Depth %d\" theme=\"wayhouse\" town=\"true\" w=\"5\" h=\"4\">\n"
        "    <walls>\n"
        "      |_|_|.|_|_\n"
        "      |.........\n"
        "      |.........\n"
        "      |_._._._._\n"
        "    </walls>\n"
        "    <marks>\n"
        "      |_|_|D|_|_\n"
        "      |.........\n"
        "      |.........\n"
        "      |_._S_._._\n"
        "    </marks>\n"
        "    <start at=\"S\" facing=\"north\" text=\"The stairs are ahead, and each floor ends in another "
        "wayhouse. If all of you fall, the run is over.\"/>\n"
        "    <house at=\"0,1\" side=\"north\" name=\"guild\"/>\n"
        "    <house at=\"1,1\" side=\"north\" name=\"smithy\"/>\n"
        "    <house at=\"3,1\" side=\"north\" name=\"inn\"/>\n"
        "    <house at=\"4,1\" side=\"north\" name=\"temple\"/>\n"
        "    <prop at=\"0,2\" side=\"west\" picture=\"barrels\" size=\"70\"/>\n"
        "    <prop at=\"4,2\" side=\"east\" picture=\"statue\" size=\"90\"/>\n"
        "    %s\n"
        "  </map>\n",
        name, depth, way_on);
}

void wayhouse_write_above(const Recipe *recipe, const char *floor, Direction facing, GString *text) {
    // A party can hold only the keys that its world has.
    const char *tool = recipe->has_boomerang ? "\n    <key at=\"S\" name=\"" BOOMERANG_KEY "\"/>" : "";
    g_autofree char *stairs =
        g_strdup_printf("<stairs at=\"D\" side=\"north\" map=\"%s\" to=\"S\" facing=\"%s\"/>%s", floor,
                        direction_name(facing), tool);
    write_hall(recipe->depth, stairs, text);
}

void wayhouse_write_below(int depth, GString *text) {
    write_hall(depth,
               "<goal at=\"S\" text=\"Lamps are burning at their foot.\"/>\n"
               "    <stairs at=\"D\" side=\"north\" leads=\"down\" to=\"S\"/>",
               text);
}

void wayhouse_write_services(const Rules *rules, int depth, GString *text) {
    g_string_append(text, "  <theme name=\"wayhouse\" wall=\"brick-wall-1 brick-wall-2 brick-wall-3\" "
                          "floor=\"cobbles-1 cobbles-2\"\n"
                          "         ambient=\"#5a4c44\" fog=\"#241a14\" banner=\"\" grate=\"\" "
                          "arches=\"false\" bones=\"false\"/>\n"
                          "  <shop name=\"smithy\" base=\"smithy\" text=\"The deeper we set up, the better "
                          "the stock. Don’t ask whose it was.\">\n");
    const Service *smithy = rules_find(rules, DEFINES_SERVICE, "smithy");
    for (int i = 0; smithy && i < smithy->ware_count; i++) {
        const Ware *ware = &smithy->wares[i];
        if (!ware->needs || ware->item->price <= depth_price(depth + WARES_AHEAD))
            g_string_append_printf(text, "    <ware item=\"%s\"/>\n", ware->item->def.name);
    }
    g_string_append(text, "  </shop>\n");
}
