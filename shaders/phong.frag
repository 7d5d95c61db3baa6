// GLSL 1.20. The fixed-function lighting equation, worked out at every pixel instead of at every vertex.
// The program defines LIGHT_COUNT, TEXTURED, TEXTURE_ALPHA, BOTH_SIDES and EMISSION_MAP in front of this text.
uniform sampler2D image, emissionMap;
uniform vec3 emission;
varying vec3 position;
varying vec3 normal;

void main() {
    vec3 facing = normalize(normal);
#if BOTH_SIDES
    if (!gl_FrontFacing) facing = -facing;
#endif
    vec3 toEye = normalize(-position);

    vec3 diffuse = gl_LightModel.ambient.rgb;
    vec3 highlight = vec3(0.0);
    for (int i = 0; i < LIGHT_COUNT; ++i) {
        vec4 light = gl_LightSource[i].position;
        vec3 toLight = normalize(light.xyz - position * light.w);
        float cosine = max(dot(facing, toLight), 0.0);
        float alignment = max(dot(facing, normalize(toLight + toEye)), 1e-6);
        diffuse += gl_LightSource[i].diffuse.rgb * cosine;
        highlight += gl_LightSource[i].specular.rgb * pow(alignment, gl_FrontMaterial.shininess) * sign(cosine);
    }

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
    gl_FragColor = vec4(color.rgb + emission + gl_FrontMaterial.specular.rgb * highlight, color.a);
}
