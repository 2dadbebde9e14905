// What is worn over the shoulders, in the body's placement.
#pragma once

#include "sitter.h"

// Opens the shoulders in a V, so call it first.
void clothes_neckline(Sitter *sitter, int hem);

// `bulk` is the radius of a fold, in centimetres.
void clothes_scarf(Sitter *sitter, int colour, float bulk);

// Stands `height` centimetres, open at the throat, over a stole.
void clothes_collar(Sitter *sitter, const Material *material, const Material *trim, float height);

void clothes_fur(Sitter *sitter, int colour);
void clothes_apron(Sitter *sitter, const Material *material);
void clothes_baldric(Sitter *sitter);
void clothes_pauldrons(Sitter *sitter, const Material *material);
void clothes_gorget(Sitter *sitter);
void clothes_neck_rings(Sitter *sitter);
void clothes_beads(Sitter *sitter, const Material *material, float radius);
void clothes_fangs(Sitter *sitter);
void clothes_brooch(Sitter *sitter, vec2s at, int stone);
