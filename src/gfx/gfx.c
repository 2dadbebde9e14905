#include "gfx/gfx.h"

#include "base/error.h"

#include <glad/gl.h>
#include <string.h>

bool gfx_start(GfxFunction (*loader)(const char *name), GError **error) {
    if (!gladLoadGL(loader) || !GLAD_GL_VERSION_3_3)
        return fail(error, "the graphics driver lacks OpenGL 3.3. Update the driver");
    glDisable(GL_DITHER);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    return true;
}

const char *gfx_renderer_name(void) {
    return (const char *)glGetString(GL_RENDERER);
}

bool gfx_is_software(void) {
    static const char *const names[] = {"llvmpipe",    "softpipe", "SWR",
                                        "SwiftShader", "Software", "Basic Render"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
        if (strstr(gfx_renderer_name(), names[i]))
            return true;
    return false;
}

static void set_enabled(GLenum capability, bool enabled) {
    if (enabled)
        glEnable(capability);
    else
        glDisable(capability);
}

void gfx_set_mode(GfxMode mode) {
    set_enabled(GL_DEPTH_TEST, mode != GFX_OVERLAY);
    set_enabled(GL_CULL_FACE, mode == GFX_SOLID);
    set_enabled(GL_BLEND, mode != GFX_SOLID);
    glDepthMask(mode == GFX_SOLID);
}

void gfx_clear(vec3s colour) {
    glDepthMask(GL_TRUE);
    glClearColor(colour.x, colour.y, colour.z, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

void gfx_finish(void) {
    glFinish();
}
