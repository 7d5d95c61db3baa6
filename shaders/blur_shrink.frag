// GLSL 1.20. A blur starts by making the reflection `scale` times smaller, since its fine detail would be lost anyway.
// The alpha gets each texel's remoteness, or 0 if it is no part of the reflection. This follows soften.glsl.
uniform float scale;

void main() {
    vec4 sum = vec4(0.0);
    float count = 0.0;
    for (int y = -1; y <= 1; y += 2)
        for (int x = -1; x <= 1; x += 2) {
            vec2 place = (gl_FragCoord.xy + vec2(x, y) / 4.0) * scale * pixel;
            vec4 color = colorAt(place);
            float counts = float(isInside(color));
            sum += vec4(color.rgb, max(remotenessAt(place), 1.0 / 255.0)) * counts;
            count += counts;
        }
    gl_FragColor = sum / max(count, 1.0);
}
