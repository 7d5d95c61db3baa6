// GLSL 1.20. A blur ends by enlarging the small picture again. That is too soft for what stands close to the mirror, so
// there the sharp picture is mixed back in. This follows soften.glsl.
uniform sampler2D small;  // its alpha is its share in the mixture, and has multiplied its colour already
uniform vec2 toSmall;     // from pixels to its coordinates

void main() {
    vec2 place = gl_FragCoord.xy * pixel;
    vec4 sharp = texture2D(picture, place);
    vec4 soft = texture2D(small, (gl_FragCoord.xy + shift) * toSmall);

    if (isInside(sharp))
        gl_FragColor = soft + sharp * (1.0 - soft.a);
    else if (soft.a > 0.9)  // an antialiased edge has no sharp colour of its own, so it is all soft or left alone
        gl_FragColor = soft / soft.a;
    else
        discard;
}
