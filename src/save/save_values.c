#include "save/save_values.h"

#include "load/xml_shape.h"

const XmlElement *saved_section(const XmlElement *parent, const char *name) {
    const XmlElement *section = xml_only_child(parent, name);
    if (!section)
        xml_report(parent, CODE_STRUCTURE, "<%s> has no <%s>", xml_name(parent), name);
    return section;
}

int saved_number(const XmlElement *element, const char *name, int least, int most) {
    int number = least;
    xml_read_int(element, name, (IntRange){.min = least, .max = most}, &number);
    return number;
}

bool saved_switch(const XmlElement *element, const char *name) {
    bool is_on = false;
    xml_read_bool(element, name, &is_on);
    return is_on;
}

uint64_t saved_unsigned(const XmlElement *element, const char *name, unsigned base, uint64_t most) {
    const char *value = xml_attribute(element, name);
    guint64 number = 0;
    if (value && !g_ascii_string_to_unsigned(value, base, 0, most, &number, NULL))
        xml_report_value(element, name, CODE_BAD_VALUE, "is not a number that can stand here");
    return number;
}

int saved_keyword(const XmlElement *element, const char *name, const char *const *keywords) {
    int index = 0;
    if (xml_require(element, name, keywords[0]))
        xml_read_keyword(element, name, keywords, &index);
    return index;
}

const char *saved_name(Snapshot *snapshot, const XmlElement *element, const char *name) {
    const char *value = xml_require(element, name, "a-name");
    return snapshot_keep(snapshot, value ? value : "");
}

Cell saved_cell(const XmlElement *element) {
    const char *value = xml_require(element, "at", "3,4");
    Cell cell = {0};
    if (!value || (cell_parse(value, &cell) && MAX(cell.x, cell.y) < MAP_MAX_SIDE))
        return cell;
    xml_report_value(element, "at", CODE_BAD_VALUE, "is not a cell of any map");
    return (Cell){0};
}

gint64 saved_date(const XmlElement *element, const char *name) {
    const char *date = xml_require(element, name, "2027-01-31T20:15:00Z");
    g_autoptr(GDateTime) time = date ? g_date_time_new_from_iso8601(date, NULL) : NULL;
    if (date && !time)
        xml_report_value(element, name, CODE_BAD_VALUE, "is not a date");
    return time ? g_date_time_to_unix(time) * G_USEC_PER_SEC + g_date_time_get_microsecond(time) : 0;
}

void put_saved_date(XmlWriter *writer, const char *name, gint64 date) {
    g_autoptr(GDateTime) epoch = g_date_time_new_from_unix_utc(0);
    g_autoptr(GDateTime) time = g_date_time_add(epoch, date);
    g_autofree char *text = time ? g_date_time_format_iso8601(time) : NULL;
    xml_put(writer, name, text);
}

bool saved_has_room(const XmlElement *element, const GArray *list, int most) {
    if ((int)list->len >= most)
        xml_report(element, CODE_LIMIT, "there can be only %d of <%s>", most, xml_name(element));
    return (int)list->len < most;
}
