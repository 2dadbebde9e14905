// A program made from shaders/NAME.vert and shaders/NAME.frag.
#pragma once

#include <cglm/types-struct.h>
#include <glib.h>

typedef struct Shader Shader;

typedef struct {
    const char *data_folder;
    const char *name;
    const char *defines; // lines put before both files, after the version; may be NULL
} ShaderDesc;

Shader *shader_load(const ShaderDesc *desc, GError **error);
void shader_destroy(Shader *shader);

// For after the last of several loads. Mesa's compiler holds 6 MiB, and takes some milliseconds to come back.
void shader_release_compiler(void);

void shader_use(const Shader *shader);

// A uniform's handle. Setting one that the shader does not use does nothing.
int shader_uniform(const Shader *shader, const char *name);

// These set a uniform of the shader in use.
void shader_set_int(int uniform, int value);
void shader_set_vectors(int uniform, const vec4s *vectors, int count);
void shader_set_matrix(int uniform, const mat4s *matrix);
