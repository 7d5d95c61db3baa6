// GLSL 1.20. Anything more than one lookup would lose llvmpipe's quick way of drawing it.
uniform sampler2D picture;
varying vec2 place;

void main() { gl_FragColor = texture2D(picture, place); }
