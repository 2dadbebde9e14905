// Indexed quads on the graphics device: four vertices and six indices each.
#pragma once

#include <stddef.h>

enum { QUAD_CORNERS = 4, MESH_MAX_ATTRIBUTES = 6 };

typedef enum { ATTRIBUTE_FLOAT, ATTRIBUTE_UNIT_BYTE, ATTRIBUTE_SIGNED_UNIT_BYTE } AttributeType;

// An attribute's place in the list is its location in the shader. The list ends at one with no components.
typedef struct {
    size_t vertex_size;
    struct {
        AttributeType type;
        int components;
        size_t offset;
    } attributes[MESH_MAX_ATTRIBUTES];
} VertexLayout;

typedef struct Mesh Mesh;

Mesh *mesh_create(const VertexLayout *layout);
void mesh_destroy(Mesh *mesh);

// Replaces all that the mesh held.
void mesh_upload(Mesh *mesh, const void *vertices, int quad_count);

void mesh_draw(const Mesh *mesh, int first_quad, int quad_count);
