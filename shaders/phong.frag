// GLSL 1.20. Phong shading lights every pixel. This follows lighting.glsl and surface_fragment.glsl.
varying vec3 normal;

void main() {
    vec3 facing = normalize(normal);
#if BOTH_SIDES
    // Some of Intel's drivers get !gl_FrontFacing wrong.
    if (gl_FrontFacing == false) facing = -facing;
#endif
    Lit lit = lightUp(position, facing, float[8](REACH_OF_EACH_LIGHT));
    gl_FragColor = finished(lit.color, lit.highlight);
}
