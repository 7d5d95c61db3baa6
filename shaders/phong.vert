// GLSL 1.20. Hands the normal on, to be lit at every pixel. It follows surface_vertex.glsl.
varying vec3 normal;

void main() {
    placeVertex();
    normal = normalize(gl_NormalMatrix * gl_Normal);
}
