// What the baker can make. Each theme or family of sprites offers a list, ended by a picture with no name.
#pragma once

#include "surface.h"

// A sprite, a monster (which makes a sprite of each aspect) or a surface.
typedef struct {
    const char *name;
    Image *(*draw_sprite)(void);
    const struct Monster *monster;
    bool is_paletted; // for a large sprite; surfaces always are
    SurfaceDesc surface;
    bool is_cutout;
    void (*decorate)(Surface *surface); // optional
} Picture;

extern const Picture STONE_THEME_PICTURES[];
extern const Picture STREET_THEME_PICTURES[];
extern const Picture ROOF_PICTURES[];
extern const Picture HOUSE_FRONT_PICTURES[];
extern const Picture HOUSE_SIGN_PICTURES[];
extern const Picture MONUMENT_PICTURES[];
extern const Picture GAOL_WALL_PICTURES[];
extern const Picture GAOL_ENGINE_PICTURES[];
extern const Picture ETHRA_STATUE_PICTURES[];
extern const Picture PAY_QUEUE_PICTURES[];
extern const Picture ETHRA_DOOR_PICTURES[];
extern const Picture WATCH_GEAR_PICTURES[];
extern const Picture CORPORAL_PICTURES[];
extern const Picture ELDER_PICTURES[];
extern const Picture IDOL_PICTURES[];
extern const Picture FIXTURE_PICTURES[];
extern const Picture PROP_PICTURES[];
extern const Picture IRONWORK_PICTURES[];
extern const Picture STONEWORK_PICTURES[];
extern const Picture CISTERN_MONSTER_PICTURES[];
extern const Picture CISTERN_SURFACE_PICTURES[];
extern const Picture CISTERN_FITTING_PICTURES[];
extern const Picture CISTERN_PEOPLE_PICTURES[];
extern const Picture CISTERN_SCENERY_PICTURES[];
extern const Picture GAOL_MONSTER_PICTURES[];
extern const Picture SALT_THEME_PICTURES[];
extern const Picture SALT_SCENERY_PICTURES[];
extern const Picture SALT_LIGHT_PICTURES[];
extern const Picture SALT_PEOPLE_PICTURES[];
extern const Picture SALT_MONSTER_PICTURES[];
extern const Picture MINT_MONSTER_PICTURES[];
extern const Picture MINT_SURFACE_PICTURES[];
extern const Picture MINT_ACTOR_PICTURES[];
extern const Picture MINT_SCENERY_PICTURES[];
extern const Picture CONTAINER_PICTURES[];
extern const Picture MISSILE_PICTURES[];
extern const Picture WEB_PICTURES[];
extern const Picture BARRIER_PICTURES[];
extern const Picture INMATE_PICTURES[];
extern const Picture VISITOR_PICTURES[];
extern const Picture FIGHTER_PICTURES[];
extern const Picture WANDERER_PICTURES[];
extern const Picture MYSTIC_PICTURES[];
extern const Picture KEEPER_PICTURES[];
extern const Picture SKY_PICTURES[];
extern const Picture THORNWOOD_SKY_PICTURES[];
extern const Picture THORNWOOD_SURFACE_PICTURES[];
extern const Picture THORNWOOD_CROWN_PICTURES[];
extern const Picture THORNWOOD_MONSTER_PICTURES[];
extern const Picture THORNWOOD_TREE_PICTURES[];
extern const Picture THORNWOOD_FOLK_PICTURES[];
extern const Picture THORNWOOD_WAYSIDE_PICTURES[];
extern const Picture THORNWOOD_FOLLOWER_PICTURES[];
extern const Picture THORNWOOD_TENT_PICTURES[];
extern const Picture THORNWOOD_TENT_ROOF_PICTURES[];
extern const Picture INTERFACE_PICTURES[];
