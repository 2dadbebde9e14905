#include "gfx/compositor.h"

#include "gfx/tiling.h"

typedef struct {
    BatchQuad quad;
    Rect bounds;
} Piece;

typedef struct {
    Digest now, last; // of the frame in hand, and of the one before
    bool is_kept;     // as it was in the one before
} Tile;

// What becomes of a tile in this frame.
enum { COPIED = 1, DRAWN = 2, KEPT = 4 };

struct Compositor {
    Batch *batch;
    Target target;
    Underlay underlay;
    bool is_view_drawn; // on the target, in this frame
    Target view;        // while it is still
    Target kept;        // of the whole target over a still view, and otherwise of the hidden rows
    Tiling tiling;
    Tile *tiles;
    guint8 *fates; // of each
    GArray *pieces;
    int pixels_drawn;
};

Compositor *compositor_create(Batch *batch) {
    Compositor *compositor = g_new(Compositor, 1);
    *compositor = (Compositor){.batch = batch, .pieces = g_array_new(false, false, sizeof(Piece))};
    return compositor;
}

void compositor_forget(Compositor *compositor) {
    target_clear(&compositor->view);
    target_clear(&compositor->kept);
    g_clear_pointer(&compositor->tiles, g_free);
    g_clear_pointer(&compositor->fates, g_free);
}

void compositor_destroy(Compositor *compositor) {
    if (!compositor)
        return;
    compositor_forget(compositor);
    g_array_unref(compositor->pieces);
    g_free(compositor);
}

static bool is_laid_out_for(const Compositor *compositor, const Target *target, Underlay underlay) {
    return compositor->target.width == target->width && compositor->target.height == target->height &&
           compositor->underlay.is_still == underlay.is_still &&
           compositor->underlay.hidden_rows == underlay.hidden_rows;
}

bool compositor_begin(Compositor *compositor, const Target *target, Underlay underlay) {
    if (!is_laid_out_for(compositor, target, underlay))
        compositor_forget(compositor);
    compositor->is_view_drawn = !compositor->view.framebuffer || underlay.view != compositor->underlay.view;
    compositor->target = *target;
    compositor->underlay = underlay;
    compositor->tiling = tiling_of(target->width, target->height, target->height - underlay.hidden_rows);
    int count = tiling_count(&compositor->tiling);
    if (!compositor->tiles) {
        compositor->tiles = g_new0(Tile, count);
        compositor->fates = g_malloc(count);
    }
    for (Tile *tile = compositor->tiles; tile < compositor->tiles + count; tile++) {
        tile->last = tile->now;
        tile->now = underlay.is_still ? underlay.view : DIGEST_OF_NOTHING;
    }
    g_array_set_size(compositor->pieces, 0);
    target_bind(target);
    return compositor->is_view_drawn;
}

// A word at a time, as digest_bytes would take a tenth of the frame.
static Digest mixed(Digest digest, uint64_t word) {
    digest = (digest ^ word) * 0x9e3779b97f4a7c15U;
    return digest ^ digest >> 32;
}

static Digest mixed_with_words(Digest digest, const void *words, size_t size) {
    for (size_t at = 0; at < size; at += sizeof(uint64_t)) {
        uint64_t word = 0;
        memcpy(&word, (const char *)words + at, MIN(sizeof word, size - at));
        digest = mixed(digest, word);
    }
    return digest;
}

static Digest digest_of(const BatchQuad *quad) {
    Digest digest = mixed(DIGEST_OF_NOTHING, (uintptr_t)quad->texture);
    digest = mixed_with_words(digest, &quad->source, sizeof quad->source);
    digest = mixed_with_words(digest, quad->corners, sizeof quad->corners);
    digest = mixed_with_words(digest, quad->colours, sizeof quad->colours);
    return mixed_with_words(digest, &quad->haze, sizeof quad->haze);
}

static Rect bounds_of(const BatchQuad *quad) {
    vec3s least = quad->corners[0], most = least;
    for (const vec3s *corner = quad->corners + 1; corner < quad->corners + QUAD_CORNERS; corner++) {
        least = (vec3s){{MIN(least.x, corner->x), MIN(least.y, corner->y)}};
        most = (vec3s){{MAX(most.x, corner->x), MAX(most.y, corner->y)}};
    }
    return (Rect){least.x, least.y, most.x - least.x, most.y - least.y};
}

void compositor_add(Compositor *compositor, const BatchQuad *quad) {
    Piece piece = {*quad, bounds_of(quad)};
    g_array_append_val(compositor->pieces, piece);
    Digest digest = digest_of(quad);
    TileSpan span = tiling_span(&compositor->tiling, piece.bounds);
    for (int row = span.first_row; row < span.end_row; row++) {
        for (int column = span.first_column; column < span.end_column; column++) {
            Tile *tile = &compositor->tiles[row * compositor->tiling.columns + column];
            tile->now = mixed(tile->now, digest);
        }
    }
}

static int rows_worth_keeping(const Compositor *compositor) {
    return compositor->underlay.is_still ? compositor->target.height : compositor->underlay.hidden_rows;
}

// Where the driver has no room for it, all is drawn in every frame.
static bool make_room(Target *copy, int width, int height) {
    return copy->framebuffer || target_create_flat(copy, width, height, NULL);
}

static void decide_fates(Compositor *compositor) {
    const Tiling *tiling = &compositor->tiling;
    int rows = rows_worth_keeping(compositor);
    int first_row = tiling_span(tiling, (Rect){.y = (float)(tiling->height - rows)}).first_row;
    for (int i = 0; i < tiling_count(tiling); i++) {
        Tile *tile = &compositor->tiles[i];
        bool is_steady = i >= first_row * tiling->columns && tile->now == tile->last &&
                         make_room(&compositor->kept, tiling->width, rows);
        compositor->fates[i] = !is_steady ? DRAWN : tile->is_kept ? COPIED : DRAWN | KEPT;
        tile->is_kept = is_steady;
    }
}

static void copy_tiles(const Compositor *compositor, unsigned fate, const Target *from, const Target *to) {
    g_autoptr(GArray) rects = tiling_cover(&compositor->tiling, compositor->fates, fate);
    for (guint i = 0; i < rects->len; i++)
        target_copy_part(from, to, target_part(&compositor->target, g_array_index(rects, Rect, i)));
}

static int draw_tiles(const Compositor *compositor) {
    g_autoptr(GArray) rects = tiling_cover(&compositor->tiling, compositor->fates, DRAWN);
    int pixels = 0;
    target_bind(&compositor->target);
    for (guint i = 0; i < rects->len; i++) {
        Rect rect = g_array_index(rects, Rect, i);
        TargetPart part = target_part(&compositor->target, rect);
        target_confine(&part);
        for (guint j = 0; j < compositor->pieces->len; j++) {
            const Piece *piece = &g_array_index(compositor->pieces, Piece, j);
            if (rects_overlap(piece->bounds, rect))
                batch_add(compositor->batch, &piece->quad);
        }
        batch_flush(compositor->batch);
        pixels += part.width * part.height;
    }
    target_confine(NULL);
    return pixels;
}

void compositor_end(Compositor *compositor) {
    const Target *target = &compositor->target;
    decide_fates(compositor);
    // Drawing straight into a copy, whose format is not a window's, would compile every shader again.
    if (!compositor->is_view_drawn)
        copy_tiles(compositor, DRAWN, &compositor->view, target);
    else if (compositor->underlay.is_still && make_room(&compositor->view, target->width, target->height))
        target_copy(target, &compositor->view);
    compositor->pixels_drawn = draw_tiles(compositor);
    copy_tiles(compositor, COPIED, &compositor->kept, target);
    copy_tiles(compositor, KEPT, target, &compositor->kept);
    target_bind(target);
}

int compositor_pixels_drawn(const Compositor *compositor) {
    return compositor->pixels_drawn;
}
