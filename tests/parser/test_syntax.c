#include "support.h"
#include "topics.h"

static const FaultCase cases[] = {
    {"empty", "", "xml@1:1", "empty"},
    {"only-a-comment", " \n<!-- soon -->\n", "xml@1:1", "empty"},
    {"doctype", "\n<!DOCTYPE maps SYSTEM 'other.dtd'><maps/>", "xml@2:1", "DOCTYPE"},
    {"doctype-in-a-comment", "<!-- <!DOCTYPE maps> -->" MAP("", "|_"), "", NULL},
    {"instruction", "<?xml version='1.0'?><?editor <walls> ?>" MAP("", "|_"), "", NULL},
    {"stylesheet", "<?xml-stylesheet href='a>b'?>" MAP("", "|_"), "", NULL},
    {"late-declaration", "\n<?xml version='1.0'?><maps/>", "xml@2:1", "very first"},
    {"bad-declaration", "<?xml encoding=UTF-8?><maps/>", "xml@1:1", "declaration"},
    {"text-before-root", "maps>\n</maps>", "xml@1:1", "outside"},
    {"text-after-root", "<maps/>\n x", "xml@2:2", "outside"},
    {"two-roots", "<maps/>\n<maps/>", "xml@2:1", "one outermost"},

    {"unclosed-walls", "<maps><map>\n<walls>\n|<\n</map></maps>", "xml@2:1", "add </walls>"},
    {"unclosed-start", MAP_WITH("", "|_", "<start at='0,0'>"), "xml@6:1", "/>"},
    {"unclosed-root", "<maps>\n", "xml@1:1", "add </maps>"},
    {"end-tag-case", "<maps>\n</Maps>", "xml@2:1", "same letter case"},
    {"end-tag-left-over", "<maps/></map>", "xml@1:8", "no start tag"},
    {"end-tag-unfinished", "<maps></maps\n", "xml@1:7", "end tag"},
    {"tag-unfinished", "<maps>\n<map name='M'\n<walls>", "xml@2:1", "not finished"},
    {"walls-tag-unfinished", "<maps><map>\n<walls\n|_", "xml@2:1", "not finished"},
    {"less-than-outside-walls", "<maps>1 < 2</maps>", "xml@1:9", "&lt;"},

    {"unquoted", "<maps><map w=3/></maps>", "xml@1:14", "straight quotes"},
    {"curly-quotes", "<maps><map name=“M”/></maps>", "xml@1:17", "straight quotes"},
    {"quote-unclosed", "<maps><map name=\"M>\n</map></maps>", "xml@1:17", "not closed"},
    {"quote-runs-on", "<maps><map name=\"M w=\"1\"/></maps>", "xml@1:17", "not closed"},
    {"no-equals", "<maps><map wrap/></maps>", "xml@1:12", "name=\"value\""},
    {"no-space", "<maps><map w='1'h='1'/></maps>", "xml@1:17", "space before"},
    {"no-break-space-in-tag", "<maps><map\u00A0w='1'/></maps>", "xml@1:11", "ordinary space"},
    {"attribute-twice", MAP("w='1' w='1'", "|_"), "xml@2:1", "twice"},
    {"greater-than-in-value", MAP("subtitle='a > b'", "|_<_"), "", NULL},

    {"ampersand-in-value", MAP("subtitle='A & B'", "|_"), "xml@2:27", "&amp;"},
    {"ampersand-in-rows", MAP("", "|&"), "xml@4:2", "&amp;"},
    {"html-entity", MAP("", "|&nbsp;"), "xml@4:2", "&amp;"},
    {"mask-typed", MAP("", "|\x7F"), "xml@4:2", "U+007F"},
    {"mask-by-number", MAP("", "|&#127;"), "xml@4:2", "number"},
    {"escape-typed", MAP("", "|\x1B"), "xml@4:2", "U+001B"},
    {"dashes-in-comment", MAP("", "|_ <!-- a -- b -->"), "xml@4:11", "two dashes"},
    {"comment-unclosed", MAP("", "|_ <!-- a"), "xml@4:4", "not closed"},
    {"comment-runs-on", MAP("", "<!-- a\n|_ <!-- b -->"), "xml@4:1", "not closed"},
    {"comment-misspelled", "<maps><!- a -></maps>", "xml@1:7", "<!-- text -->"},
    {"cdata-unclosed", MAP("", "<![CDATA[|_"), "xml@4:1", "]]>"},
    {"cdata-unopened", MAP("", "|_]]>"), "xml@4:3", "<![CDATA["},
    {"marks-are-masked", MAP_WITH("", "|_._._._", "<marks><_<?A<<<</marks>"), "", NULL},
};

// Only the line is asserted, as the column and the words are libxml2's.
static void test_fault_left_to_libxml2(void) {
    g_autoptr(Diagnostics) diagnostics = diagnostics_create();
    g_assert_null(load_text("<maps>\r\r<map 1w='1'/>\r</maps>", diagnostics));
    g_assert_cmpint(diagnostics_count(diagnostics), ==, 1);
    g_assert_cmpint(diagnostics_get(diagnostics, 0)->code, ==, CODE_XML);
    g_assert_cmpint(diagnostics_get(diagnostics, 0)->line, ==, 3);
}

void add_syntax_tests(void) {
    add_fault_cases("syntax", cases, G_N_ELEMENTS(cases));
    g_test_add_func("/syntax/fault-left-to-libxml2", test_fault_left_to_libxml2);
}
