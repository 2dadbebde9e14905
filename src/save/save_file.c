#include "save/save_file.h"

#include "base/error.h"
#include "base/file.h"
#include "base/text.h"
#include "load/xml_attribute.h"
#include "save/save_format.h"

#include <errno.h>
#include <glib/gstdio.h>

char *save_backup_path(const char *path) {
    return g_strconcat(path, ".bak", NULL);
}

// NULL for what the XML layer would refuse to open.
static char *read_bytes(const char *path, gsize *size) {
    char *bytes = NULL;
    if (g_file_test(path, G_FILE_TEST_IS_REGULAR) && file_stamp(path).size <= XML_MAX_FILE_SIZE)
        g_file_get_contents(path, &bytes, size, NULL);
    return bytes;
}

static SaveState read_version(const XmlElement *root) {
    int version = 0;
    if (!xml_is(root, "save"))
        xml_report(root, CODE_STRUCTURE, "it does not begin with <save>");
    else if (xml_require(root, "version", "1"))
        xml_read_int(root, "version", (IntRange){.min = 1, .max = G_MAXINT}, &version);
    if (version > SAVE_VERSION)
        xml_report(root, CODE_LIMIT, "it is of version %d, and this game reads up to %d", version,
                   SAVE_VERSION);
    return version > SAVE_VERSION ? SAVE_NEWER : version > 0 ? SAVE_GOOD : SAVE_DAMAGED;
}

static const Diagnostic *first_error(const Diagnostics *faults) {
    for (int i = 0; i < diagnostics_count(faults); i++)
        if (diagnostic_severity(diagnostics_get(faults, i)) == SEVERITY_ERROR)
            return diagnostics_get(faults, i);
    return NULL;
}

// A value at fault says where the damage is, so the check is heard last.
static SaveFile read_document(const XmlElement *root, const char *bytes, size_t size,
                              const Diagnostics *faults) {
    SaveState state = read_version(root);
    if (state != SAVE_GOOD)
        return (SaveFile){.state = state};
    g_autoptr(Snapshot) snapshot = save_format_read(root);
    bool is_checked = g_strcmp0(xml_attribute(root, "check"), "none") != 0;
    if (!first_error(faults) && is_checked && !save_check_holds(bytes, size))
        xml_report(root, CODE_BAD_VALUE,
                   "it has changed since it was written, for it does not match its check");
    if (first_error(faults))
        return (SaveFile){.state = SAVE_DAMAGED};
    return (SaveFile){.state = SAVE_GOOD, .snapshot = g_steal_pointer(&snapshot)};
}

// The advice that follows a colon is for the writers of maps, not for players.
static char *describe(const Diagnostic *fault, SaveState state) {
    const char *advice = g_strrstr(fault->message, ": ");
    g_autofree char *reason =
        g_strndup(fault->message, advice ? (gsize)(advice - fault->message) : strlen(fault->message));
    const char *verdict = state == SAVE_NEWER ? "this save is from a newer Cad Anam, and is left untouched"
                          : state == SAVE_DAMAGED ? "this save is damaged, and is left untouched"
                                                  : "there is no save here";
    g_autofree char *message = g_strdup_printf("%s: %s", verdict, reason);
    return diagnostic_format(&(Diagnostic){.file = fault->file,
                                           .line = fault->line,
                                           .column = fault->column,
                                           .code = fault->code,
                                           .message = message});
}

SaveFile save_file_read(const char *path) {
    g_autoptr(Diagnostics) faults = diagnostics_create();
    gsize size = 0;
    g_autofree char *bytes = read_bytes(path, &size);
    g_autoptr(XmlDocument) document =
        bytes ? xml_document_parse(path, bytes, size, NULL, faults) : xml_document_read(path, NULL, faults);
    SaveFile file = {.state = g_file_test(path, G_FILE_TEST_IS_REGULAR) ? SAVE_DAMAGED : SAVE_MISSING};
    if (document)
        file = read_document(xml_root(document), bytes ? bytes : "", size, faults);
    if (file.state != SAVE_GOOD)
        file.fault = describe(first_error(faults), file.state);
    return file;
}

void save_file_clear(SaveFile *file) {
    snapshot_destroy(file->snapshot);
    g_free(file->fault);
}

static bool back_up(const char *path, GError **error) {
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR) || file_stamp(path).size == 0)
        return true;
    gsize size = 0;
    g_autofree char *bytes = read_bytes(path, &size);
    if (!bytes || !save_is_as_written(bytes, size)) {
        g_auto(SaveFile) old = save_file_read(path);
        if (old.fault)
            return fail(error, "save it under another name, for %s", old.fault);
    }
    g_autofree char *backup = save_backup_path(path);
    return file_replace_durably(backup, bytes, size, error);
}

// Only a long text can hold more elements and attributes than a file may.
static bool would_be_read(const GString *text) {
    if (text->len <= XML_MAX_ITEMS * strlen("<a/>"))
        return true;
    g_autoptr(Diagnostics) faults = diagnostics_create();
    g_autoptr(XmlDocument) document = xml_document_parse("save", text->str, text->len, NULL, faults);
    return document;
}

bool save_file_write(const char *path, const Snapshot *snapshot, GError **error) {
    g_autoptr(GString) text = save_format_write(snapshot);
    if (!would_be_read(text))
        return fail(error, "the save would be over the limit of %d MiB, or of %d elements and attributes",
                    XML_MAX_FILE_MIB, XML_MAX_ITEMS);
    return back_up(path, error) && file_replace_durably(path, text->str, text->len, error);
}

bool save_file_delete(const char *path, GError **error) {
    if (g_unlink(path) != 0 && errno != ENOENT)
        return fail(error, "cannot delete %s: %s", path, g_strerror(errno));
    g_autofree char *backup = save_backup_path(path);
    g_unlink(backup);
    return true;
}
