#include "app/draw_text.h"

#include <stdio.h>
#include <string.h>

enum { CELL_WIDTH = 3, KEY_WIDTH = 78, ROUTE_MARK = '*' };

static const char glyphs[SYMBOL_COUNT + 1] = {
    [SYMBOL_STAIRS_DOWN] = 'D', [SYMBOL_STAIRS_UP] = 'U',   [SYMBOL_TELEPORTER] = 'T',
    [SYMBOL_PIT] = 'O',         [SYMBOL_KEY] = 'K',         [SYMBOL_LOCK] = '&',
    [SYMBOL_LEVER] = 'L',       [SYMBOL_PLATE] = 'P',       [SYMBOL_SPINNER] = 'R',
    [SYMBOL_GOAL] = 'G',        [SYMBOL_SIGN] = 'I',        [SYMBOL_TRAP] = 'X',
    [SYMBOL_START] = 'S',       [SYMBOL_WALL] = '|',        [SYMBOL_DOOR] = '=',
    [SYMBOL_SECRET] = '?',      [SYMBOL_GATE_SHUT] = '#',   [SYMBOL_GATE_OPEN] = ':',
    [SYMBOL_DARKNESS] = '~',    [SYMBOL_UNREACHABLE] = '.', [SYMBOL_FIGHT] = 'F',
    [SYMBOL_GUILD] = 'H',       [SYMBOL_SHOP] = '$',        [SYMBOL_INN] = 'N',
    [SYMBOL_TEMPLE] = 'A',      [SYMBOL_ROAMER] = 'M',      [SYMBOL_PERSON] = '@',
    [SYMBOL_STAR] = 'Y',        [SYMBOL_CHEST] = 'C',       [SYMBOL_POT] = '(',
    [SYMBOL_OBSTACLE] = 'B',    [SYMBOL_FIRE] = '!',        [SYMBOL_CURE] = '%',
    [SYMBOL_NONE] = ' ',
};

typedef struct {
    Chart chart;
    char *route_marks; // for each cell; 0 where no route goes
    int margin;        // the width of the rows' numbers
    GString *line;
    SymbolSet used;
} Page;

// An edge has room for one glyph, so it gets the one that matters most.
static char edge_glyph(Page *page, ChartEdge edge, char wall) {
    bool is_gate = edge.line == SYMBOL_GATE_SHUT || edge.line == SYMBOL_GATE_OPEN;
    Symbol symbol = edge.is_locked ? SYMBOL_LOCK : edge.is_one_way && !is_gate ? SYMBOL_ONE_WAY : edge.line;
    page->used |= symbol_bit(symbol);
    return symbol == SYMBOL_ONE_WAY ? "^>v<"[edge.way] : symbol == SYMBOL_WALL ? wall : glyphs[symbol];
}

static void end_line(Page *page) {
    puts(g_strchomp(page->line->str));
    g_string_truncate(page->line, 0);
}

static void print_columns(Page *page) {
    g_string_printf(page->line, "%*s", page->margin, "");
    // Numbers of four figures would run together.
    for (int x = 0; x < page->chart.map->width; x++)
        if (x < 1000 || x % 2)
            g_string_append_printf(page->line, "%*d", x < 1000 ? CELL_WIDTH + 1 : 2 * (CELL_WIDTH + 1), x);
    end_line(page);
}

static void print_edges(Page *page, int y, Direction side) {
    g_string_printf(page->line, "%*s +", page->margin, "");
    for (int x = 0; x < page->chart.map->width; x++) {
        ChartEdge edge = chart_edge(&page->chart, (Cell){x, y}, side);
        char beside = edge.line == SYMBOL_NONE ? ' ' : '-';
        const char piece[CELL_WIDTH + 1] = {beside, edge_glyph(page, edge, '-'), beside, '+'};
        g_string_append_len(page->line, piece, sizeof piece);
    }
    end_line(page);
}

// The end of a route always shows. The rest of it shows where there is room.
static void add_cell(Page *page, Cell cell) {
    char mark = page->route_marks[map_index(page->chart.map, cell)];
    char letters[CELL_WIDTH];
    int count = 0;
    if (mark && mark != ROUTE_MARK)
        letters[count++] = mark;
    SymbolSet icons = chart_icons(&page->chart, cell);
    for (int icon = 0; icons >> icon && count < CELL_WIDTH; icon++)
        if (icons & symbol_bit(icon))
            letters[count++] = glyphs[icon];
    if (mark == ROUTE_MARK && count < CELL_WIDTH)
        letters[count++] = mark;
    Symbol ground = ground_symbol(chart_ground(&page->chart, cell));
    page->used |= icons | symbol_bit(ground);
    char text[CELL_WIDTH];
    memset(text, glyphs[ground], sizeof text);
    memcpy(text + (count < CELL_WIDTH), letters, count);
    g_string_append_len(page->line, text, CELL_WIDTH);
}

static void print_cells(Page *page, int y) {
    g_string_printf(page->line, "%*d ", page->margin, y);
    g_string_append_c(page->line,
                      edge_glyph(page, chart_edge(&page->chart, (Cell){0, y}, DIRECTION_WEST), '|'));
    for (Cell cell = {0, y}; cell.x < page->chart.map->width; cell.x++) {
        add_cell(page, cell);
        g_string_append_c(page->line, edge_glyph(page, chart_edge(&page->chart, cell, DIRECTION_EAST), '|'));
    }
    end_line(page);
}

static char *mark_routes(const Survey *survey, const Map *map) {
    char *marks = g_malloc0(map_cell_count(map));
    for (guint i = survey->faults->len; i-- > 0;) {
        const Fault *fault = &g_array_index(survey->faults, Fault, i);
        for (guint j = 0; fault->legs && j < fault->legs->len; j++) {
            Leg leg = g_array_index(fault->legs, Leg, j);
            for (int end = 0; end < 2 && leg.from.map == map->index; end++) {
                char *mark = &marks[map_index(map, end ? leg.to : leg.from.cell)];
                *mark = *mark ? *mark : ROUTE_MARK;
            }
        }
        if (fault->legs && fault->end.map == map->index)
            marks[map_index(map, fault->end.cell)] = fault->letter;
    }
    return marks;
}

// Returns the symbols that it used.
static SymbolSet print_map(const Survey *survey, int index) {
    const Map *map = dungeon_map(survey->dungeon, index);
    char *route_marks = mark_routes(survey, map);
    g_autoptr(GString) line = g_string_new(NULL);
    Page page = {survey_chart(survey, index), route_marks, snprintf(NULL, 0, "%d", map->height - 1), line, 0};
    g_autofree char *title = survey_title(map);
    puts(title);
    print_columns(&page);
    print_edges(&page, 0, DIRECTION_NORTH);
    for (int y = 0; y < map->height; y++) {
        print_cells(&page, y);
        print_edges(&page, y, DIRECTION_SOUTH);
    }
    g_autoptr(GArray) captions = survey_captions(survey, index);
    for (guint i = 0; i < captions->len; i++)
        puts(g_array_index(captions, Caption, i).words);
    puts("");
    g_free(route_marks);
    return page.used;
}

static void print_key(SymbolSet used) {
    int column = 0;
    for (int symbol = 0; symbol < SYMBOL_COUNT; symbol++) {
        if (!(used & symbol_bit(symbol)))
            continue;
        const char glyph[] = {glyphs[symbol], '\0'};
        g_autofree char *label = g_ascii_strdown(symbol_label(symbol), -1);
        const char *sign = symbol == SYMBOL_WALL ? "|-" : symbol == SYMBOL_ONE_WAY ? "^>v<" : glyph;
        if (column + strlen(sign) + strlen(label) > KEY_WIDTH - 4)
            column = printf("\n") - 1;
        column += printf("%s%s %s", column > 0 ? "   " : "", sign, label);
    }
    puts("");
}

void survey_print(const Survey *survey) {
    SymbolSet used = 0;
    for (int i = 0; i < survey->map_count; i++)
        used |= print_map(survey, survey->first_map + i);
    print_key(used);
    for (guint i = 0; i < survey->faults->len; i++) {
        const Fault *fault = &g_array_index(survey->faults, Fault, i);
        g_autofree char *sentence = survey_sentence(survey, fault);
        if (fault->legs)
            printf("%c leads to %c, ", ROUTE_MARK, fault->letter);
        puts(sentence);
    }
}
