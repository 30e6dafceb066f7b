attribute highp vec2 position;
attribute highp vec2 texel;
attribute lowp vec4 color;
uniform highp vec2 windowSize;
varying highp vec2 atlasPoint;
varying lowp vec4 tint;

void main() {
    atlasPoint = texel;
    tint = color;
    gl_Position = vec4(position / windowSize * vec2(2.0, -2.0) + vec2(-1.0, 1.0), 0.0, 1.0);
}
