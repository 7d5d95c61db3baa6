// GLSL 1.20. A blur ends by enlarging the small picture again. That is too soft for what stands close to the mirror, so
// there the sharp picture is mixed back in. This follows soften.glsl.
uniform sampler2D small;  // black, with an alpha of 0, outside the reflection
uniform vec2 toSmall;     // from pixels to its coordinates
uniform float softness;   // the widest blur's variance, over the variance that shrinking and enlarging add

void main() {
    vec2 place = gl_FragCoord.xy * pixel;
    vec4 sharp = texture2D(picture, place);
    vec4 soft = texture2D(small, gl_FragCoord.xy * toSmall);

    float far = remotenessAt(place);
    float share = isInside(sharp) ? min(softness * far * far, 1.0) : 1.0;  // an antialiased edge has no sharp colour
    if (soft.a < 0.05 || (!isInside(sharp) && softness < 1.0)) discard;
    gl_FragColor = vec4(mix(sharp.rgb, soft.rgb / soft.a, share), 1.0);
}
