#include "enamel.h"

#include "noise.h"
#include "palette.h"

static const float SPAN = 64;
static const float OUTLINE = 2.8f;
static const float SEAM = 1.1f;
static const float BEVEL = 3.2f;

typedef struct {
    Polygon corners;
    bool is_open;
    float swell;
} Piece;

static float piece_distance(Enamel pen, const Piece *piece, vec2s at) {
    at = glms_vec2_rotate(at, -2 * GLM_PIf * pen.turn);
    if (piece->corners.count == 1)
        return glms_vec2_distance(at, piece->corners.corners[0]) - piece->swell;
    return (piece->is_open ? polygon_path_distance : polygon_distance)(&piece->corners, at) - piece->swell;
}

static vec3s shade(Enamel pen, const Piece *piece, int colour, vec2s at) {
    const vec2s to_light = {{-0.18f, -0.24f}};
    float distance = piece_distance(pen, piece, at);
    float facing = (piece_distance(pen, piece, glms_vec2_add(at, to_light)) - distance) / 0.3f;
    float light = facing * ramp(-BEVEL, -0.6f * BEVEL, distance) * 0.8f - (at.x * 0.4f + at.y) / 110;
    light += 0.22f * noise_solid(xyz(at.x, at.y, 0), 0.2f) - 0.08f;
    vec3s aged = mix(rgb(colour), rgb(0x8c8068), 0.16f);
    return light > 0 ? mix(aged, rgb(0xfff8e0), 0.6f * saturate(light))
                     : mix(aged, rgb(0x141024), 0.75f * saturate(-light));
}

static void lay(Pixel *pixel, vec3s colour, float distance) {
    *pixel = pixel_over((Pixel){colour, saturate(0.5f - distance * ENAMEL_SIZE / SPAN)}, *pixel);
}

static void draw_piece(Enamel pen, int colour, Piece piece) {
    for (int y = 0; y < ENAMEL_SIZE; y++) {
        for (int x = 0; x < ENAMEL_SIZE; x++) {
            vec2s at =
                glms_vec2_scale(glms_vec2_adds(xy(x, y), 0.5f - ENAMEL_SIZE / 2.0f), SPAN / ENAMEL_SIZE);
            Pixel *pixel = &pen.image->pixels[y * ENAMEL_SIZE + x];
            float distance = piece_distance(pen, &piece, at);
            float ink = colour == COLOUR_INK ? 0 : pen.is_outlining ? OUTLINE : SEAM;
            lay(pixel, rgb(COLOUR_INK), distance - ink);
            if (!pen.is_outlining && colour != COLOUR_INK && distance < 1)
                lay(pixel, shade(pen, &piece, colour, at), distance);
        }
    }
}

Image *enamel_draw(Emblem emblem) {
    Image *image = image_create(ENAMEL_SIZE, rgb(COLOUR_INK));
    emblem((Enamel){.image = image, .is_outlining = true});
    emblem((Enamel){.image = image});
    return image;
}

void enamel_plate(Enamel pen, int colour, Polygon outline) {
    draw_piece(pen, colour, (Piece){.corners = outline});
}

void enamel_mirrored(Enamel pen, int colour, Polygon half) {
    for (int i = half.count; i-- > 0;)
        if (half.corners[i].x != 0)
            polygon_add(&half, xy(-half.corners[i].x, half.corners[i].y));
    enamel_plate(pen, colour, half);
}

void enamel_disc(Enamel pen, int colour, vec2s centre, float radius) {
    draw_piece(pen, colour, (Piece){.corners = POLYGON(centre), .swell = radius});
}

void enamel_wire(Enamel pen, int colour, float width, Polygon path) {
    draw_piece(pen, colour, (Piece){.corners = path, .is_open = true, .swell = width / 2});
}

void enamel_ring(Enamel pen, int colour, vec2s centre, float radius, float width) {
    enamel_wire(pen, colour, width, polygon_arc(centre, radius, 0, 1));
}

void enamel_drop(Enamel pen, int colour, vec2s centre, float radius) {
    Polygon drop = polygon_arc(centre, radius, -0.08f, 0.58f);
    polygon_add(&drop, xy(centre.x, centre.y - 2.1f * radius));
    enamel_plate(pen, colour, drop);
}

void enamel_score(Enamel pen, float width, Polygon path) {
    enamel_wire(pen, COLOUR_INK, width, path);
}
