#include "load/sound_files.h"

#include "base/text.h"
#include "content/theme.h"
#include "load/picture_files.h"
#include "load/world_files.h"
#include "load/xml_attribute.h"

#include <string.h>

bool sound_is_file(const char *name) {
    const char *extension = strrchr(name, '.');
    return extension && g_ascii_strcasecmp(extension, ".ogg") == 0;
}

char *sound_file_fault(const char *folder, const char *name, char **path, DiagnosticCode *code) {
    g_autofree char *found = picture_path(folder, name);
    g_autofree char *typed = text_brief(name);
    *code = found ? CODE_FILE : CODE_BAD_VALUE;
    if (!found)
        return g_strdup_printf("\"%s\" is not a path down from the world's folder: put the sound there or in "
                               "a subfolder, and name it as in \"sounds/wind.ogg\"",
                               typed);
    if (!picture_is_there(found))
        return g_strdup_printf("there is no file \"%s\" in the world's folder: put it there", typed);
    char *fault = world_files_own_fault(folder, found, "sound", SOUND_MAX_MIB, code);
    if (!fault)
        *path = g_steal_pointer(&found);
    return fault;
}

char *sound_read_ambience(const XmlElement *theme, const char *folder) {
    g_autofree char *name = g_strdup(xml_attribute(theme, "ambience"));
    if (!name || !*g_strstrip(name))
        return NULL;
    if (!sound_is_file(name)) {
        int index = -1;
        xml_read_keyword(theme, "ambience", ambience_names, &index);
        return index < 0 ? NULL : g_strdup(ambience_names[index]);
    }
    char *path = NULL;
    DiagnosticCode code = 0;
    g_autofree char *fault = sound_file_fault(folder, name, &path, &code);
    if (fault)
        xml_report(theme, code, "%s", fault);
    return path;
}
