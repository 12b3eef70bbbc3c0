// What the stage's shaders share. They mix colours as sRGB, so that every renderer gives the same.

const int WATER = 0;
const int LAVA = 1;
const int MIST = 2;
const int CLOUDS = 3;
const int STARS = 4;

uniform sampler2D noise_map : filter_linear_mipmap, repeat_enable;
// Light in the colours, and occlusion in alpha.
uniform sampler2D shade_map : filter_linear, repeat_disable;
// The corner and the size of the maps.
uniform vec4 map_area;
uniform vec3 focus;
uniform float daylight;
uniform bool is_underwater;
uniform int below;
uniform vec3 deep;
uniform vec3 shallow;

vec3 shown(vec3 color, bool is_srgb) {
	color = max(color, vec3(0.0));
	return is_srgb ? color : mix(pow((color + 0.055) / 1.055, vec3(2.4)), color / 12.92, step(color, vec3(0.04045)));
}

// From 0 to 1, in blotches of about a sixth of `span`.
float noise(vec2 point, float span) {
	return texture(noise_map, point / span).r;
}

vec2 on_map(vec2 point) {
	return (point - map_area.xy) / map_area.zw;
}

// How much what lies below swallows or lights something at this height.
float sunk(float height) {
	if (below == WATER) {
		return 0.45 * smoothstep(-0.95, -1.35, height);
	}
	if (below == LAVA) {
		return 0.8 * pow(smoothstep(-0.3, -1.5, height), 2.0);
	}
	return (below == STARS ? 0.6 : 0.9) * smoothstep(-0.9, -4.6, height);
}

vec3 sunk_color() {
	return below == STARS ? deep : mix(deep, shallow, below == WATER ? 0.2 : 0.55);
}

// A factor on colours: passing clouds by day, and by night a pool of light around the player.
float lighting(vec3 point, float time) {
	float cloud = smoothstep(0.5, 0.72, noise(point.xz + time * vec2(0.35, 0.15), 90.0));
	float pool = smoothstep(8.5, 1.0, distance(point.xz, focus.xz));
	return 1.0 - 0.09 * cloud * daylight + (1.0 - daylight) * (0.62 * pool - 0.12);
}
