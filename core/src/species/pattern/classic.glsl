vec3 evo_channels(vec2 point) {
	return evo_network(point.x, point.y, 1.4 * length(point));
}

vec3 evo_color(vec3 hsb, float pixel, float time, float motion) {
	vec3 turns_away = abs(fract(hsb.x - vec3(0.0, 1.0, 2.0) / 3.0 + 0.5) - 0.5);
	vec3 pure = clamp(2.0 - 6.0 * turns_away, 0.0, 1.0);
	return mix(vec3(1.0), pure, clamp(hsb.y, 0.0, 1.0)) * min(abs(hsb.z), 1.0);
}
