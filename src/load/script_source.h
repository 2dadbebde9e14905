// Reads the Lua of a <script>, from between its tags or from a file in the world's folder.
#pragma once

#include "content/world.h"
#include "load/xml_document.h"

enum { SCRIPT_MAX_KIB = 256 };

// Sets its source, digest, file and anchors. False if it is at fault, which is reported.
bool script_source_read(World *world, const char *folder, const XmlElement *element, Script *script);
