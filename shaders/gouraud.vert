// GLSL 1.20. Gouraud shading with one light's shadows, in one pass. Each vertex is lit twice: as if it were in the
// shadow, and as if it were not. This follows lighting.glsl and surface_vertex.glsl.
varying vec3 color[2], highlight[2];  // in the shadow, and in the light
varying vec3 backColor[2], backHighlight[2];

void main() {
    placeVertex();
    vec3 normal = normalize(gl_NormalMatrix * gl_Normal);
    float reach[8] = float[8](1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0);
    for (int i = 0; i < 2; ++i) {
        reach[SHADOWED_LIGHT] = float(i);
        Lit front = lightUp(position, normal, reach);
        color[i] = front.color;
        highlight[i] = front.highlight;
#if BOTH_SIDES
        Lit back = lightUp(position, -normal, reach);
        backColor[i] = back.color;
        backHighlight[i] = back.highlight;
#endif
    }
}
