// GLSL 1.20. The corners are given where they go on the screen.
varying vec2 place;

void main() {
    gl_Position = gl_Vertex;
    place = 0.5 + 0.5 * gl_Vertex.xy;
}
