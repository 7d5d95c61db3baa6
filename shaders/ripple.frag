// GLSL 1.20. Moves each pixel of a finished reflection as waves on its mirror would. This follows soften.glsl.
uniform float focalLength, ripple, seconds;
uniform mat4 viewToMirror;  // in whose space the mirror is y = 0, and the mirrored eye is below it

// Close to cos(2 pi turns), and several times as quick.
float wave(float turns) { return 2.0 * smoothstep(0.0, 1.0, abs(2.0 * fract(turns) - 1.0)) - 1.0; }

// Waves of many lengths, in as many directions. Those that are smaller than a pixel are left out.
vec2 slopeAt(vec2 point, vec2 across, vec2 up) {
    vec2 slope = vec2(0.0);
    float number = 4.0;
    for (int i = 0; i < 8; ++i) {
        vec2 way = vec2(cos(2.4 * float(i) + 0.5), sin(2.4 * float(i) + 0.5));
        float perPixel = number * length(vec2(dot(way, across), dot(way, up)));
        float phase = dot(way, number * point + 2.0 * slope) - floor(sqrt(number) * 4.0) / 4.0 * seconds;
        slope += way / 3.0 * (wave(phase / radians(360.0)) * clamp(1.5 - perPixel, 0.0, 1.0));
        number *= 1.3;
    }
    return slope;
}

// Where something infinitely far would be seen, less where it is seen now.
vec2 shiftOf(vec2 place) {
    vec2 scale = pixel * focalLength;
    vec3 ray = mat3(viewToMirror) * vec3((place - 0.5) / scale, -1.0);
    vec2 point = viewToMirror[3].xz - ray.xz * (viewToMirror[3].y / max(ray.y, 1e-9));
    vec2 slope = 0.06 * ripple * slopeAt(point, dFdx(point), dFdy(point));
    vec3 bent = reflect(ray * vec3(1.0, -1.0, 1.0), normalize(vec3(-slope.x, 1.0, -slope.y))) * mat3(viewToMirror);
    return 0.5 + scale * bent.xy / max(-bent.z, 0.1) - place;
}

// A thing's colour reaches about a pixel past its depth, through antialiasing and filtering.
float nearestDepthAround(vec2 place) {
    vec2 low = max(place - pixel, box.xy), high = min(place + pixel, box.zw);
    return min(min(texture2D(depths, low).r, texture2D(depths, high).r),
               min(texture2D(depths, vec2(low.x, high.y)).r, texture2D(depths, vec2(high.x, low.y)).r));
}

void main() {
    vec2 place = gl_FragCoord.xy * pixel;
    vec2 shift = shiftOf(place);
    vec4 own = texture2D(picture, place);

    // The nearer of what is here and what is there sets the shift, so that a thing stays whole. On an antialiased edge
    // the depth may be of something else.
    float reach = isInside(own) ? remotenessAt(place) : 1.0;
    vec2 there = place + shift * reach;
    float reachThere = remoteness(there, nearestDepthAround(there));
    reach = isInside(colorAt(there)) ? min(reach, reachThere) : reach / 3.0;

    vec4 shifted = colorAt(place + shift * reach);
    gl_FragColor = isInside(shifted) ? shifted : own;
    if (own.a == 0.0 || !isInside(gl_FragColor)) discard;
}
