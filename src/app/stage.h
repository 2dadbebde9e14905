// All that it takes to draw a frame, the same for the window, `shot` and `bench`.
#pragma once

#include "app/session.h"
#include "platform/context.h"

// The map that is being got ready, and the one on show when that was chosen. They are only compared.
typedef struct {
    const Map *shown, *next;
    bool is_ready;
} Outlook;

typedef struct {
    char *data_folder;
    ImageQueue *images;
    Quality quality; // as asked for
    bool with_hud;
    Batch *batch;
    Renderer *renderer;
    Canvas *canvas;
    Compositor *compositor; // only for a HUD on a software renderer
    int layers;             // of surfaces, that room is kept for
    int rehearsed;          // steps
    Outlook outlook;
} Stage;

// Starts to decode the pictures for that map. Call it before making the GL context, which takes about as
// long; but destroy the stage while that context lives.
Stage *stage_create(const Map *map, Quality quality, bool with_hud);
void stage_destroy(Stage *stage);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Stage, stage_destroy)

// Before it is opened: makes room for the surfaces of any of these maps, so that none need be made in play.
void stage_reserve(Stage *stage, const Dungeon *dungeon);

// With the context current. Borrows the map.
bool stage_open(Stage *stage, GlLoader loader, const Map *map, GError **error);

// Reads the shaders and pictures again, and lets go of the old map, which may then be freed. If this fails,
// the old map stays on show.
bool stage_reload(Stage *stage, const Map *map, GError **error);

// The old quality stays if this fails.
bool stage_set_quality(Stage *stage, Quality quality, GError **error);

// It follows the party from map to map.
void stage_draw(Stage *stage, const Session *session, const Target *target);

// The same, with a view other than the session's own.
void stage_draw_scene(Stage *stage, const Session *session, Scene scene, const Target *target);

// Between the frames of a stage with a HUD: does a little toward what the party may see next, and never
// waits. It changes no picture. True if there is more to do.
bool stage_prepare(Stage *stage, const Game *game);

// The same for the shaders of a software renderer. It may take a few frames' time, so call it at rest.
bool stage_rehearse(Stage *stage, const Target *target);

// The next frame copies nothing from those before it.
void stage_forget_frames(Stage *stage);
