#include "gfx/mesh.h"

#include <glad/gl.h>
#include <glib.h>

enum { QUAD_INDICES = 6 };

struct Mesh {
    GLuint array, vertices, indices;
    size_t vertex_size;
    int indexed_quads;
};

Mesh *mesh_create(const VertexLayout *layout) {
    static const GLenum types[] = {[ATTRIBUTE_FLOAT] = GL_FLOAT,
                                   [ATTRIBUTE_UNIT_BYTE] = GL_UNSIGNED_BYTE,
                                   [ATTRIBUTE_SIGNED_UNIT_BYTE] = GL_BYTE};
    Mesh *mesh = g_new0(Mesh, 1);
    mesh->vertex_size = layout->vertex_size;
    glGenVertexArrays(1, &mesh->array);
    glGenBuffers(1, &mesh->vertices);
    glGenBuffers(1, &mesh->indices);
    glBindVertexArray(mesh->array);
    glBindBuffer(GL_ARRAY_BUFFER, mesh->vertices);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, mesh->indices);
    for (int i = 0; i < MESH_MAX_ATTRIBUTES && layout->attributes[i].components; i++) {
        AttributeType type = layout->attributes[i].type;
        glEnableVertexAttribArray(i);
        glVertexAttribPointer(i, layout->attributes[i].components, types[type], type != ATTRIBUTE_FLOAT,
                              (GLsizei)layout->vertex_size, GSIZE_TO_POINTER(layout->attributes[i].offset));
    }
    return mesh;
}

void mesh_destroy(Mesh *mesh) {
    if (!mesh)
        return;
    glDeleteVertexArrays(1, &mesh->array);
    glDeleteBuffers(1, &mesh->vertices);
    glDeleteBuffers(1, &mesh->indices);
    g_free(mesh);
}

static void index_quads(Mesh *mesh, int quad_count) {
    static const GLuint corners[QUAD_INDICES] = {0, 1, 2, 0, 2, 3};
    size_t count = (size_t)quad_count * QUAD_INDICES;
    g_autofree GLuint *indices = g_new(GLuint, count);
    for (size_t i = 0; i < count; i++)
        indices[i] = (GLuint)(i / QUAD_INDICES * QUAD_CORNERS) + corners[i % QUAD_INDICES];
    glBindVertexArray(mesh->array);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)(count * sizeof *indices), indices, GL_STATIC_DRAW);
    mesh->indexed_quads = quad_count;
}

void mesh_upload(Mesh *mesh, const void *vertices, int quad_count) {
    if (quad_count > mesh->indexed_quads)
        index_quads(mesh, quad_count);
    glBindBuffer(GL_ARRAY_BUFFER, mesh->vertices);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(mesh->vertex_size * QUAD_CORNERS * quad_count), vertices,
                 GL_DYNAMIC_DRAW);
}

void mesh_draw(const Mesh *mesh, int first_quad, int quad_count) {
    glBindVertexArray(mesh->array);
    glDrawElements(GL_TRIANGLES, quad_count * QUAD_INDICES, GL_UNSIGNED_INT,
                   GSIZE_TO_POINTER(sizeof(GLuint) * QUAD_INDICES * first_quad));
}
