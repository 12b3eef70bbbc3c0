shader_type spatial;
render_mode world_vertex_coords, specular_disabled;

#include "common.gdshaderinc"
#include "island.gdshaderinc"

// For each zone: cells to a repeat of its floor, and how much its bright parts shine.
uniform vec3 spans;
uniform vec3 glows;

varying vec3 place;

void vertex() {
	VERTEX = roughened(VERTEX, UV.y);
	place = VERTEX;
}

float caustics(vec2 point, float time) {
	float first = noise(point + time * vec2(0.3, 0.1), 11.0);
	float second = noise(point.yx - time * vec2(0.2, 0.25), 9.0);
	return smoothstep(0.09, 0.0, abs(first - second));
}

void fragment() {
	vec3 first = texture(picture_0, place.xz / spans.x).rgb;
	vec3 second = texture(picture_1, place.xz / spans.y).rgb;
	vec3 third = texture(picture_2, place.xz / spans.z).rgb;
	// Each floor reaches further where it is light, so a border runs along joints and blades.
	vec3 means = vec3(textureLod(picture_0, vec2(0.5), 12.0).g, textureLod(picture_1, vec2(0.5), 12.0).g, textureLod(picture_2, vec2(0.5), 12.0).g);
	vec3 relief = (vec3(first.g, second.g, third.g) - means) * (1.0 - 2.0 * glows);
	vec3 share = shares(claims(place.xz) + clamp(relief * 0.8, -0.1, 0.1), 0.035);
	vec3 color = first * share.x + second * share.y + third * share.z;
	float blotch = noise(place.xz + 31.0, 27.0) - 0.5;
	float heat = dot(share, glows) * smoothstep(0.45, 0.8, max(color.r, max(color.g, color.b)));
	// Cracks cool in patches, which hides the repeats.
	float cooled = dot(share, glows) * smoothstep(0.08, -0.12, blotch) * smoothstep(0.3, 0.55, max(color.r, color.b));
	color *= 1.0 - 0.72 * cooled;
	heat *= 1.0 - cooled;
	// Patches with a brushed edge break up a wide floor.
	float patches = smoothstep(0.1, 0.16, blotch + dot(relief, share)) - smoothstep(-0.12, -0.18, blotch + dot(relief, share));
	color *= 1.0 + (blotch * 0.6 + patches * 0.2) * vec3(0.26, 0.2, 0.08);

	vec4 shade = texture(shade_map, on_map(place.xz));
	color *= 1.0 - smoothstep(0.05, 1.0, shade.a) * vec3(0.3, 0.27, 0.2);
	// The rim catches the light, and then rolls into shadow.
	color *= 1.0 + 0.16 * smoothstep(0.0, 0.03, UV.y) - 0.26 * smoothstep(0.06, 0.27, UV.y);
	color *= lighting(place, TIME);
	color += shade.rgb * (0.15 + color) * (0.85 - 0.75 * daylight);
	if (is_underwater) {
		color += vec3(0.1, 0.13, 0.11) * caustics(place.xz, TIME);
	}
	ALBEDO = shown(color * (1.0 - heat), OUTPUT_IS_SRGB);
	EMISSION = shown(color * heat * (0.95 + 0.12 * sin(TIME * 1.5 + blotch * 20.0)), OUTPUT_IS_SRGB);
}
