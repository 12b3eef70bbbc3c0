shader_type spatial;
render_mode world_vertex_coords, specular_disabled;

#include "common.gdshaderinc"
#include "island.gdshaderinc"

// Cells to a repeat of a wall.
const float SPAN = 2.6;

varying vec3 place;
varying vec3 facing;

void vertex() {
	VERTEX = roughened(VERTEX, UV.y);
	place = VERTEX;
	facing = NORMAL;
}

void fragment() {
	vec2 point = vec2(abs(facing.x) > abs(facing.z) ? place.z : place.x, -place.y) / SPAN;
	vec3 share = shares(claims(place.xz), 0.035);
	vec3 color = texture(picture_0, point).rgb * share.x + texture(picture_1, point).rgb * share.y + texture(picture_2, point).rgb * share.z;
	color *= mix(0.62, 1.08, smoothstep(0.3, 0.75, UV.y)) * lighting(place, TIME);
	vec3 facet = normalize(cross(dFdx(VERTEX), dFdy(VERTEX)));
	NORMAL = normalize(NORMAL + facet * sign(dot(facet, VIEW)) * 1.5);
	float depth = sunk(place.y);
	ALBEDO = shown(color * (1.0 - depth), OUTPUT_IS_SRGB);
	EMISSION = shown(sunk_color() * depth, OUTPUT_IS_SRGB);
}
