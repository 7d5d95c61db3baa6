// GLSL 1.20. Phong shading lights every pixel, with its shadows, textures and fog. This follows lighting.glsl.
uniform sampler2D image, emissionMap, normalMap;
uniform samplerCube environment;
uniform vec3 emission, chromeShare;
varying vec3 position, normal;

#if MAP_COUNT > 0
uniform sampler2DShadow shadowMaps[MAP_COUNT];
varying vec4 inMap[MAP_COUNT];
#endif

// These give 0 in a shadow. Outside its own rays a map gives 1, so the maps of one light simply multiply.
float sunReaches(sampler2DShadow map, vec4 place) { return shadow2D(map, place.xyz).r; }
float lampReaches(sampler2DShadow map, vec4 place) { return max(shadow2DProj(map, place).r, step(place.w, 0.0)); }

#if NORMAL_MAP
// A normal map's x and y point along the texture's u and v. Where those run on the surface follows from how both the
// position and the texture coordinates change from this pixel to the next.
vec3 bentByNormalMap(vec3 facing) {
    vec2 uv = gl_TexCoord[2].st;
    vec2 uvRight = dFdx(uv), uvUp = dFdy(uv);
    vec3 right = dFdx(position), up = dFdy(position);
    float handedness = sign(uvRight.s * uvUp.t - uvUp.s * uvRight.t);
    vec3 bend = 2.0 * texture2D(normalMap, uv).xyz - 1.0;
    if (handedness == 0.0) return facing;

    vec3 alongU = normalize(right * uvUp.t - up * uvRight.t) * handedness;
    vec3 alongV = normalize(right * uvUp.s - up * uvRight.s) * handedness;  // t runs down the image, and v runs up
    vec3 sideways = bend.x * alongU + bend.y * alongV;
    return normalize(sideways - facing * dot(sideways, facing) + facing * bend.z);
}
#endif

vec4 finished(vec3 litColor, vec3 highlight, vec3 facing) {
    vec4 color = vec4(litColor, gl_Color.a);
#if TEXTURED
    vec4 texel = texture2D(image, gl_TexCoord[0].st);
    color.rgb *= texel.rgb;
#if TEXTURE_ALPHA
    color.a *= texel.a;
#endif
#endif
#if CHROME
    color.rgb *= 1.0 - chromeShare;
#endif
#if ADDS_ENVIRONMENT
    vec3 inWorld = mat3(gl_TextureMatrix[1]) * reflect(position, facing);
    color.rgb += chromeShare * textureCube(environment, inWorld).rgb;
#endif
#if EMISSION_MAP
    color.rgb += texture2D(emissionMap, gl_TexCoord[3].st).rgb;
#endif
#if SHINY
    color.rgb += highlight;
#endif
    color.rgb += emission;
#if FOGGY
    color.rgb = mix(gl_Fog.color.rgb, min(color.rgb, 1.0), exp(gl_Fog.density * position.z));
#endif
    return color;
}

void main() {
    vec3 facing = normalize(normal);
#if BOTH_SIDES
    // Some of Intel's drivers get !gl_FrontFacing wrong.
    if (gl_FrontFacing == false) facing = -facing;
#endif
#if NORMAL_MAP
    facing = bentByNormalMap(facing);
#endif
    Lit lit = lightUp(position, facing, float[8](REACH_OF_EACH_LIGHT));
    gl_FragColor = finished(lit.color, lit.highlight, facing);
}
