// Laid over the object aimed at.
shader_type spatial;
render_mode unshaded, depth_draw_never;

uniform vec3 color : source_color;

void fragment() {
	ALBEDO = color;
	ALPHA = 0.12 + 0.85 * smoothstep(0.5, 0.15, dot(NORMAL, VIEW));
}
