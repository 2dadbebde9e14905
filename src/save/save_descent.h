// The section that only a save of the endless mode has.
#pragma once

#include "game/snapshot.h"
#include "load/xml_document.h"
#include "load/xml_writer.h"

void write_saved_descent(XmlWriter *writer, const Snapshot *snapshot);
void read_saved_descent(Snapshot *snapshot, const XmlElement *root);
