// An artefact in its own colours, see-through, with a bright rim.
shader_type spatial;
render_mode depth_draw_always;

uniform vec3 rim : source_color;

void fragment() {
	float edge = pow(1.0 - clamp(dot(NORMAL, VIEW), 0.0, 1.0), 2.0);
	vec3 own = OUTPUT_IS_SRGB ? COLOR.rgb : pow(COLOR.rgb, vec3(2.2));
	ALBEDO = own * (1.0 - edge);
	EMISSION = rim * (0.2 + 0.8 * edge);
	ALPHA = mix(0.72, 1.0, edge);
}
