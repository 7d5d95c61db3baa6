// GLSL 1.20. Hands the position and the normal on, to be lit at every pixel.
varying vec3 position, normal;  // in eye space

#if MAP_COUNT > 0
uniform mat4 meshToMap[MAP_COUNT];
varying vec4 inMap[MAP_COUNT];
#endif

void main() {
    gl_Position = ftransform();
    gl_ClipVertex = gl_ModelViewMatrix * gl_Vertex;  // what a mirror's clip plane cuts
    position = vec3(gl_ModelViewMatrix * gl_Vertex);
    normal = normalize(gl_NormalMatrix * gl_Normal);
    gl_FrontColor = gl_Color;
    gl_TexCoord[0] = gl_TextureMatrix[0] * gl_MultiTexCoord0;
#if NORMAL_MAP
    gl_TexCoord[2] = gl_TextureMatrix[2] * gl_MultiTexCoord0;
#endif
#if EMISSION_MAP
    gl_TexCoord[3] = gl_TextureMatrix[3] * gl_MultiTexCoord3;
#endif
#if MAP_COUNT > 0
    for (int i = 0; i < MAP_COUNT; ++i) inMap[i] = meshToMap[i] * gl_Vertex;
#endif
}
