#include "view/house.h"

#include "gfx/gfx.h"
#include "view/dimensions.h"

#include <cglm/struct.h>

enum { EAVES_STONES = 6 };

// The sign hangs on the left and the lamp on the right, each from an arm.
static const float ARM_ALONG = 0.285F;
static const float ARM_HEIGHT = 0.9F;
static const float ARM_REACH = 0.15F;
static const float SIGN_SIZE = 0.26F;
static const float LAMP_SIZE = 0.22F;

// These match the pictures of the fronts.
static const float WINDOW_ALONG = 0.31F;
static const float WINDOW_HEIGHT = 0.45F;

static void add_stone(Mason *mason, Box box, uint32_t choice) {
    box.layer = mason->trim;
    box.source = trim_block(choice);
    mason_add_box(mason, &box);
}

void house_add_mesh(Mason *mason, Direction side) {
    const float stone = 1.0F / EAVES_STONES;
    for (int i = 0; i < EAVES_STONES; i++)
        add_stone(mason,
                  (Box){side, .along = {i * stone - 0.5F, (i + 1) * stone - 0.5F},
                        .y = {1.16F, CEILING_HEIGHT}, .depth = {0, 0.075F}},
                  i);
    for (int end = -1; end <= 1; end += 2) {
        float step = 0.11F * end, arm = ARM_ALONG * end;
        add_stone(mason,
                  (Box){side, .along = {step - 0.11F, step + 0.11F}, .y = {0, 0.035F}, .depth = {0, 0.13F}},
                  8 + end);
        add_stone(mason,
                  (Box){side, .along = {arm - 0.007F, arm + 0.007F}, .y = {ARM_HEIGHT, ARM_HEIGHT + 0.016F},
                        .depth = {0, ARM_REACH + 0.02F}, .tone = -0.75F},
                  0);
    }
}

static Billboard hanging(Sprite sprite, Direction side, float along, float size) {
    return (Billboard){sprite, .place = side_point(side, along, 0, ARM_REACH), .bottom = ARM_HEIGHT - size,
                       .top = ARM_HEIGHT, .width = size};
}

static void draw_glow(const Spot *spot, Billboard glow, float height, vec3s colour) {
    glow.sprite = SPRITE_GLOW;
    glow.place = glms_vec3_add(spot->origin, glow.place);
    glow.bottom = height - 0.65F * glow.width;
    glow.top = height + 0.65F * glow.width;
    glow.colour = colour;
    glow.glows = true;
    billboard_draw(spot->frame, &glow);
}

void house_draw_sprites(const Spot *spot, const Feature *house) {
    Direction side = house->side;
    ServiceKind kind = house->service->kind;
    for (int end = -1; end <= 1; end += 2)
        draw_glow(spot,
                  (Billboard){.place = side_point(side, WINDOW_ALONG * end, 0, 2 * WALL_INSET),
                              .width = 0.36F,
                              .across = rightward_of(side)},
                  WINDOW_HEIGHT, rgb(kind == SERVICE_TEMPLE ? 0x1c5c48 : 0x784818));
    Billboard sign = hanging(SPRITE_SIGNS + kind, side, -ARM_ALONG, SIGN_SIZE);
    Billboard lamp = hanging(SPRITE_LAMP, side, ARM_ALONG, LAMP_SIZE);
    draw_glow(spot, (Billboard){.place = lamp.place, .width = 0.28F}, ARM_HEIGHT - 0.6F * LAMP_SIZE,
              rgb(0x80501c));
    sign.place = glms_vec3_add(spot->origin, sign.place);
    lamp.place = glms_vec3_add(spot->origin, lamp.place);
    sign.colour = lamp.colour = rgb(0xffecd4);
    bool is_lamp_nearer =
        distance_from_eye(spot->frame, lamp.place) < distance_from_eye(spot->frame, sign.place);
    billboard_draw(spot->frame, is_lamp_nearer ? &sign : &lamp);
    billboard_draw(spot->frame, is_lamp_nearer ? &lamp : &sign);
}
