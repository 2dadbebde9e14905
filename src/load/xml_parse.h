// The pass in which libxml2 decodes the file and judges it. Private to the XML layer.
#pragma once

#include "load/xml_tree.h"

// Gives the scanned elements their names, attributes, text and links.
// Reports the first fault and returns false.
bool xml_parse(XmlDocument *document);
