#include "view/stone_shader.h"

#include "gfx/gfx.h"
#include "gfx/shader.h"
#include "view/dimensions.h"
#include "view/surface_store.h"

#include <cglm/struct.h>

#define SHARE(name) "#define " #name " " G_STRINGIFY(name) "\n"
#define SHARED_CONSTANTS                                                                                     \
    SHARE(VIEW_RANGE) SHARE(LAMP_REACH) SHARE(LAMP_FALLOFF) SHARE(SURFACE_SIDE) SHARE(PACKED_LEVELS)

// How the shader's `lights` array is laid out.
enum { LIGHT_POSITION, LIGHT_RADIANCE, LIGHT_SHADOW_NORMALS, LIGHT_VECTORS };

typedef struct {
    Shader *shader;
    int cell_uniform, lights_uniform;
} Program;

struct StoneShader {
    int fewest_lights, most_lights;
    Program programs[CELL_MAX_LIGHTS + 1]; // by their number of lights
    const Scene *scene;
    const Lens *lens;
};

static bool load_program(Program *program, const char *data_folder, const Preset *preset, int lights,
                         GError **error) {
    g_autofree char *defines = g_strdup_printf(
        "#define DRESSED %d\n#define LIGHTS %d\n#define GLOSS %d\n"
        "#define LAMPS_AS_INPUTS %d\n#define PACKED_MIPMAPS %d\n" SHARED_CONSTANTS,
        preset->dressed, lights, preset->gloss, preset->lamps_as_inputs, !preset->fine_filtering);
    Shader *shader =
        shader_load(&(ShaderDesc){.data_folder = data_folder, .name = "dungeon", .defines = defines}, error);
    if (!shader)
        return false;
    *program = (Program){shader, shader_uniform(shader, "cell"), shader_uniform(shader, "lights")};
    shader_use(shader);
    shader_set_int(shader_uniform(shader, "colours"), UNIT_COLOURS);
    shader_set_int(shader_uniform(shader, "normals"), UNIT_NORMALS);
    return true;
}

StoneShader *stone_shader_load(const char *data_folder, const Preset *preset, GError **error) {
    StoneShader *shader = g_new(StoneShader, 1);
    *shader = (StoneShader){.fewest_lights = preset->lamps_as_inputs ? 1 : preset->lights,
                            .most_lights = preset->lights};
    for (int lights = shader->fewest_lights; lights <= shader->most_lights; lights++) {
        if (!load_program(&shader->programs[lights], data_folder, preset, lights, error)) {
            stone_shader_destroy(shader);
            return NULL;
        }
    }
    return shader;
}

void stone_shader_destroy(StoneShader *shader) {
    for (int lights = 0; shader && lights <= shader->most_lights; lights++)
        shader_destroy(shader->programs[lights].shader);
    g_free(shader);
}

void stone_shader_begin(StoneShader *shader, const Scene *scene, const Lens *lens) {
    shader->scene = scene;
    shader->lens = lens;
    const Theme *theme = scene->map->theme;
    const vec4s eye = glms_vec4(lens->eye, lens->focal);
    const vec4s picture = {{lens->size.x, lens->size.y}};
    const vec4s air[] = {glms_vec4(rgb(theme->ambient), 0), glms_vec4(rgb(theme->fog), 0),
                         glms_vec4(rgb(theme->lantern), 0)};
    for (int lights = shader->fewest_lights; lights <= shader->most_lights; lights++) {
        const Shader *program = shader->programs[lights].shader;
        shader_use(program);
        shader_set_matrix(shader_uniform(program, "transform"), &lens->transform);
        shader_set_vectors(shader_uniform(program, "eye"), &eye, 1);
        shader_set_vectors(shader_uniform(program, "picture"), &picture, 1);
        shader_set_vectors(shader_uniform(program, "air"), air, G_N_ELEMENTS(air));
    }
}

static void describe(const Scene *scene, const Light *light, vec3s from_eye, vec4s vectors[LIGHT_VECTORS]) {
    vectors[LIGHT_POSITION] = glms_vec4(glms_vec3_add(from_eye, light->position), light->left.bias);
    vectors[LIGHT_RADIANCE] =
        glms_vec4(lamp_radiance(scene->map->theme, light->lamp, scene->seconds), light->right.bias);
    vectors[LIGHT_SHADOW_NORMALS] =
        (vec4s){{light->left.normal.x, light->left.normal.y, light->right.normal.x, light->right.normal.y}};
}

void stone_shader_use(StoneShader *shader, Cell cell, const CellLights *lights) {
    int count = CLAMP(lights->count, shader->fewest_lights, shader->most_lights);
    const Program *program = &shader->programs[count];
    vec4s origin = glms_vec4(lens_cell_origin(shader->lens, cell), 0);
    vec4s vectors[CELL_MAX_LIGHTS][LIGHT_VECTORS] = {0};
    for (int i = 0; i < count; i++) {
        // An unused light is black, and out of the way of any point that could divide by its distance.
        vectors[i][LIGHT_POSITION].y = VIEW_RANGE;
        if (i < lights->count)
            describe(shader->scene, &lights->lights[i], glms_vec3_sub(glms_vec3(origin), shader->lens->eye),
                     vectors[i]);
    }
    shader_use(program->shader);
    shader_set_vectors(program->cell_uniform, &origin, 1);
    shader_set_vectors(program->lights_uniform, vectors[0], count * LIGHT_VECTORS);
}
