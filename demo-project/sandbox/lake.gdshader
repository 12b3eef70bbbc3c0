// Turquoise from above, and the sky's colour at a slant, with drifting glints.
shader_type spatial;
render_mode unshaded;

uniform sampler2D noise : repeat_enable, filter_linear_mipmap;
uniform vec3 deep : source_color = vec3(0.13, 0.55, 0.66);
uniform vec3 sky : source_color = vec3(0.45, 0.76, 0.9);

varying vec2 place;

void vertex() {
	place = VERTEX.xz;
}

void fragment() {
	float ripple = texture(noise, place * vec2(0.02, 0.05) + TIME * 0.004).r;
	ripple += texture(noise, place * vec2(0.05, 0.09) - TIME * 0.007).r;
	float slant = pow(1.0 - abs(dot(NORMAL, VIEW)), 6.0);
	ALBEDO = mix(deep, sky, slant * (0.4 + 0.5 * ripple)) + 0.2 * smoothstep(1.3, 1.4, ripple);
}
