// With all of these left at 0, it is the still picture.
uniform float time;
uniform float motion;
uniform float closing; // bloom

in vec2 uv;
out vec4 color;

void main() {
	color = evo_picture(uv, time, motion[, 1.0 - closing]);
}
