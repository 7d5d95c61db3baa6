// GLSL 1.20. The shadow maps choose between the two colours of gouraud.vert. This follows surface_fragment.glsl.
varying vec3 color[2], highlight[2];
varying vec3 backColor[2], backHighlight[2];

void main() {
    float reach[8] = float[8](REACH_OF_EACH_LIGHT);
    float inLight = reach[SHADOWED_LIGHT];
    vec3 litColor = mix(color[0], color[1], inLight);
    vec3 litHighlight = mix(highlight[0], highlight[1], inLight);
#if BOTH_SIDES
    // Some of Intel's drivers get !gl_FrontFacing wrong.
    if (gl_FrontFacing == false) {
        litColor = mix(backColor[0], backColor[1], inLight);
        litHighlight = mix(backHighlight[0], backHighlight[1], inLight);
    }
#endif
    gl_FragColor = finished(litColor, litHighlight);
}
