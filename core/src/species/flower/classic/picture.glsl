vec4 evo_paint(vec2 uv, float time, float motion, float opening) {
	vec2 point = evo_stilled(2.0 * uv - 1.0, time, motion, opening);
	float pixel = evo_pixel(point) * evo_edge_pixels;
	float radius = length(point);
	float turns = evo_repeats * evo_angle(point.x, -point.y);
	float nudge = 0.25 * evo_repeats * pixel / (6.2831853 * max(radius, 0.01));
	vec4 sum = vec4(0.0);
	// From the top layer down, until the pixel is covered.
	for (int layer = evo_layers - 1; layer >= 0; layer--) {
		float scale = float(evo_layers - layer) / float(evo_layers);
		if (sum.a < 1.0 && radius < scale + pixel) {
			// The outline a quarter of a pixel to either side gives its place and its slope.
			vec2 outputs = vec2(
				evo_outline(evo_sin(turns - nudge), 0.0, float(layer)),
				evo_outline(evo_sin(turns + nudge), 0.0, float(layer)));
			vec2 edges = scale * mix(vec2(evo_least_radius), vec2(1.0), clamp(outputs, -1.0, 1.0) * 0.5 + 0.5);
			float width = length(vec2(pixel, 2.0 * (edges.y - edges.x)));
			float cover = clamp(0.5 + (0.5 * (edges.x + edges.y) - radius) / width, 0.0, 1.0);
			if (cover > 0.0) {
				vec3 color = evo_colors(evo_sin(turns), radius / scale, float(layer));
				sum += (1.0 - sum.a) * cover * vec4(clamp(color, -1.0, 1.0) * 0.5 + 0.5, 1.0);
			}
		}
	}
	return vec4(sum.rgb / max(sum.a, 1e-6), sum.a);
}
