// GLSL 1.20. Moves each pixel of a finished reflection as waves on its mirror would. In the alpha it leaves how much
// the pixel is to be blurred, or 0 if it is no part of the reflection. RIPPLES is defined in front of this text.
uniform sampler2D picture, depths;  // the picture's alpha is 1 where the reflection alone covers a pixel
uniform vec2 size;
uniform vec4 box;  // in pixels: outside it the textures are stale
uniform float focalLength, ripple, seconds;
uniform vec2 depthTerms;
uniform mat4 viewToMirror;  // in whose space the mirror is y = 0, and the mirrored eye is below it

bool isInside(vec2 pixel) {
    return pixel == clamp(pixel, box.xy + 0.5, box.zw - 0.5) && texture2D(picture, pixel / size).a > 0.999;
}

vec3 rayThrough(vec2 pixel) { return mat3(viewToMirror) * vec3((pixel - size / 2.0) / focalLength, -1.0); }

float depthAt(vec2 pixel) { return texture2D(depths, clamp(pixel, box.xy + 0.5, box.zw - 0.5) / size).r; }

// A thing's colour reaches about a pixel past its depth, through antialiasing and filtering.
float nearestDepthAround(vec2 pixel) {
    return min(min(depthAt(pixel + vec2(1.0, 1.0)), depthAt(pixel - vec2(1.0, 1.0))),
               min(depthAt(pixel + vec2(1.0, -1.0)), depthAt(pixel - vec2(1.0, -1.0))));
}

// How much of the light's way lies before the mirror: 0 where a thing touches it, and 1 for the sky.
float remoteness(vec2 pixel, float depth) {
    float ofMirror = -viewToMirror[3].y / max(rayThrough(pixel).y, 1e-9);
    float ofThing = depthTerms.y / (2.0 * depth - 1.0 + depthTerms.x);
    return clamp(1.0 - ofMirror / ofThing, 0.0, 1.0);
}

// Waves of many lengths, in as many directions. Those that are smaller than a pixel are left out.
vec2 slopeAt(vec2 place, vec2 across, vec2 up) {
    vec2 slope = vec2(0.0);
    float number = 4.0;
    for (int i = 0; i < 8; ++i) {
        vec2 way = vec2(cos(2.4 * float(i) + 0.5), sin(2.4 * float(i) + 0.5));
        float perPixel = number * length(vec2(dot(way, across), dot(way, up)));
        float phase = number * dot(way, place + 2.0 * slope / number) - floor(sqrt(number) * 4.0) / 4.0 * seconds;
        slope += way * cos(phase) * clamp(1.5 - perPixel, 0.0, 1.0) / 3.0;
        number *= 1.3;
    }
    return slope;
}

// Where something infinitely far would be seen, less where it is seen now.
vec2 shiftOf(vec2 pixel) {
    vec3 ray = rayThrough(pixel);
    vec2 place = viewToMirror[3].xz - ray.xz * viewToMirror[3].y / max(ray.y, 1e-9);
    vec2 slope = 0.06 * ripple * slopeAt(place, dFdx(place), dFdy(place));
    vec3 bent = reflect(ray * vec3(1.0, -1.0, 1.0), normalize(vec3(-slope.x, 1.0, -slope.y))) * mat3(viewToMirror);
    return size / 2.0 + focalLength * bent.xy / max(-bent.z, 0.1) - pixel;
}

void main() {
    vec2 pixel = gl_FragCoord.xy;
#if RIPPLES
    vec2 shift = shiftOf(pixel);
#endif
    if (!isInside(pixel)) {  // on an antialiased edge, a neighbour stands in
        if (texture2D(picture, pixel / size).a < 0.01) discard;
        for (int i = 0; i < 4; ++i) {
            vec2 next = gl_FragCoord.xy + (i < 2 ? vec2(0.0, 2 * i - 1) : vec2(2 * i - 5, 0.0));
            if (isInside(next)) pixel = next;
        }
        if (!isInside(pixel)) discard;
    }
#if RIPPLES
    // The nearer of what is here and what is there sets the shift, so that a thing stays whole.
    float reach = remoteness(pixel, depthAt(pixel));
    vec2 there = pixel + shift * reach;
    if (isInside(there)) reach = min(reach, remoteness(there, nearestDepthAround(there)));
    for (int i = 0; i < 3; ++i)
        if (!isInside(pixel + shift * reach)) reach = i < 2 ? reach / 2.0 : 0.0;
    pixel += shift * reach;
#endif
    gl_FragColor = vec4(texture2D(picture, pixel / size).rgb, max(remoteness(pixel, depthAt(pixel)), 1.0 / 255.0));
}
