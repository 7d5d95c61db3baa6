// GLSL 1.20. A blur starts by making the reflection `scale` times smaller, since its fine detail would be lost anyway.
// The alpha gets each texel's least remoteness, or 0 if it is no part of the reflection. This follows soften.glsl.
uniform float scale;

void main() {
    vec3 sum = vec3(0.0);
    float count = 0.0;
    float least = 1.0;
    for (int y = -1; y <= 1; y += 2)
        for (int x = -1; x <= 1; x += 2) {
            vec2 place = ((gl_FragCoord.xy + vec2(x, y) / 4.0) * scale - shift) * pixel;
            vec4 color = colorAt(place);
            float far = max(remotenessAt(place), 1.0 / 255.0);
            if (!isInside(color)) continue;
            sum += color.rgb;
            count += 1.0;
            least = min(least, far);
        }
    gl_FragColor = count > 0.0 ? vec4(sum / count, least) : vec4(0.0);
}
