// GLSL 1.20. Phong shading lights every pixel, with its shadows, textures and fog. This follows lighting.glsl.
uniform sampler2D image, emissionMap;
uniform vec3 emission;
varying vec3 position, normal;

#if MAP_COUNT > 0
uniform sampler2DShadow shadowMaps[MAP_COUNT];
varying vec4 inMap[MAP_COUNT];
#endif

// These give 0 in a shadow. Outside its own rays a map gives 1, so the maps of one light simply multiply.
float sunReaches(sampler2DShadow map, vec4 place) { return shadow2D(map, place.xyz).r; }
float lampReaches(sampler2DShadow map, vec4 place) { return max(shadow2DProj(map, place).r, step(place.w, 0.0)); }

vec4 finished(vec3 litColor, vec3 highlight) {
    vec4 color = vec4(litColor, gl_Color.a);
#if TEXTURED
    vec4 texel = texture2D(image, gl_TexCoord[0].st);
    color.rgb *= texel.rgb;
#if TEXTURE_ALPHA
    color.a *= texel.a;
#endif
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
    Lit lit = lightUp(position, facing, float[8](REACH_OF_EACH_LIGHT));
    gl_FragColor = finished(lit.color, lit.highlight);
}
