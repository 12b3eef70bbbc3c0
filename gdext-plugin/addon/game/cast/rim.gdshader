// Light along a model's outline, which sets a dark creature off from dark ground.
shader_type spatial;
render_mode unshaded, depth_draw_never, fog_disabled;

uniform vec4 color : source_color;

void fragment() {
	ALBEDO = color.rgb;
	ALPHA = 0.1 + 0.75 * smoothstep(0.3, 0.85, 1.0 - abs(dot(normalize(NORMAL), VIEW)));
}
