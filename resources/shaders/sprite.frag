uniform sampler2D atlas;
varying highp vec2 atlasPoint;
varying lowp vec4 tint;

void main() {
    gl_FragColor = texture2D(atlas, atlasPoint) * tint;
}
