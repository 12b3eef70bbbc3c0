shader_type spatial;
render_mode specular_disabled;

#include "common.gdshaderinc"
#include "stars.gdshaderinc"

// Cells from the middle of the nearest land.
uniform sampler2D shore_map : filter_linear, repeat_disable;

varying vec3 place;

void vertex() {
	place = (MODEL_MATRIX * vec4(VERTEX, 1.0)).xyz;
}

vec3 water(vec2 point, float shore, float time) {
	float swell = noise(point + time * vec2(0.12, 0.2), 14.0);
	float chop = noise(point * vec2(0.6, 1.3) - time * vec2(0.15, 0.05), 7.0);
	vec3 color = mix(shallow, deep, smoothstep(-0.6, 3.8, shore + (swell - 0.5) * 1.6));
	vec3 foam = mix(shallow, vec3(1.0), 0.2 + 0.7 * shallow.g * shallow.b / 0.7);
	color = mix(color, shallow, 0.3 * smoothstep(0.05, 0.0, abs(swell - chop)));
	color = mix(color, foam, 0.4 * smoothstep(0.69, 0.71, chop * 0.6 + swell * 0.4 - 0.06));
	float edge = shore + (chop - 0.5) * 0.3;
	float wave = smoothstep(0.8, 0.92, sin(edge * 7.0 + time * 1.3 + swell * 5.0)) * smoothstep(1.5, 0.4, edge);
	return mix(color, foam, max(smoothstep(0.42, 0.37, edge + 0.05 * sin(time * 1.3)), 0.55 * wave));
}

vec3 lava(vec2 point, float shore, float time) {
	float flow = noise(point + time * vec2(0.06, 0.1), 21.0);
	float skin = noise(point + flow * 3.0 - time * vec2(0.08, 0.02), 9.0);
	float heat = max(smoothstep(1.4, 0.2, shore), smoothstep(0.16, 0.0, abs(skin - 0.5)) * smoothstep(0.15, 0.7, flow));
	vec3 color = mix(deep, shallow, heat * 0.85 + 0.1);
	float crust = smoothstep(0.17, 0.2, abs(skin - 0.5) * smoothstep(0.4, 2.0, shore) * (1.5 - flow));
	// Far from the shore most of it has a crust, which leaves the eye to the island.
	float calm = smoothstep(1.0, 7.0, shore) * smoothstep(0.85, 0.45, noise(point, 70.0));
	return mix(color, deep * (0.34 + 0.25 * flow), max(crust * 0.9, calm * 0.8));
}

// Round billows, with creases between them.
float billows(vec2 point) {
	return noise(point, 44.0) * 0.9 + abs(noise(point, 17.0) - 0.5) * 0.34 + abs(noise(point.yx, 8.0) - 0.5) * 0.14;
}

vec3 vapour(vec2 point, float time) {
	point += time * vec2(0.3, 0.08);
	if (below == MIST) {
		float bank = noise(point, 46.0) * 0.7 + noise(point * vec2(0.6, 1.0) - time * 0.12, 11.0) * 0.3;
		return mix(deep, shallow, smoothstep(0.15, 0.9, bank));
	}
	float bank = billows(point);
	vec3 cloud = mix(deep, shallow, 0.62 + 0.38 * smoothstep(-0.06, 0.03, bank - billows(point + vec2(-0.3, 0.3))));
	vec3 gap = mix(deep, shallow, smoothstep(0.2, 0.55, bank) * 0.3);
	return mix(gap, mix(cloud, shallow, smoothstep(0.6, 0.95, bank) * 0.6), smoothstep(0.5, 0.54, bank));
}

// Stars lie far behind the plane, so they move less than it does.
vec3 stars(vec2 point, vec2 eye, float time) {
	point -= eye * 0.8;
	float nebula = noise(point, 70.0) * 0.75 + noise(point, 19.0) * 0.25;
	vec3 color = mix(deep, shallow, smoothstep(0.35, 1.0, nebula));
	color += shallow.gbb * 0.3 * smoothstep(0.55, 1.0, noise(point.yx, 55.0));
	return color + star(point * 0.8, time) + 0.6 * star(point * 1.5 + 9.0, time);
}

void fragment() {
	float shore = texture(shore_map, on_map(place.xz)).r - 0.5;
	vec3 color;
	// How much of the colour shines by itself, and so takes no shadows.
	float own = 1.0;
	if (below == WATER) {
		color = water(place.xz, shore, TIME) * lighting(place, TIME);
		own = 0.35;
	} else if (below == LAVA) {
		color = lava(place.xz, shore, TIME);
	} else if (below == STARS) {
		color = stars(place.xz, CAMERA_POSITION_WORLD.xz, TIME);
	} else {
		color = vapour(place.xz, TIME);
	}
	ALBEDO = shown(color * sqrt(1.0 - own), OUTPUT_IS_SRGB);
	EMISSION = shown(color * sqrt(own), OUTPUT_IS_SRGB);
}
