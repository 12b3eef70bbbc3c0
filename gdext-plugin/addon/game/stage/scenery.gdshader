shader_type spatial;
render_mode specular_disabled;

#include "common.gdshaderinc"

uniform sampler2D picture : hint_default_white, filter_linear_mipmap, repeat_enable;
uniform vec3 tint = vec3(1.0);
uniform float glow;

varying vec3 place;
varying vec3 shading;

void vertex() {
	place = (MODEL_MATRIX * vec4(VERTEX, 1.0)).xyz;
	// No two copies have quite the same colour, and each darkens towards its foot.
	vec2 own = sin(MODEL_MATRIX[3].xz * 12.9 + MODEL_MATRIX[3].zx * 7.3);
	shading = 1.0 + own.x * 0.045 + own.y * vec3(0.04, 0.0, -0.04);
	shading *= mix(0.8, 1.0, smoothstep(0.0, 0.2, VERTEX.y)) * (0.94 + 0.1 * NORMAL.y);
}

// Whether a point is on the way from the eye to the player, in view space.
bool hides(vec3 point, vec3 player, vec2 pixel) {
	float off_line = length(point - normalize(player) * dot(point, normalize(player)));
	float in_front = smoothstep(0.55, 0.95, length(player) - length(point));
	float speckle = fract(52.98 * fract(dot(pixel, vec2(0.0671, 0.00584))));
	return smoothstep(0.85, 0.6, off_line) * in_front > speckle;
}

void fragment() {
	vec4 texel = texture(picture, UV);
	// The sun's view has no perspective, and its shadows are to stay whole.
	bool is_camera = PROJECTION_MATRIX[3][3] == 0.0;
	vec3 player = (VIEW_MATRIX * vec4(focus + vec3(0.0, 0.4, 0.0), 1.0)).xyz;
	if (texel.a < 0.5 || (is_camera && place.z > focus.z + 0.3 && hides(VERTEX, player, FRAGCOORD.xy))) {
		discard;
	}
	vec3 color = COLOR.rgb * texel.rgb * tint * shading;
	float rim = pow(1.0 - clamp(dot(NORMAL, VIEW), 0.0, 1.0), 3.0);
	color *= mix(lighting(place, TIME), 1.0, glow) + 0.14 * rim;
	float depth = sunk(place.y);
	// Clouds under the island would be grey in its shadow.
	float own = max(glow, below == CLOUDS ? smoothstep(-1.4, -2.2, place.y) : 0.0);
	ALBEDO = shown(color * (1.0 - depth) * (1.0 - 0.3 * own), OUTPUT_IS_SRGB);
	vec3 shine = color * own * (0.72 + 0.14 * NORMAL.x + 0.05 * sin(TIME * 2.0 + place.x + place.z));
	EMISSION = shown(mix(shine, sunk_color(), depth), OUTPUT_IS_SRGB);
}
