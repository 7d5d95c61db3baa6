// GLSL 1.20. Hands the position and the normal, in eye space, on to be lit at every pixel.
varying vec3 position;
varying vec3 normal;
varying vec3 inMesh;

void main() {
    gl_ClipVertex = gl_ModelViewMatrix * gl_Vertex;  // what a mirror's clip plane cuts
    position = vec3(gl_ModelViewMatrix * gl_Vertex);
    normal = normalize(gl_NormalMatrix * gl_Normal);
    gl_FrontColor = gl_Color;
    gl_TexCoord[0] = gl_TextureMatrix[0] * gl_MultiTexCoord0;
    inMesh = gl_Vertex.xyz;
#if EMISSION_MAP
    gl_TexCoord[3] = gl_TextureMatrix[3] * gl_MultiTexCoord3;
#endif
    gl_Position = ftransform();
}
