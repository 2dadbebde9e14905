// Keeps where an element was typed, for after its document is gone.
#pragma once

#include "content/world.h"
#include "load/xml_document.h"

// Its strings are the world's.
Origin xml_origin(const XmlElement *element, World *world);
