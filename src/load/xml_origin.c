#include "load/xml_origin.h"

Origin xml_origin(const XmlElement *element, World *world) {
    XmlPosition position = xml_position(element);
    int caret = 0;
    g_autofree char *excerpt = xml_excerpt(element, &caret);
    return (Origin){.file = world_keep_string(world, xml_file(element)),
                    .line = position.line,
                    .column = position.column,
                    .excerpt = g_string_chunk_insert(world->strings, excerpt),
                    .caret = caret};
}
