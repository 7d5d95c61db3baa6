// GLSL 1.20. One pass of a blur: each texel trades colour with eight others, `stride` texels away. Passes with ever
// shorter strides add up to a smooth one. Two texels trade only as much as the sharper of them allows, and each gives
// what it gets. So the mean colour is kept, and nothing crosses from outside, where the alpha is 0.
uniform sampler2D small;  // its alpha is each texel's share of `widest`
uniform vec2 texel;       // its size
uniform float stride;
uniform float widest;  // a standard deviation, in texels
const float already = 0.25;  // the variance that shrinking and enlarging add

void main() {
    vec4 own = texture2D(small, gl_FragCoord.xy * texel);

    // A whole trade adds a variance of stride^2 / 2, and the passes after this one can add (stride^2 - 1) / 6.
    float whole = stride * stride / 2.0;
    float wanted = widest * widest / whole;
    float elsewhere = (already + (stride * stride - 1.0) / 6.0) / whole;
    vec3 color = own.rgb;
    vec4 sumAround = vec4(0.0);
    float countAround = 0.0;
    for (int y = -1; y <= 1; ++y)
        for (int x = -1; x <= 1; ++x) {
            if (x == 0 && y == 0) continue;
            vec4 other = texture2D(small, (gl_FragCoord.xy + stride * vec2(x, y)) * texel);
            float sharper = min(own.a, other.a);
            float trade = clamp(wanted * sharper * sharper - elsewhere, 0.0, 1.0);
            color += (other.rgb - own.rgb) * (trade / (x * y == 0 ? 8.0 : 16.0));
            sumAround += other;
            countAround += sign(other.a);
        }

    gl_FragColor = vec4(color, own.a);
    if (stride > 1.0) return;

    // The last pass prepares for blur_mix.frag. It fills in the texels just outside, which enlarging will mix in.
    // And it weighs each texel by the share that it is to have beside the sharp picture.
    if (own.a == 0.0) gl_FragColor = sumAround / max(countAround, 1.0);
    float deviation = widest * gl_FragColor.a;
    gl_FragColor = vec4(gl_FragColor.rgb, 1.0) * min(deviation * deviation / already, 1.0);
}
