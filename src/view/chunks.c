#include "view/chunks.h"

#include "view/dimensions.h"

enum { CHUNK_SIDE = 4, CHUNK_CELLS = CHUNK_SIDE * CHUNK_SIDE };

// A chunk's slot is its place modulo this, so no two in view at once can share one.
enum { SLOTS_ACROSS = 7 };
G_STATIC_ASSERT((SLOTS_ACROSS - 1) * CHUNK_SIDE >= 2 * VIEW_RANGE + 1);

typedef struct {
    Mesh *mesh; // NULL until the slot is first used
    Cell first;
    int first_quad[CHUNK_CELLS + 1];
    CellLights lights[CHUNK_CELLS];
} Chunk;

struct Chunks {
    CellMeshDesc desc;
    GArray *vertices; // scratch
    Mesh *open_cell;
    Chunk slots[SLOTS_ACROSS * SLOTS_ACROSS];
};

Chunks *chunks_create(const Map *map, bool dressed) {
    Chunks *chunks = g_new0(Chunks, 1);
    chunks->desc = (CellMeshDesc){.map = map, .dressed = dressed};
    chunks->vertices = g_array_new(FALSE, FALSE, sizeof(Vertex));
    chunks->open_cell = mesh_create(&vertex_layout);
    return chunks;
}

void chunks_destroy(Chunks *chunks) {
    if (!chunks)
        return;
    for (size_t i = 0; i < G_N_ELEMENTS(chunks->slots); i++)
        mesh_destroy(chunks->slots[i].mesh);
    mesh_destroy(chunks->open_cell);
    g_array_unref(chunks->vertices);
    g_free(chunks);
}

static int quads_built(const Chunks *chunks) {
    return (int)chunks->vertices->len / QUAD_CORNERS;
}

static void build(Chunks *chunks, Chunk *chunk, Cell first) {
    chunk->first = first;
    g_array_set_size(chunks->vertices, 0);
    for (int i = 0; i < CHUNK_CELLS; i++) {
        cell_mesh_build(&chunks->desc, (Cell){first.x + i % CHUNK_SIDE, first.y + i / CHUNK_SIDE},
                        chunks->vertices);
        chunk->first_quad[i + 1] = quads_built(chunks);
    }
    if (!chunk->mesh)
        chunk->mesh = mesh_create(&vertex_layout);
    mesh_upload(chunk->mesh, chunks->vertices->data, quads_built(chunks));
    if (chunks->desc.dressed)
        lighting_find(chunks->desc.map, first, CHUNK_SIDE, chunk->lights);
}

// Also gives the cell's index in the chunk.
static const Chunk *chunk_holding(Chunks *chunks, Cell cell, int *index) {
    Cell within = {wrap_index(cell.x, CHUNK_SIDE), wrap_index(cell.y, CHUNK_SIDE)};
    Cell first = {cell.x - within.x, cell.y - within.y};
    Chunk *chunk = &chunks->slots[wrap_index(first.y / CHUNK_SIDE, SLOTS_ACROSS) * SLOTS_ACROSS +
                                  wrap_index(first.x / CHUNK_SIDE, SLOTS_ACROSS)];
    if (!chunk->mesh || !cell_equal(chunk->first, first))
        build(chunks, chunk, first);
    *index = within.y * CHUNK_SIDE + within.x;
    return chunk;
}

const CellLights *chunks_lights(Chunks *chunks, Cell cell) {
    int index = 0;
    const Chunk *chunk = chunk_holding(chunks, cell, &index);
    return &chunk->lights[index];
}

static bool has_open_door(Cell cell, const Passage *passage) {
    return passage_swing(passage, cell, passage->direction) ||
           passage_swing(passage, cell, direction_opposite(passage->direction));
}

void chunks_draw_cell(Chunks *chunks, Cell cell, const Passage *passage) {
    if (has_open_door(cell, passage)) {
        CellMeshDesc desc = chunks->desc;
        desc.passage = *passage;
        g_array_set_size(chunks->vertices, 0);
        cell_mesh_build(&desc, cell, chunks->vertices);
        mesh_upload(chunks->open_cell, chunks->vertices->data, quads_built(chunks));
        mesh_draw(chunks->open_cell, 0, quads_built(chunks));
        return;
    }
    int index = 0;
    const Chunk *chunk = chunk_holding(chunks, cell, &index);
    mesh_draw(chunk->mesh, chunk->first_quad[index], chunk->first_quad[index + 1] - chunk->first_quad[index]);
}
