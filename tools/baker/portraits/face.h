// What makes one face differ from another. A number runs from about -1 to 1 unless noted, and 0 is ordinary.
#pragma once

typedef struct {
    float breadth, length;
    float ruggedness; // 0 to 1: the brow ridge and the neck
    float jaw;        // tapered to square
    float chin;       // weak to jutting
    float cheekbones;
    float flesh; // gaunt to plump
    float ears;
} Skull;

typedef struct {
    float length, width;
    float hook; // snub to aquiline
} Nose;

typedef struct {
    int colour;
    float size, spacing;
    float slant;  // the outer corners' rise
    float lashes; // 0 to 1
} Eyes;

typedef struct {
    float thickness, arch;
} Brows;

typedef struct {
    int colour; // 0 for a shade of the skin
    float width, fullness;
} Lips;

typedef struct {
    float smile;       // grim to beaming
    float smirk;       // lifts one corner: the picture's right, if positive
    float teeth;       // 0 to 1
    float frown;       // sorrowful to furious
    float raised_brow; // sided like the smirk
    float lids;        // staring to sleepy
    float glance;      // from the viewer toward the picture's right
} Expression;

// Degrees: toward the picture's right, downward, and anticlockwise.
typedef struct {
    float yaw, pitch, roll;
} Turn;

// Colours are 0xRRGGBB.
typedef struct {
    int skin, hair;
    float age;     // 0 to 1
    float stubble; // 0 to 1
    Skull skull;
    Nose nose;
    Eyes eyes;
    Brows brows;
    Lips lips;
    Expression expression;
    Turn turn;
} Face;

// Where a face's features fall, in centimetres from between the eyes.
typedef struct {
    float eye_x;
    float nose_y, nose_z, nostril_x;
    float mouth_y, mouth_x;
    float chin_y;
} Landmarks;

Landmarks face_landmarks(const Face *face);

// How far the corner of the mouth rises on a side, counted as sculpt_side counts.
float face_mouth_lift(const Face *face, int side);

// The share of a sided expression that falls on a side.
float face_on_side(float amount, int side);
