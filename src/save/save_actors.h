// The <actors> section of a save, which is left out where there is nothing to say.
#pragma once

#include "game/snapshot.h"
#include "load/xml_document.h"
#include "load/xml_writer.h"

void write_saved_actors(XmlWriter *writer, const Snapshot *snapshot);
void read_saved_actors(Snapshot *snapshot, const XmlElement *root);
