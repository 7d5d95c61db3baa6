// GLSL 1.20. The fixed-function lighting equation, worked out at every pixel instead of at every vertex.
// The program defines the names in capitals in front of this text.
uniform sampler2D image, emissionMap;
uniform vec3 emission;

varying vec3 position;
varying vec3 normal;

vec3 facing, diffuse, highlight;

#if MAP_COUNT > 0
uniform sampler2DShadow shadowMaps[MAP_COUNT];
uniform mat4 meshToMap[MAP_COUNT];
varying vec3 inMesh;

// 0 in a shadow. Outside its own rays a map gives 1, so the maps of one light simply multiply.
float lookUp(sampler2DShadow map, mat4 toMap) {
    vec4 place = toMap * vec4(inMesh, 1.0);
    return max(shadow2DProj(map, place).r, step(place.w, 0.0));
}
#endif

void addLight(gl_LightSourceParameters light, bool isSpot, float reach) {
    vec3 toLight = light.position.xyz - position * light.position.w;
    float strength = reach / (1.0 + light.quadraticAttenuation * dot(toLight, toLight));
    toLight = normalize(toLight);
    if (isSpot) {
        float offAxis = dot(-toLight, normalize(light.spotDirection));
        strength *= step(light.spotCosCutoff, offAxis) * pow(max(offAxis, 1e-6), light.spotExponent);
    }
    float cosine = max(dot(facing, toLight), 0.0);
    diffuse += light.diffuse.rgb * strength * cosine;
#if SHINY
    float alignment = max(dot(facing, normalize(toLight - normalize(position))), 1e-6);
    highlight += light.specular.rgb * strength * pow(alignment, gl_FrontMaterial.shininess) * sign(cosine);
#endif
}

void main() {
    facing = normalize(normal);
#if BOTH_SIDES
    if (!gl_FrontFacing) facing = -facing;
#endif
    diffuse = gl_LightModel.ambient.rgb;
    highlight = vec3(0.0);
    ADD_EACH_LIGHT

    vec4 color = vec4(min(gl_Color.rgb * diffuse, 1.0), gl_Color.a);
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
    color.rgb = min(color.rgb + emission + gl_FrontMaterial.specular.rgb * highlight, 1.0);
#if FOGGY
    color.rgb = mix(gl_Fog.color.rgb, color.rgb, exp(gl_Fog.density * position.z));
#endif
    gl_FragColor = color;
}
