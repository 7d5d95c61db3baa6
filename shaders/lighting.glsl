// GLSL 1.20. The fixed-function lighting equation, in eye space. Phong shading works it out at every pixel.
// The program defines the names in capitals in front of this text.
const int sun = 0, lamp = 1, spot = 2;

struct Lit {
    vec3 color, highlight;
};

// `reach` is 0 in a shadow. A sun's direction and a spot's axis have unit length already.
void addLight(inout Lit sum, vec3 point, vec3 facing, gl_LightSourceParameters light, int kind, float reach) {
    vec3 toLight = light.position.xyz;
    if (kind != sun) {
        toLight -= point;
        reach /= 1.0 + light.quadraticAttenuation * dot(toLight, toLight);
        toLight = normalize(toLight);
    }
    if (kind == spot) {
        float offAxis = dot(-toLight, light.spotDirection);
        reach *= step(light.spotCosCutoff, offAxis) * pow(max(offAxis, 1e-6), light.spotExponent);
    }
    float cosine = max(dot(facing, toLight), 0.0);
    sum.color += light.diffuse.rgb * (reach * cosine);
#if SHINY
    float alignment = max(dot(facing, normalize(toLight - normalize(point))), 1e-6);
    sum.highlight += light.diffuse.rgb * (reach * pow(alignment, gl_FrontMaterial.shininess) * sign(cosine));
#endif
}

// `reach` has a number for each light.
Lit lightUp(vec3 point, vec3 facing, float reach[8]) {
    Lit sum = Lit(gl_LightModel.ambient.rgb, vec3(0.0));
    ADD_EACH_LIGHT
    return Lit(min(gl_Color.rgb * sum.color, 1.0), gl_FrontMaterial.specular.rgb * sum.highlight);
}
