// A shaft of light, on a cylinder of unit height, that thins upwards and at its sides.
shader_type spatial;
render_mode unshaded, depth_draw_never, fog_disabled;

uniform vec4 color : source_color;

varying float height;

void vertex() {
	height = VERTEX.y + 0.5;
}

void fragment() {
	float middle = 1.0 - abs(normalize(NORMAL).x);
	float shimmer = 0.85 + 0.15 * sin(height * 40.0 - TIME * 5.0);
	ALBEDO = mix(color.rgb, vec3(1.0), middle * middle * 0.45);
	ALPHA = color.a * middle * shimmer * smoothstep(0.0, 0.15, height) * (1.0 - height);
}
