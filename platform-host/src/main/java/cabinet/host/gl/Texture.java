package cabinet.host.gl;

/** An image that OpenGL holds. */
record Texture(int name, int width, int height) {}
