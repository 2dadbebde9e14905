#include "view/chunks.h"

#include "view/dimensions.h"

enum { CHUNK_SIDE = 4, CHUNK_CELLS = CHUNK_SIDE * CHUNK_SIDE };

// A chunk's slot is its place modulo this, so no two in view at once can share one.
enum { SLOTS_ACROSS = 7 };
G_STATIC_ASSERT((SLOTS_ACROSS - 1) * CHUNK_SIDE >= 2 * VIEW_RANGE + 1);

typedef struct {
    bool is_built;
    Vertex *vertices;
    Cell first;
    Digest paints;
    int first_quad[CHUNK_CELLS + 1];
    CellLights lights[CHUNK_CELLS];
} Chunk;

struct Chunks {
    CellMeshDesc desc;
    GArray *scratch;
    Chunk slots[SLOTS_ACROSS * SLOTS_ACROSS];
};

Chunks *chunks_create(const Palette *palette, bool dressed) {
    Chunks *chunks = g_new0(Chunks, 1);
    chunks->desc = (CellMeshDesc){.palette = palette, .dressed = dressed};
    chunks->scratch = g_array_new(FALSE, FALSE, sizeof(Vertex));
    return chunks;
}

void chunks_destroy(Chunks *chunks) {
    if (!chunks)
        return;
    for (size_t i = 0; i < G_N_ELEMENTS(chunks->slots); i++)
        g_free(chunks->slots[i].vertices);
    g_array_unref(chunks->scratch);
    g_free(chunks);
}

static int quads_in(const GArray *vertices) {
    return (int)vertices->len / QUAD_CORNERS;
}

static void build(Chunks *chunks, const Scene *scene, Chunk *chunk, Cell first) {
    CellMeshDesc desc = chunks->desc;
    desc.scene = &(Scene){.map = scene->map, .flags = scene->flags, .game = scene->game};
    chunk->first = first;
    chunk->paints = paints_digest(scene->game);
    chunk->is_built = true;
    g_array_set_size(chunks->scratch, 0);
    for (int i = 0; i < CHUNK_CELLS; i++) {
        cell_mesh_build(&desc, (Cell){first.x + i % CHUNK_SIDE, first.y + i / CHUNK_SIDE}, chunks->scratch);
        chunk->first_quad[i + 1] = quads_in(chunks->scratch);
    }
    g_free(chunk->vertices);
    chunk->vertices = g_memdup2(chunks->scratch->data, chunks->scratch->len * sizeof(Vertex));
    if (chunks->desc.dressed)
        lighting_find(scene->map, first, CHUNK_SIDE, chunk->lights);
}

// Also gives the cell's index in the chunk.
static const Chunk *chunk_holding(Chunks *chunks, const Scene *scene, Cell cell, int *index) {
    Cell within = {wrap_index(cell.x, CHUNK_SIDE), wrap_index(cell.y, CHUNK_SIDE)};
    Cell first = {cell.x - within.x, cell.y - within.y};
    Chunk *chunk = &chunks->slots[wrap_index(first.y / CHUNK_SIDE, SLOTS_ACROSS) * SLOTS_ACROSS +
                                  wrap_index(first.x / CHUNK_SIDE, SLOTS_ACROSS)];
    if (!chunk->is_built || !cell_equal(chunk->first, first) || chunk->paints != paints_digest(scene->game))
        build(chunks, scene, chunk, first);
    *index = within.y * CHUNK_SIDE + within.x;
    return chunk;
}

const CellLights *chunks_lights(Chunks *chunks, const Scene *scene, Cell cell) {
    int index = 0;
    const Chunk *chunk = chunk_holding(chunks, scene, cell, &index);
    return &chunk->lights[index];
}

static Quads quads_between(const Vertex *vertices, int first, int end) {
    return (Quads){end > first ? &vertices[(size_t)first * QUAD_CORNERS] : NULL, end - first};
}

Quads chunks_quads(Chunks *chunks, const Scene *scene, Cell cell) {
    if (cell_mesh_moves(scene, cell)) {
        CellMeshDesc desc = chunks->desc;
        desc.scene = scene;
        g_array_set_size(chunks->scratch, 0);
        cell_mesh_build(&desc, cell, chunks->scratch);
        return quads_between((const Vertex *)chunks->scratch->data, 0, quads_in(chunks->scratch));
    }
    int index = 0;
    const Chunk *chunk = chunk_holding(chunks, scene, cell, &index);
    return quads_between(chunk->vertices, chunk->first_quad[index], chunk->first_quad[index + 1]);
}
