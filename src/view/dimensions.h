// The measures of the dungeon, in cells. x is east, y is up and z is south; the centre of cell x,y is at
// x,0,y.
#pragma once

#define CEILING_HEIGHT 1.25F
#define EYE_HEIGHT 0.5F

// Each face of a wall stands this far into its own cell.
#define WALL_INSET 0.008F

#define PILLAR_HALF_WIDTH 0.07F

// From the cell's centre toward a corner, along each axis: clear of the pillar, yet behind a strafing eye.
#define TORCH_OFFSET 0.375F

// Nothing shows through the fog from this far.
#define VIEW_RANGE 10
