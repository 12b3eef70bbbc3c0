vec3 evo_shaded(vec3 color, float shade) {
	vec3 hue = color / max(max(color.r, color.g), max(color.b, 0.01));
	float yellowness = smoothstep(0.0, 0.6, min(hue.r, hue.g) - hue.b) * smoothstep(0.9, 1.0, hue.r);
	float brightness = mix(0.42, 0.8, smoothstep(0.1, 0.8, dot(color, vec3(0.3, 0.6, 0.1))));
	vec3 tint = hue * mix(vec3(0.96, 0.93, 1.0), vec3(1.14, 0.86, 0.8), yellowness) * brightness;
	vec3 once = mix(vec3(1.0), tint, 0.5 * min(shade, 1.9));
	return color * once * once;
}

float evo_spot(vec2 place, float half_width, float tone) {
	float row = roundEven(place.y * 13.0);
	float across = place.x * half_width * 11.7 + 0.5 * row;
	int index = int(row) * evo_spots_across + int(roundEven(across)) - int(row) / 2;
	vec3 luck = evo_shares(evo_word(evo_spots[index >> 3], index));
	vec2 offset = vec2(across - roundEven(across), place.y * 13.0 - row) + (luck.xy - 0.5) * 0.36;
	float room = evo_ease(0.85, 0.5, place.y - 0.12 * tone) * evo_ease(1.0, 0.7, place.x);
	float radius = 0.3 * sqrt(abs(evo_marks)) * room * mix(0.5, 1.0, luck.z);
	return evo_ease(radius + 0.04, radius - 0.06, length(offset)) * smoothstep(0.05, 0.12, radius);
}

// `place` runs from the midrib to the side and from the foot to the tip. `ring` holds the ring's
// layer, cover and half width. Veins fade once `blur`, the share of the width in a pixel, nears theirs.
vec3 evo_skin(vec2 place, vec3 ring, float blur) {
	vec2 fields = evo_inks(1.5 * place.y - 0.75, evo_smooth_abs(place.x) - 0.5, ring.x);
	vec2 cycles = mix(vec2(5.0, 11.3), vec2(2.0, 4.3), evo_rayed);
	vec2 shown = 1.0 - smoothstep(0.4, 0.9, cycles * blur);
	float veins = evo_cos(place.x * cycles.x);
	float streaks = dot(shown, vec2(0.6 * veins, 0.4 * evo_cos(place.x * cycles.y)));
	float blush = 0.8 * (fields.x * evo_blush.x + evo_blush.y) + 5.0 * evo_squash(2.0 * evo_lean) * (place.y - 0.6)
		- 2.0 * evo_doubled * ring.x * min(evo_lean, 0.0) + 0.12 * streaks - evo_threshold;
	float share = smoothstep(-evo_softness, evo_softness, blush);
	vec3 color = mix(mix(evo_main, evo_second, share), vec3(1.0), 2.0 * share * (1.0 - share) * evo_clash);

	float tone = evo_squash(0.7 * (fields.y * evo_tone.x + evo_tone.y));
	color = mix(color, min(color * 1.25 + 0.15, 1.0), 0.4 * max(tone * place.y, 0.0));
	float along = place.y + 0.025 * streaks + 0.05 * place.x * place.x - 0.03 * tone;
	float eye = abs(evo_eye) * (1.0 - 0.8 * ring.y);
	float reach = 0.14 + 0.24 * eye;
	if (evo_eye < 0.0) {
		color = mix(color, evo_throat, smoothstep(0.0, 0.3, eye) * evo_ease(reach + 0.12, reach - 0.12, along));
	} else {
		vec3 dark = mix(evo_shaded(color, 1.2), evo_ink, 0.75);
		color = mix(color, dark, smoothstep(0.0, 0.3, eye) * evo_ease(reach + 0.04, reach - 0.06, along));
	}

	if (evo_marks < 0.0 && evo_doubled < 1.0) {
		float spot = evo_spot(place, ring.z, tone) * (1.0 - evo_doubled);
		color = mix(color, mix(evo_shaded(color, 1.2), evo_ink, 0.55), spot);
	}
	float vein = mix(0.22, smoothstep(0.45, 1.0, veins), shown.x) * evo_ease(1.05, 0.35, place.y);
	color = mix(color, evo_shaded(mix(color, evo_second, 0.5), 0.9), vein * (0.1 + 0.75 * max(evo_marks, 0.0)));

	float rim = max(smoothstep(0.88, 1.0, place.x), smoothstep(0.96, 1.0, place.y));
	color = mix(color, min(color * 1.2 + 0.2, 1.0), 0.35 * rim);
	float buried = evo_ease(mix(0.4, 0.85, ring.y), 0.0, place.y);
	return evo_shaded(color, mix(0.2, 0.55, ring.y) * buried + 0.16 * max(-tone, 0.0));
}
