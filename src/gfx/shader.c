#include "gfx/shader.h"

#include "base/error.h"

#include <glad/gl.h>

enum { LOG_SIZE = 2048 };

struct Shader {
    GLuint program;
};

static bool attach(GLuint program, GLenum stage, const ShaderDesc *desc, GError **error) {
    g_autofree char *path = g_strdup_printf("%s/shaders/%s.%s", desc->data_folder, desc->name,
                                            stage == GL_VERTEX_SHADER ? "vert" : "frag");
    g_autofree char *source = NULL;
    if (!g_file_get_contents(path, &source, NULL, error))
        return false;
    const char *parts[] = {"#version 330 core\n", desc->defines ? desc->defines : "", "#line 1\n", source};
    GLuint shader = glCreateShader(stage);
    glShaderSource(shader, G_N_ELEMENTS(parts), parts, NULL);
    glCompileShader(shader);
    GLint compiled = GL_FALSE;
    char log[LOG_SIZE] = "";
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    glGetShaderInfoLog(shader, sizeof log, NULL, log);
    glAttachShader(program, shader);
    glDeleteShader(shader);
    return compiled || fail(error, "%s does not compile: %s", path, g_strchomp(log));
}

static bool link_program(GLuint program, const ShaderDesc *desc, GError **error) {
    glLinkProgram(program);
    GLint linked = GL_FALSE;
    char log[LOG_SIZE] = "";
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    glGetProgramInfoLog(program, sizeof log, NULL, log);
    return linked || fail(error, "%s/shaders/%s.vert and %s.frag do not link: %s", desc->data_folder,
                          desc->name, desc->name, g_strchomp(log));
}

Shader *shader_load(const ShaderDesc *desc, GError **error) {
    Shader *shader = g_new(Shader, 1);
    shader->program = glCreateProgram();
    if (attach(shader->program, GL_VERTEX_SHADER, desc, error) &&
        attach(shader->program, GL_FRAGMENT_SHADER, desc, error) &&
        link_program(shader->program, desc, error))
        return shader;
    shader_destroy(shader);
    return NULL;
}

void shader_release_compiler(void) {
    if (GLAD_GL_ARB_ES2_compatibility)
        glReleaseShaderCompiler();
}

void shader_destroy(Shader *shader) {
    if (!shader)
        return;
    glDeleteProgram(shader->program);
    g_free(shader);
}

void shader_use(const Shader *shader) {
    glUseProgram(shader->program);
}

int shader_uniform(const Shader *shader, const char *name) {
    return glGetUniformLocation(shader->program, name);
}

void shader_set_int(int uniform, int value) {
    glUniform1i(uniform, value);
}

void shader_set_vectors(int uniform, const vec4s *vectors, int count) {
    glUniform4fv(uniform, count, vectors->raw);
}

void shader_set_matrix(int uniform, const mat4s *matrix) {
    glUniformMatrix4fv(uniform, 1, GL_FALSE, (const float *)matrix->raw);
}
