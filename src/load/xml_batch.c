#include "load/xml_batch.h"

#include "load/xml_tree.h"

#include <libxml/parser.h>

struct XmlBatch {
    const GPtrArray *paths;
    const char *const *raw_blocks;
    Diagnostics *diagnostics;
    guint next;
    gint unclaimed;           // atomic: how many files neither thread has begun
    GThread *helper;          // NULL once it has ended, or if there are no threads to be had
    XmlDocument *documents[]; // those that the helper has read
};

static bool claim(XmlBatch *batch) {
    return g_atomic_int_add(&batch->unclaimed, -1) > 0;
}

// A file with anything to report is left to be read again in its turn.
static XmlDocument *read_quietly(const XmlBatch *batch, guint index) {
    g_autoptr(Diagnostics) reported = diagnostics_create();
    XmlDocument *document = xml_document_read(batch->paths->pdata[index], batch->raw_blocks, reported);
    if (diagnostics_count(reported) > 0)
        g_clear_pointer(&document, xml_document_destroy);
    if (document)
        document->source->diagnostics = batch->diagnostics;
    return document;
}

static void *read_backward(void *data) {
    XmlBatch *batch = data;
    for (guint left = batch->paths->len; claim(batch); left--)
        batch->documents[left - 1] = read_quietly(batch, left - 1);
    return NULL;
}

XmlBatch *xml_batch_create(const GPtrArray *paths, const char *const *raw_blocks, Diagnostics *diagnostics) {
    XmlBatch *batch = g_malloc0(sizeof(XmlBatch) + paths->len * sizeof(XmlDocument *));
    *batch = (XmlBatch){paths, raw_blocks, diagnostics, .unclaimed = (gint)paths->len};
    // libxml2 must be started before two threads use it.
    xmlInitParser();
    batch->helper = g_thread_try_new("xml", read_backward, batch, NULL);
    return batch;
}

XmlDocument *xml_batch_next(XmlBatch *batch) {
    guint index = batch->next++;
    if (batch->helper && !claim(batch))
        g_thread_join(g_steal_pointer(&batch->helper));
    return batch->documents[index]
               ? batch->documents[index]
               : xml_document_read(batch->paths->pdata[index], batch->raw_blocks, batch->diagnostics);
}

void xml_batch_destroy(XmlBatch *batch) {
    g_assert(batch->next == batch->paths->len);
    if (batch->helper)
        g_thread_join(batch->helper);
    g_free(batch);
}
