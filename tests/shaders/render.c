// Draws a fragment shader with the system's OpenGL, and writes its RGBA pixels, top row first.
// Usage: render SHADER SIZE [UNIFORM VALUE]...

#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GLES3/gl3.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void require(int condition, const char *cause) {
    if (!condition) {
        fprintf(stderr, "%s\n", cause);
        exit(1);
    }
}

static void open_context(int is_es) {
    EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, NULL, NULL);
    require(eglInitialize(display, NULL, NULL) == EGL_TRUE, "there is no EGL display");
    eglBindAPI(is_es ? EGL_OPENGL_ES_API : EGL_OPENGL_API);
    const EGLint version[] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION,
                              is_es ? 0 : 3, EGL_NONE};
    EGLContext context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, version);
    require(context != EGL_NO_CONTEXT, "there is no OpenGL context");
    eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context);
}

static void attach(GLuint program, GLenum stage, const char *version, const char *text) {
    const char *parts[] = {version, text};
    GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 2, parts, NULL);
    glCompileShader(shader);
    char log[4096] = "";
    GLint is_compiled = 0;
    glGetShaderInfoLog(shader, sizeof log, NULL, log);
    glGetShaderiv(shader, GL_COMPILE_STATUS, &is_compiled);
    require(is_compiled, log);
    glAttachShader(program, shader);
}

int main(int count, char **arguments) {
    static char text[1 << 20];
    require(count >= 3, "usage: render SHADER SIZE [UNIFORM VALUE]...");
    FILE *file = fopen(arguments[1], "rb");
    require(file && fread(text, 1, sizeof text - 1, file) > 0, "cannot read the shader");
    fclose(file);
    int size = (int)strtol(arguments[2], NULL, 10);
    int is_es = strstr(text, "#version 300 es") == text;
    // Godot may have a Mesa of another version, and one that shares its cache dies of a bus error.
    char cache[4096];
    snprintf(cache, sizeof cache, "%s.cache", arguments[1]);
    setenv("MESA_SHADER_CACHE_DIR", cache, 1);
    open_context(is_es);

    GLuint program = glCreateProgram();
    attach(program, GL_VERTEX_SHADER, is_es ? "#version 300 es\n" : "#version 330 core\n",
           "out vec2 uv;\n"
           "void main() {\n"
           "    uv = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;\n"
           "    gl_Position = vec4(2.0 * uv - 1.0, 0.0, 1.0);\n"
           "}\n");
    attach(program, GL_FRAGMENT_SHADER, "", text);
    glLinkProgram(program);
    glUseProgram(program);
    for (int i = 3; i + 1 < count; i += 2) {
        GLint uniform = glGetUniformLocation(program, arguments[i]);
        require(uniform >= 0, "the shader has no such uniform");
        glUniform1f(uniform, strtof(arguments[i + 1], NULL));
    }

    GLuint target = 0, frame = 0, vertices = 0;
    glGenRenderbuffers(1, &target);
    glBindRenderbuffer(GL_RENDERBUFFER, target);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, size, size);
    glGenFramebuffers(1, &frame);
    glBindFramebuffer(GL_FRAMEBUFFER, frame);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, target);
    glGenVertexArrays(1, &vertices);
    glBindVertexArray(vertices);
    glViewport(0, 0, size, size);
    glDrawArrays(GL_TRIANGLES, 0, 3);

    size_t length = (size_t)size * (size_t)size * 4;
    void *pixels = malloc(length);
    glReadPixels(0, 0, size, size, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    require(glGetError() == GL_NO_ERROR, "OpenGL could not draw");
    require(fwrite(pixels, 1, length, stdout) == length, "cannot write the pixels");
    free(pixels);
    return 0;
}
