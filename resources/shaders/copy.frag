uniform sampler2D atlas;
varying highp vec2 atlasPoint;

void main() {
    gl_FragColor = texture2D(atlas, atlasPoint);
}
