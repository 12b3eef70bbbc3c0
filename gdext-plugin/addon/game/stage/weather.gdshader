shader_type spatial;
render_mode unshaded, skip_vertex_transform, cull_disabled, fog_disabled;

#include "common.gdshaderinc"

const int SPARK = 1;
const int LEAF = 2;
const int BUBBLE = 3;
const int STREAK = 4;
// The box around the player, in which flecks wrap.
const vec3 BOX = vec3(30.0, 7.0, 26.0);

uniform float size;
uniform vec3 velocity;
uniform float flutter;
uniform int shape;
uniform vec3 tint;

varying float strength;

void vertex() {
	vec3 own = MODEL_MATRIX[3].xyz;
	vec3 phase = fract(own.yzx * 97.0);
	vec3 point = own * BOX + velocity * TIME * (0.7 + 0.6 * phase.x);
	point += flutter * sin(TIME * (0.6 + phase) + phase.zxy * TAU);
	vec3 corner = vec3(focus.x, 0.0, focus.z) - BOX * vec3(0.5, 0.18, 0.55);
	vec3 inside = fract((point - corner) / BOX);
	vec3 fade = smoothstep(0.5, 0.4, abs(inside - 0.5));
	strength = fade.x * fade.y * fade.z;
	vec2 offset = VERTEX.xy * size * (0.6 + 0.8 * phase.y);
	if (shape == SPARK) {
		strength *= smoothstep(-0.7, 0.5, sin(TIME * (1.0 + 2.0 * phase.z) + phase.x * TAU));
	} else if (shape == LEAF) {
		float spin = TIME * (1.0 + phase.z) + phase.x * TAU;
		offset.x *= 0.45 + 0.25 * sin(spin * 1.7);
		offset = mat2(vec2(cos(spin), sin(spin)), vec2(-sin(spin), cos(spin))) * offset;
	} else if (shape == STREAK) {
		offset.x *= 0.06;
		strength *= 0.55;
	}
	VERTEX = (VIEW_MATRIX * vec4(corner + inside * BOX, 1.0)).xyz + vec3(offset, 0.0);
}

void fragment() {
	float radius = length(UV - 0.5) * 2.0;
	float cover = smoothstep(1.0, shape == SPARK ? 0.2 : 0.7, radius);
	if (shape == BUBBLE) {
		cover *= 0.12 + smoothstep(0.5, 0.9, radius) + smoothstep(0.16, 0.05, distance(UV, vec2(0.38)));
	}
	ALBEDO = shown(tint, OUTPUT_IS_SRGB);
	ALPHA = min(cover, 1.0) * strength;
}
