// An upright shaft of light that faces the camera, and fades as the player comes near.
shader_type spatial;
render_mode unshaded, cull_disabled, depth_draw_never, fog_disabled;

uniform vec3 color : source_color = vec3(1.0, 0.94, 0.66);

varying float strength;

void vertex() {
	vec3 away = MODEL_MATRIX[3].xyz - CAMERA_POSITION_WORLD;
	vec3 back = normalize(vec3(away.x, 0.0, away.z + 0.0001));
	// Behind the seed, so that its colours stay clear.
	VERTEX = vec3(-back.z, 0.0, back.x) * VERTEX.x + vec3(0.0, VERTEX.y, 0.0) + 0.25 * back;
	strength = smoothstep(3.0, 9.0, length(away));
}

void fragment() {
	float across = 1.0 - abs(2.0 * UV.x - 1.0);
	ALBEDO = color;
	ALPHA = 0.85 * strength * across * across * UV.y * UV.y * smoothstep(1.0, 0.95, UV.y);
}
