// The nearest colour in Oklab.
vec4 evo_in_palette(vec4 color) {
	vec3 light = evo_linear(floor(clamp(color.rgb, 0.0, 1.0) * 255.0 + 0.5) / 255.0);
	vec3 cones = pow(vec3(
		dot(light, vec3(0.41222147, 0.53633254, 0.051445995)),
		dot(light, vec3(0.2119035, 0.6806995, 0.10739696)),
		dot(light, vec3(0.08830246, 0.28171885, 0.6299787))) + 1e-12, vec3(1.0 / 3.0));
	vec3 wanted = vec3(
		dot(cones, vec3(0.21045426, 0.7936178, -0.004072047)),
		dot(cones, vec3(1.9779985, -2.4285922, 0.4505937)),
		dot(cones, vec3(0.025904037, 0.78277177, -0.80867577)));
	int nearest = 0;
	float least = 100.0;
	for (int i = 0; i < evo_palette_size; i++) {
		vec3 miss = evo_palette_oklab[i] - wanted;
		if (dot(miss, miss) < least) {
			least = dot(miss, miss);
			nearest = i;
		}
	}
	return vec4(evo_palette[nearest], step(0.501, color.a));
}
