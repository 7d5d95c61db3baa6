// GLSL 1.20. One pass of a blur: each pixel trades colour with eight others, `stride` pixels away. Passes with ever
// shorter strides add up to a smooth one. Two pixels trade only as much as the sharper of them allows, and each gives
// what it gets. So the mean colour is kept, and nothing crosses from outside, where the alpha is 0.
uniform sampler2D picture;  // its alpha is each pixel's share of `widest`
uniform vec2 size;
uniform vec4 box;
uniform float widest, stride;  // in pixels; the first is a standard deviation

void main() {
    vec4 own = texture2D(picture, gl_FragCoord.xy / size);
    if (own.a == 0.0) discard;

    // A whole trade adds a variance of stride^2 / 2, and the passes after this one can add (stride^2 - 1) / 6.
    float scale = 2.0 * widest * widest / (stride * stride), later = (1.0 - 1.0 / (stride * stride)) / 3.0;
    vec3 color = own.rgb;
    for (int y = -1; y <= 1; ++y)
        for (int x = -1; x <= 1; ++x) {
            if (x == 0 && y == 0) continue;
            vec2 pixel = gl_FragCoord.xy + stride * vec2(x, y);
            vec4 other = texture2D(picture, pixel / size);
            float sharper = pixel == clamp(pixel, box.xy, box.zw) ? min(own.a, other.a) : 0.0;
            color += (other.rgb - own.rgb) * clamp(scale * sharper * sharper - later, 0.0, 1.0) / (x * y == 0 ? 8.0 : 16.0);
        }
    gl_FragColor = vec4(color, own.a);
}
