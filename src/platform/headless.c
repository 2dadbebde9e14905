#include "platform/headless.h"

#include "base/error.h"

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>

struct Headless {
    EGLDisplay display;
    EGLContext context;
};

static bool open_context(Headless *headless, GError **error) {
    static const EGLint attributes[] = {EGL_CONTEXT_MAJOR_VERSION,
                                        CONTEXT_GL_MAJOR,
                                        EGL_CONTEXT_MINOR_VERSION,
                                        CONTEXT_GL_MINOR,
                                        EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                        EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                        EGL_NONE};
    headless->display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, NULL);
    if (!eglInitialize(headless->display, NULL, NULL) || !eglBindAPI(EGL_OPENGL_API))
        return fail(error,
                    "cannot get OpenGL without a window (EGL error 0x%x). Install Mesa's EGL driver: "
                    "on Debian and Ubuntu, libegl-mesa0 and libgl1-mesa-dri",
                    (unsigned)eglGetError());
    headless->context = eglCreateContext(headless->display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, attributes);
    if (headless->context &&
        eglMakeCurrent(headless->display, EGL_NO_SURFACE, EGL_NO_SURFACE, headless->context))
        return true;
    return fail(error, "the graphics driver lacks OpenGL 3.3 (EGL error 0x%x). Update the driver",
                (unsigned)eglGetError());
}

Headless *headless_create(GError **error) {
    Headless *headless = g_new0(Headless, 1);
    if (open_context(headless, error))
        return headless;
    headless_destroy(headless);
    return NULL;
}

void headless_destroy(Headless *headless) {
    if (!headless)
        return;
    eglMakeCurrent(headless->display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(headless->display, headless->context);
    eglTerminate(headless->display);
    g_free(headless);
}

GlLoader headless_gl_loader(void) {
    return eglGetProcAddress;
}
