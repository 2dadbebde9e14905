// The <plot> of a save: what scripts have left in the game. A save with nothing of the kind has none.
#pragma once

#include "game/snapshot.h"
#include "load/xml_document.h"
#include "load/xml_writer.h"

void write_saved_plot(XmlWriter *writer, const SavedPlot *plot);
void read_saved_plot(Snapshot *snapshot, const XmlElement *element);
