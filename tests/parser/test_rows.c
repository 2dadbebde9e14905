#include "support.h"
#include "topics.h"

static const FaultCase cases[] = {
    {"trimmed", MAP("w='2' h='2'", " \t|...\u00A0 \n\n  \n\u3000|_._\t"), "", NULL},
    {"spaces-inside", MAP("", "| \u00A0.\n|_ _"), "", NULL},
    {"comments", MAP("h='2'", "<!-- <a> -->\n|.<!-- x -->.. <!-- y\n-->\n|_._"), "", NULL},

    {"short", MAP("w='3'", "|....\n|_._._"), "row-length@4:6", "add 1; an open edge at either end"},
    {"long", MAP("w='2'", "|.....\n|_._"), "row-length@4:5", "has 6 characters, but a width of 2 needs 4"},
    {"slip-after-the-last-wall", MAP("w='4'", "|.|.._.\n|_._._._"), "row-length@4:8", "add 1"},
    {"slip-shown-by-a-wall", MAP("w='4'", "|.|_.|_\n|_._._._"), "row-length@4:6", "out of step by this |"},
    {"added-character", MAP("w='3'", "|..._|_\n|_._._"), "row-length@4:5", "delete 1 here or just before"},
    {"slip-after-a-swap", MAP("w='4'", "_.|_.|_\n|_._._._"), "row-length@4:6", "out of step"},
    {"space-begins-row", MAP("w='2'", " _|_\n|_._"), "row-length@4:2", "must be '.'"},
    {"closing-bar", MAP("w='2'", "|...|\n|_._"), "row-length@4:5", "delete the closing |"},
    {"closing-bars-no-width", MAP("", "|...|\n|_._|"), "row-length@4:5 row-length@5:5", "closing |"},
    {"commonest-length", MAP("", "|.......\n|...\n|_._"), "row-length@4:5", "width of 2"},
    {"tie-prefers-even", MAP("", "|....\n|_._"), "row-length@4:5", "width of 2"},
    {"width-misstated", MAP("w='4'", "|...\n|...\n|_._"), "row-length@4:5", "write w=\"2\""},
    {"one-character", MAP("", "|"), "row-length@4:2", "has 1 character,"},

    {"border-spaced", MAP("w='2' h='1'", " _ _\n|_._"), "row-length@4:2", "top border"},
    {"border-no-size", MAP("", "_____\n|_._"), "row-length@4:1", "top border"},
    {"border-of-cells", MAP("w='2' h='1'", "._._\n|_._"), "row-count@4:1", "top border"},
    {"border-of-dashes", MAP("", "----\n|_._"), "bad-glyph@4:1", "top border"},
    {"border-with-corners", MAP("", "+-+-+\n|_._"), "row-length@4:1", "top border"},
    {"border-with-dots", MAP("", "._._.\n|_._"), "row-length@4:1", "top border"},
    {"surplus-row-is-no-border", MAP("h='1'", "._..\n|_._"), "row-count@5:1", "delete 1"},
    {"border-counted-in-h", MAP("h='2'", "_ _\n|_._"), "row-length@4:1", "top border"},
    {"border-that-loads", MAP("", "____\n|_._"), "swapped-glyph@4:1", "top border"},
    {"no-border", MAP("h='2'", "._._\n|_._"), "", NULL},

    {"too-few", MAP("h='3'", "|.\n|_"), "row-count@3:1", "add 1, or write h=\"2\""},
    {"too-many", MAP("h='1'", "|.\n|.\n|_"), "row-count@5:1", "delete 2, or write h=\"3\""},
    {"none", MAP("w='1' h='1'", "<!-- later -->"), "structure@3:1", "no rows"},

    {"bad-glyph", MAP("", "|.x_"), "bad-glyph@4:3", "'x' is not a glyph: use ."},
    {"two-bad-glyphs", MAP("", "|x.y._"), "bad-glyph@4:2 bad-glyph@4:4", "'x'"},
    {"run-of-bad-glyphs", MAP("", "|_###_._"), "bad-glyph@4:3", "run of 3"},
    {"lookalike", MAP("", "|_¦_"), "bad-glyph@4:3", "'¦' (U+00A6) is not a glyph: for a wall on a west edge"},
    {"tab-inside", MAP("", "|_\t_"), "bad-glyph@4:3", "a tab"},
    {"invisible", MAP("w='2'", "|_\u200B._"), "bad-glyph@4:3", "invisible character U+200B"},
    {"note-after-row", MAP("w='3'", "|_._._ ok. So"), "bad-glyph@4:8", "complete without it"},
    {"ruler", MAP("h='1'", "0 1 2\n|_._._"), "bad-glyph@4:1", "not a row"},
    {"tag-among-rows", MAP("h='1'", "|_\n<start at='0,0'/>"), "bad-glyph@5:1", "move it below </walls>"},
    {"column-after-markup", MAP("wrap='true'", "&lt;<![CDATA[<]]><!--é-->&#46;x"), "bad-glyph@4:31", "'x'"},
    {"reference-at-fault", MAP("", "|_&amp;_"), "bad-glyph@4:3", "'&'"},

    {"swapped", MAP("", "_...\n|_.|"), "swapped-glyph@4:1 swapped-glyph@5:4", "write |"},
    {"swapped-run", MAP("", "|._|_|._"), "swapped-glyph@4:3", "next 3"},
    {"doors-on-border", MAP("", "?.+.\n|>._"), "leads-nowhere@4:1 leads-nowhere@5:2", "west border"},
    {"doors-on-seam", MAP("wrap='true'", "?.+.\n|>._"), "", NULL},
    {"last-row-is-missing", MAP("h='2'", "|+"), "row-count@3:1", "h is 2"},
    {"all-in-file-order", MAP_WITH("h='3' x=''", "+.._\n|.#.\n|_.", "<start at='5,0'/><end/>"),
     "unknown-attribute@2:1 leads-nowhere@4:1 bad-glyph@5:3 row-length@6:4 bad-value@8:1 "
     "unknown-element@8:18",
     "attribute x"},
};

void add_rows_tests(void) {
    add_fault_cases("rows", cases, G_N_ELEMENTS(cases));
}
