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

// What a program can draw.
typedef struct {
    int lights;
    bool shadows;
} Capacity;

// From the cheapest. After them comes the preset's own, which serves any cell. Each holds 2 MiB in llvmpipe.
static const Capacity SHORT_CUTS[] = {{2, true}, {4, false}};

typedef struct {
    Capacity capacity;
    Shader *shader;
    int cell_uniform, lights_uniform;
} Program;

struct StoneShader {
    Program programs[G_N_ELEMENTS(SHORT_CUTS) + 1];
    int count;
    const Scene *scene;
    const Lens *lens;
};

static bool load_program(Program *program, const char *data_folder, const Preset *preset, GError **error) {
    g_autofree char *defines =
        g_strdup_printf("#define DRESSED %d\n#define LIGHTS %d\n#define SHADOWS %d\n#define GLOSS %d\n"
                        "#define LAMPS_AS_INPUTS %d\n#define PACKED_MIPMAPS %d\n" SHARED_CONSTANTS,
                        preset->dressed, program->capacity.lights, program->capacity.shadows, preset->gloss,
                        preset->lamps_as_inputs, !preset->fine_filtering);
    Shader *shader =
        shader_load(&(ShaderDesc){.data_folder = data_folder, .name = "dungeon", .defines = defines}, error);
    if (!shader)
        return false;
    *program = (Program){program->capacity, shader, shader_uniform(shader, "cell"),
                         shader_uniform(shader, "lights")};
    shader_use(shader);
    shader_set_int(shader_uniform(shader, "colours"), UNIT_COLOURS);
    shader_set_int(shader_uniform(shader, "normals"), UNIT_NORMALS);
    return true;
}

StoneShader *stone_shader_load(const char *data_folder, const Preset *preset, GError **error) {
    StoneShader *shader = g_new0(StoneShader, 1);
    for (size_t i = 0; preset->lamps_as_inputs && i < G_N_ELEMENTS(SHORT_CUTS); i++)
        shader->programs[shader->count++].capacity = SHORT_CUTS[i];
    shader->programs[shader->count++].capacity = (Capacity){preset->lights, true};
    for (int i = 0; i < shader->count; i++) {
        if (!load_program(&shader->programs[i], data_folder, preset, error)) {
            stone_shader_destroy(shader);
            return NULL;
        }
    }
    shader_release_compiler();
    return shader;
}

void stone_shader_destroy(StoneShader *shader) {
    for (int i = 0; shader && i < shader->count; i++)
        shader_destroy(shader->programs[i].shader);
    g_free(shader);
}

bool stone_shader_use_program(const StoneShader *shader, int program) {
    if (program < shader->count)
        shader_use(shader->programs[program].shader);
    return program < shader->count;
}

void stone_shader_begin(StoneShader *shader, const Scene *scene, const Lens *lens) {
    shader->scene = scene;
    shader->lens = lens;
    const Theme *theme = scene->map->theme;
    const vec4s eye = glms_vec4(lens->eye, lens->focal);
    const vec4s picture = {{lens->size.x, lens->size.y}};
    const vec4s air[] = {glms_vec4(rgb(theme->ambient), 0), glms_vec4(rgb(theme->fog), 0),
                         glms_vec4(rgb(theme->lantern), 0)};
    for (int i = 0; i < shader->count; i++) {
        const Shader *program = shader->programs[i].shader;
        shader_use(program);
        shader_set_matrix(shader_uniform(program, "transform"), &lens->transform);
        shader_set_vectors(shader_uniform(program, "eye"), &eye, 1);
        shader_set_vectors(shader_uniform(program, "picture"), &picture, 1);
        shader_set_vectors(shader_uniform(program, "air"), air, G_N_ELEMENTS(air));
    }
}

static void describe(const Scene *scene, const Light *light, vec3s from_eye, vec4s vectors[LIGHT_VECTORS]) {
    vectors[LIGHT_POSITION] = glms_vec4(glms_vec3_add(from_eye, light->position), light->left.bias);
    vectors[LIGHT_RADIANCE] = glms_vec4(
        lamp_radiance(scene->map->theme, light->lamp, scene_flame_seconds(scene)), light->right.bias);
    vectors[LIGHT_SHADOW_NORMALS] =
        (vec4s){{light->left.normal.x, light->left.normal.y, light->right.normal.x, light->right.normal.y}};
}

static bool serves(Capacity capacity, const CellLights *lights, int count) {
    for (int i = 0; i < count && !capacity.shadows; i++)
        if (light_is_shadowed(&lights->lights[i]))
            return false;
    return count <= capacity.lights;
}

static const Program *cheapest_for(const StoneShader *shader, const CellLights *lights) {
    int count = MIN(lights->count, shader->programs[shader->count - 1].capacity.lights);
    const Program *program = &shader->programs[shader->scene->unculled ? shader->count - 1 : 0];
    while (!serves(program->capacity, lights, count))
        program++;
    return program;
}

void stone_shader_use(StoneShader *shader, Cell cell, const CellLights *lights) {
    const Program *program = cheapest_for(shader, lights);
    int count = program->capacity.lights;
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
