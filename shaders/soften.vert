// GLSL 1.20. The corners are given where they go on the screen.
void main() { gl_Position = gl_Vertex; }
