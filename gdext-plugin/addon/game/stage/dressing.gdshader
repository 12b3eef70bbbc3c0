shader_type spatial;
render_mode world_vertex_coords, specular_disabled, cull_disabled;

#include "common.gdshaderinc"

uniform float sway;

varying vec3 place;
varying vec3 facing;

void vertex() {
	VERTEX.x += sway * VERTEX.y * sin(TIME * 2.2 + VERTEX.x * 0.7 + VERTEX.z * 0.4);
	place = VERTEX;
	facing = NORMAL;
}

void fragment() {
	// Both sides of a blade are lit alike.
	NORMAL = normalize(mat3(VIEW_MATRIX) * facing);
	ALBEDO = shown(COLOR.rgb * lighting(place, TIME), OUTPUT_IS_SRGB);
}
