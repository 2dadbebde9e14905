#include "gfx/batch.h"

#include "gfx/shader.h"

#include <string.h>

typedef struct {
    float position[3], uv[2], colour[4], haze[3];
} Vertex;

static const VertexLayout layout = {.vertex_size = sizeof(Vertex),
                                    .attributes = {{ATTRIBUTE_FLOAT, 3, offsetof(Vertex, position)},
                                                   {ATTRIBUTE_FLOAT, 2, offsetof(Vertex, uv)},
                                                   {ATTRIBUTE_FLOAT, 4, offsetof(Vertex, colour)},
                                                   {ATTRIBUTE_FLOAT, 3, offsetof(Vertex, haze)}}};

enum { MOST_VERTICES = 1 << 16 };

enum { PLAIN, TEXTURED, SHADER_COUNT };

struct Batch {
    Shader *shaders[SHADER_COUNT];
    Mesh *mesh;
    GArray *vertices;
    const Texture *texture;
};

static void destroy_shaders(Shader *shaders[SHADER_COUNT]) {
    for (int i = 0; i < SHADER_COUNT; i++)
        shader_destroy(shaders[i]);
}

bool batch_reload(Batch *batch, const char *data_folder, GError **error) {
    static const char *const defines[SHADER_COUNT] = {"#define TEXTURED 0\n", "#define TEXTURED 1\n"};
    Shader *shaders[SHADER_COUNT] = {0};
    for (int i = 0; i < SHADER_COUNT; i++) {
        shaders[i] = shader_load(&(ShaderDesc){data_folder, "sprite", defines[i]}, error);
        if (!shaders[i]) {
            destroy_shaders(shaders);
            return false;
        }
    }
    destroy_shaders(batch->shaders);
    memcpy((void *)batch->shaders, (void *)shaders, sizeof shaders);
    return true;
}

Batch *batch_create(const char *data_folder, GError **error) {
    Batch *batch = g_new(Batch, 1);
    *batch = (Batch){.mesh = mesh_create(&layout), .vertices = g_array_new(FALSE, FALSE, sizeof(Vertex))};
    if (batch_reload(batch, data_folder, error))
        return batch;
    batch_destroy(batch);
    return NULL;
}

void batch_destroy(Batch *batch) {
    if (!batch)
        return;
    destroy_shaders(batch->shaders);
    mesh_destroy(batch->mesh);
    g_array_unref(batch->vertices);
    g_free(batch);
}

void batch_begin(Batch *batch, const mat4s *transform) {
    for (int i = 0; i < SHADER_COUNT; i++) {
        shader_use(batch->shaders[i]);
        shader_set_matrix(shader_uniform(batch->shaders[i], "transform"), transform);
    }
}

void batch_add(Batch *batch, const BatchQuad *quad) {
    if (quad->texture != batch->texture || batch->vertices->len >= MOST_VERTICES)
        batch_flush(batch);
    batch->texture = quad->texture;
    Vertex vertices[QUAD_CORNERS];
    for (int i = 0; i < QUAD_CORNERS; i++) {
        memcpy(vertices[i].uv, rect_corner(quad->source, i).raw, sizeof vertices[i].uv);
        memcpy(vertices[i].position, quad->corners[i].raw, sizeof vertices[i].position);
        memcpy(vertices[i].colour, quad->colours[i].raw, sizeof vertices[i].colour);
        memcpy(vertices[i].haze, quad->haze.raw, sizeof vertices[i].haze);
    }
    g_array_append_vals(batch->vertices, vertices, QUAD_CORNERS);
}

void batch_flush(Batch *batch) {
    int quad_count = (int)batch->vertices->len / QUAD_CORNERS;
    if (quad_count == 0)
        return;
    shader_use(batch->shaders[batch->texture ? TEXTURED : PLAIN]);
    if (batch->texture)
        texture_bind(batch->texture, 0);
    mesh_upload(batch->mesh, batch->vertices->data, quad_count);
    mesh_draw(batch->mesh, 0, quad_count);
    g_array_set_size(batch->vertices, 0);
}
