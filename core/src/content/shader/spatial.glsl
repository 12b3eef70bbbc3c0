void fragment() {
	vec4 color = evo_picture(UV, TIME * speed + phase, motion[, opening]);
	ALBEDO = OUTPUT_IS_SRGB ? color.rgb : evo_linear(color.rgb);
	ALPHA = color.a; // bloom
}
