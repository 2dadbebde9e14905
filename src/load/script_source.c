#include "load/script_source.h"

#include "load/picture_files.h"
#include "load/world_files.h"
#include "load/xml_attribute.h"
#include "load/xml_text.h"

#include <glib/gstdio.h>

enum { SCRIPT_MAX_BYTES = SCRIPT_MAX_KIB << 10 };

static bool check_size(const XmlElement *element, int64_t size) {
    if (size > SCRIPT_MAX_BYTES)
        xml_report(element, CODE_LIMIT, "this script is over the limit of %d KiB: split it into several",
                   SCRIPT_MAX_KIB);
    return size <= SCRIPT_MAX_BYTES;
}

// References, comments and CDATA's brackets take up room in the file that they do not in the source.
static void read_inline(World *world, XmlText *text, Script *script) {
    g_autoptr(GArray) anchors = g_array_new(FALSE, FALSE, sizeof(ScriptAnchor));
    ScriptPlace expected = {0};
    for (const char *next = text->start; next < text->end;) {
        XmlPosition position = xml_text_position(text, next);
        if (position.line != expected.line || position.column != expected.column) {
            expected = (ScriptPlace){position.line, position.column};
            g_array_append_vals(anchors, &(ScriptAnchor){(int)(next - text->start), expected}, 1);
        }
        int plain = xml_text_count_plain(text, next);
        const char *end = plain > 0 ? next + plain : g_utf8_next_char(next);
        for (; next < end; next = g_utf8_next_char(next))
            expected = script_place_after(expected, *next);
    }
    g_autofree char *source = g_strndup(text->start, (size_t)(text->end - text->start));
    script->source = world_keep_string(world, source);
    script->file = world_keep_string(world, xml_file(text->element));
    script->anchors = world_keep(world, anchors->data, anchors->len * sizeof(ScriptAnchor));
    script->anchor_count = (int)anchors->len;
}

// NULL if it cannot be read, which is reported.
static char *read_bytes(const char *folder, const char *path, const XmlElement *element, gsize *size) {
    GStatBuf status;
    char *bytes = NULL;
    if (!path || !g_str_has_suffix(path, ".lua"))
        xml_report_value(
            element, "file", CODE_BAD_VALUE,
            "is not a .lua file inside the world's folder: write a name such as scripts/altar.lua");
    else if (!picture_is_there(path))
        xml_report_value(element, "file", CODE_UNKNOWN_NAME,
                         "is not in the world's folder: mend the name, or add the file");
    else if (!world_files_leads_inside(folder, path) || !g_file_test(path, G_FILE_TEST_IS_REGULAR) ||
             g_stat(path, &status) != 0)
        xml_report_value(
            element, "file", CODE_FILE,
            "is not an ordinary file inside the world's folder: put a copy of the script in its place");
    else if (check_size(element, status.st_size) && !g_file_get_contents(path, &bytes, size, NULL))
        xml_report_value(element, "file", CODE_FILE, "cannot be read: check the file's permissions");
    return bytes;
}

static char *with_plain_line_ends(const char *bytes) {
    static const char byte_order_mark[] = "\xef\xbb\xbf";
    GString *text =
        g_string_new(bytes + (g_str_has_prefix(bytes, byte_order_mark) ? strlen(byte_order_mark) : 0));
    size_t kept = 0;
    for (const char *next = text->str; *next; next++)
        if (next[0] != '\r' || next[1] != '\n')
            text->str[kept++] = (char)(*next == '\r' ? '\n' : *next);
    return g_string_free(g_string_truncate(text, kept), FALSE);
}

static void read_file(World *world, const char *folder, const XmlElement *element, Script *script) {
    static const ScriptAnchor top = {0, {1, 1}};
    g_autofree char *name = xml_folded(element, "file");
    g_autofree char *path = picture_path(folder, name);
    gsize size = 0;
    g_autofree char *bytes = read_bytes(folder, path, element, &size);
    if (!bytes)
        return;
    if (!g_utf8_validate(bytes, (gssize)size, NULL)) {
        xml_report_value(element, "file", CODE_FILE, "is not text in UTF-8: save it as that");
        return;
    }
    g_autofree char *source = with_plain_line_ends(bytes);
    g_autofree char *shown = g_filename_display_name(path);
    script->source = world_keep_string(world, source);
    script->path = world_keep_string(world, path);
    script->file = world_keep_string(world, shown);
    script->anchors = &top;
    script->anchor_count = 1;
}

bool script_source_read(World *world, const char *folder, const XmlElement *element, Script *script) {
    g_autoptr(XmlText) text = xml_text_create(element);
    g_autofree char *words = xml_fold_spaces(text->start, text->end);
    bool has_file = xml_attribute(element, "file");
    if (has_file && *words)
        xml_report(element, CODE_STRUCTURE,
                   "this script has both a file and Lua between its tags: delete one of the two");
    else if (has_file)
        read_file(world, folder, element, script);
    else if (!*words)
        xml_report(
            element, CODE_STRUCTURE,
            "this script is empty: write Lua between its tags, or name a file, as in file=\"altar.lua\"");
    else if (check_size(element, text->end - text->start))
        read_inline(world, text, script);
    script->digest = digest_text(DIGEST_OF_NOTHING, script->source);
    return script->source;
}
