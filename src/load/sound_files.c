#include "load/sound_files.h"

#include "base/text.h"
#include "load/picture_files.h"
#include "load/world_files.h"
#include "load/xml_attribute.h"
#include "load/xml_origin.h"

#include <string.h>

bool sound_is_file(const char *name) {
    const char *extension = strrchr(name, '.');
    return extension && g_ascii_strcasecmp(extension, ".ogg") == 0;
}

char *sound_file_fault(const char *folder, const char *name, DiagnosticCode *code) {
    g_autofree char *found = picture_path(folder, name);
    g_autofree char *typed = text_brief(name);
    *code = found ? CODE_FILE : CODE_BAD_VALUE;
    if (!found)
        return g_strdup_printf("\"%s\" is not a path down from the world's folder: put the sound there or in "
                               "a subfolder, and name it as in \"sounds/wind.ogg\"",
                               typed);
    if (!sound_is_file(name))
        return g_strdup_printf("\"%s\" is not an .ogg file: export it as Ogg Vorbis from a sound editor",
                               typed);
    if (!picture_is_there(found))
        return g_strdup_printf(
            "there is no file \"%s\" in the world's folder: put it there, and match its letter case", typed);
    return world_files_own_fault(folder, found, "sound", SOUND_MAX_MIB, code);
}

const char *sound_read_ambience(World *world, const XmlElement *theme) {
    g_autofree char *name = g_strdup(xml_attribute(theme, "ambience"));
    if (!name || !*g_strstrip(name))
        return NULL;
    if (!strchr(name, '.')) {
        int index = -1;
        xml_read_keyword(theme, "ambience", ambience_names, &index);
        return index < 0 ? NULL : ambience_names[index];
    }
    if (!world_has_sound(world, name))
        world_add_sound(world,
                        (OwnSound){.name = name, .origin = xml_origin(theme, world), .is_ambience = true});
    g_autofree char *path = picture_path(world->folder, name);
    return world_keep_string(world, path);
}

void sound_report(const OwnSound *sound, Diagnostics *diagnostics, DiagnosticCode code, const char *fault) {
    origin_report(&sound->origin, diagnostics, sound->is_ambience ? code : CODE_SILENT, "%s", fault);
}

void sounds_find(World *world, Diagnostics *diagnostics) {
    for (guint i = 0; i < world->sounds->len; i++) {
        OwnSound *sound = &g_array_index(world->sounds, OwnSound, i);
        g_autofree char *path = picture_path(world->folder, sound->name);
        DiagnosticCode code = 0;
        g_autofree char *fault = sound_file_fault(world->folder, sound->name, &code);
        sound->path = world_keep_string(world, path);
        sound->is_found = !fault;
        if (fault)
            sound_report(sound, diagnostics, code, fault);
        else
            sound->stamp = file_stamp(path);
    }
}
