// The pass that comes before libxml2. Private to the XML layer.
#pragma once

#include "load/xml_tree.h"

// Adds an element for each start tag, with its offsets, and masks each raw '<'. Refuses a DOCTYPE and all
// that is over a limit before libxml2 can spend time on it. The slips that people commonly make are caught
// here too, because libxml2 reports them where it gave up rather than where they were made.
// Reports the first fault and returns false.
bool xml_scan(XmlDocument *document, const char *const *raw_blocks);
