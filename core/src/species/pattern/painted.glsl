vec3 evo_channels(vec2 point) {
	float d = sqrt(dot(point, point) + 0.002);
	if (evo_arms > 0.0) {
		point = vec2(evo_cos(evo_arms * evo_angle(-point.y, point.x)) * d * 2.4 / max(evo_arms, 1.0), 1.4 * d - 1.0);
	}
	if (evo_mirrors > 0) {
		point.x = 1.6 * evo_smooth_abs(point.x) - 0.7;
	}
	if (evo_mirrors > 1) {
		point.y = 1.6 * evo_smooth_abs(point.y) - 0.7;
	}
	return vec3(evo_network(point.x, point.y, d), 0.0);
}

vec3 evo_ramp(int ramp, float tone) {
	float position = clamp(tone, 0.0, 0.9999) * float(evo_ramp_steps);
	int stop = ramp * (evo_ramp_steps + 1) + int(position);
	return mix(evo_ramps[stop], evo_ramps[stop + 1], fract(position));
}

vec3 evo_color(vec3 channels, float pixel, float time, float motion) {
	float tone = channels.x * evo_tone.x + evo_tone.y;
	float accent = channels.y * evo_accent.x + evo_accent.y;
	// In motion, swells run across the contours.
	accent += 0.25 * motion * evo_sin(time + 0.2 * tone);
	tone += 0.3 * motion * evo_sin(time - 0.35 * tone);
	float bands = evo_cos(tone * mix(0.3, 1.0, evo_banding)) * 0.22 * min(evo_banding, 0.7);
	tone = 0.47 + 0.56 * evo_squash(0.75 * tone) + bands;
	float rim = 1.0 - smoothstep(0.0, 0.3, abs(accent - 0.62));
	float softness = min(10.0 * pixel, 0.3);
	return mix(
		evo_ramp(0, tone - 0.3 * rim),
		evo_ramp(1, 0.3 + 0.5 * evo_squash(1.6 * (accent - 0.7)) + 0.2 * tone),
		smoothstep(-softness, softness, accent - 0.7));
}
