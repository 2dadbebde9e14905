#include "save/save_descent.h"

#include "load/xml_shape.h"
#include "load/xml_text.h"
#include "save/save_values.h"

void write_saved_descent(XmlWriter *writer, const Snapshot *snapshot) {
    const Descent *descent = &snapshot->descent;
    if (!snapshot->floor)
        return;
    xml_open(writer, "endless");
    xml_put_format(writer, "seed", "%" G_GUINT64_FORMAT, descent->seed);
    xml_put_number(writer, "depth", descent->depth);
    xml_put_number(writer, "score", descent->score);
    xml_put(writer, "rank", combat_names[descent->rank]);
    g_autofree char *floor = g_markup_escape_text(snapshot->floor, -1);
    xml_put_plain_text(writer, floor);
    xml_close(writer);
}

void read_saved_descent(Snapshot *snapshot, const XmlElement *root) {
    const XmlElement *element = xml_only_child(root, "endless");
    if (!element)
        return;
    snapshot->descent = (Descent){.seed = saved_unsigned(element, "seed", 10, G_MAXUINT64),
                                  .depth = saved_number(element, "depth", 1, SAVED_NUMBER_MOST),
                                  .score = saved_number(element, "score", 0, MOST_SCORE),
                                  .rank = saved_keyword(element, "rank", combat_names)};
    g_autoptr(XmlText) text = xml_text_create(element);
    snapshot->floor = g_string_chunk_insert_len(snapshot->strings, text->start, text->end - text->start);
}
