// A piece of the heart is an egg that reaches along its axis both ways, or a stalk if its radius is
// negative. Returns the height of its top at `point`, and how far inside its outline that is.
vec2 evo_egg(uvec4 row, vec2 point, out vec3 normal) {
	vec4 centre = evo_low(row);
	vec3 axis = evo_high(row).xyz;
	float radius = abs(centre.w);
	if (centre.w < 0.0) {
		centre.xyz += axis * clamp(dot(point - centre.xy, axis.xy) / (dot(axis.xy, axis.xy) + 1e-9), -1.0, 1.0);
		axis = vec3(0.0, 0.0, radius);
	}
	vec2 offset = point - centre.xy;
	float stretch = 1.0 - radius * radius / dot(axis, axis);
	float outline = radius * radius + stretch * dot(axis.xy, axis.xy);
	vec2 slope = (offset - axis.xy * stretch * dot(axis.xy, offset) / outline) / (radius * radius);
	float share = sqrt(max(dot(offset, slope), 1e-8));
	float height = stretch * axis.z * dot(axis.xy, offset) / outline
		+ radius * sqrt(max(1.0 - share * share, 0.0) * dot(axis, axis) / outline);
	normal = vec3(offset, height) - axis * stretch * dot(axis, vec3(offset, height)) / dot(axis, axis);
	return vec2(centre.z + height, (1.0 - share) * share / max(length(slope), 1e-4 / radius));
}

void evo_stack_heart(inout evo_Stack stack, vec2 point, float pixel) {
	int band = int(length(point) / evo_heart_reach * float(evo_bands));
	if (band >= evo_bands) {
		return;
	}
	vec2 range = evo_band_pieces[band];
	// The dome is piece 0, and takes the turn before the band's first.
	for (int turn = int(range.x) - 1; turn < int(range.y); turn++) {
		int piece = turn < int(range.x) ? 0 : turn;
		uvec4 row = evo_heart[piece];
		vec4 centre = evo_low(row);
		if (length(point - centre.xy) > abs(centre.w) + length(evo_high(row).xy) + 2.5 * evo_blur) {
			continue;
		}
		vec3 normal;
		vec2 here = evo_egg(row, point, normal);
		evo_cover(stack, -1 - piece, vec4(here.x, clamp(0.5 + here.y / pixel, 0.0, 1.0), 0.0, 0.0));
		// Blurring spreads a small piece thinly, at about its mean height.
		float radius = abs(centre.w);
		vec2 near = evo_egg(row, point + evo_sunward * evo_blur, normal);
		float blur = evo_blurred(near.y) - evo_blurred(near.y - 2.0 * radius);
		if (centre.w > 0.0 && piece > 0) {
			blur *= min(0.2 + 0.4 * radius / evo_blur, 0.9);
			near.x = mix(near.x, centre.z + 0.7 * radius, 0.75);
		}
		evo_overshadow(stack, near.x, blur);
	}
}

vec3 evo_heart_color(int piece, vec2 point, out vec3 normal) {
	uvec4 row = evo_heart[piece];
	evo_egg(row, point, normal);
	if (piece > 0) {
		return evo_shares(evo_word(row, 7));
	}
	float position = acos(min(length(point) / evo_low(row).w, 1.0)) / 1.5708 * float(evo_dome_rings);
	return mix(evo_dome[int(position)], evo_dome[int(position) + 1], fract(position));
}
