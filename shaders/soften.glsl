// GLSL 1.20. What ripple and blur have in common. A place on the screen runs from 0 to 1 each way.
uniform sampler2D picture;  // its alpha is 1 where the reflection alone covers a pixel
uniform sampler2D depths;
uniform vec2 pixel;  // its size
uniform vec2 shift;  // in pixels: how far the small picture of a blur reaches past the lower left corner
uniform vec4 box;    // outside it the textures are stale

// For these a nearness is 1 / distance, which grows evenly across the mirror and with the depth buffer's values.
uniform vec3 mirrorTerms;
uniform vec2 depthTerms;

bool isInside(vec4 color) { return color.a > 0.999; }

// How much of the light's way lies before the mirror: 0 where a thing touches it, and 1 for the sky.
float remoteness(vec2 place, float depth) {
    float nearnessOfMirror = max(dot(mirrorTerms, vec3(place, 1.0)), 1e-9);
    float nearnessOfThing = dot(depthTerms, vec2(depth, 1.0));
    return clamp(1.0 - nearnessOfThing / nearnessOfMirror, 0.0, 1.0);
}

float remotenessAt(vec2 place) { return remoteness(place, texture2D(depths, place).r); }

// Outside the box, its alpha is 0.
vec4 colorAt(vec2 place) { return texture2D(picture, place) * float(place == clamp(place, box.xy, box.zw)); }
