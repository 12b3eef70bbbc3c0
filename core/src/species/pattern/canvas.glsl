// Eddies that repeat with the picture, so that a tile stays seamless.
vec2 evo_flowed(vec2 uv, float time, float motion) {
	uv += 0.022 * motion * vec2(evo_sin(uv.y + time), evo_sin(uv.x - time + 0.3));
	return uv + 0.009 * motion * vec2(evo_sin(2.0 * uv.y + uv.x - time), evo_sin(2.0 * uv.x - uv.y + 2.0 * time));
}

vec4 evo_paint(vec2 uv, float time, float motion) {
	float pixel = evo_pixel(uv);
	if (motion != 0.0) {
		uv = evo_flowed(uv, time, motion);
	}
	vec2 point = (2.0 * (evo_seamless == 1 ? fract(uv) : uv) - 1.0) * evo_stretch;
	// A tile's edges blend with what lies beyond the opposite ones.
	vec2 echo = smoothstep(vec2(evo_blend_start), vec2(2.0 - evo_blend_start), abs(point)) * float(evo_seamless);
	vec3 channels = vec3(0.0);
	for (int i = 0; i < 1 + 3 * evo_seamless; i++) {
		vec2 beyond = vec2(float(i & 1), float(i >> 1));
		vec2 share = mix(1.0 - echo, echo, beyond);
		if (share.x * share.y > 0.0) {
			channels += share.x * share.y * evo_channels(point - 2.0 * sign(point) * beyond);
		}
	}
	return vec4(evo_color(channels, pixel, time, motion), 1.0);
}
