// The shader of the dungeon's solid geometry (shaders/dungeon.*), and what it is told of a frame and a cell.
// A software renderer pays for every lamp in a shader, lit or not, and for its shadows, so it gets several
// programs, and each cell the cheapest that draws it exactly.
#pragma once

#include "view/lens.h"
#include "view/lighting.h"
#include "view/preset.h"

#include <glib.h>

typedef struct StoneShader StoneShader;

StoneShader *stone_shader_load(const char *data_folder, const Preset *preset, GError **error);
void stone_shader_destroy(StoneShader *shader);

// For a rehearsal. They count from 0, and past the last it gives false.
bool stone_shader_use_program(const StoneShader *shader, int program);

// Borrows both until the frame's last cell is drawn.
void stone_shader_begin(StoneShader *shader, const Scene *scene, const Lens *lens);

// Readies it to draw that cell's quads.
void stone_shader_use(StoneShader *shader, Cell cell, const CellLights *lights);
