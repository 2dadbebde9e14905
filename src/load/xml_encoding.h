// Private to the XML layer.
#pragma once

#include "load/xml_source.h"

// Asks libxml2 how the file is encoded and checks that every character is one that XML allows.
// Reports the first fault and returns false.
bool xml_encoding_settle(XmlSource *source);
