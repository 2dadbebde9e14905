// Files that are wanted one after another, and are small enough to be held at once. Another thread reads them
// from the last backward, until it meets the caller. What is reported, and in what order, is as if it had
// not.
#pragma once

#include "load/xml_document.h"

typedef struct XmlBatch XmlBatch;

// Borrows all three, which are as for xml_document_read.
XmlBatch *xml_batch_create(const GPtrArray *paths, const char *const *raw_blocks, Diagnostics *diagnostics);

// To be called once for each path, and then the batch destroyed. NULL if that file cannot be read.
XmlDocument *xml_batch_next(XmlBatch *batch);
void xml_batch_destroy(XmlBatch *batch);
