// The bay at sunset, painted behind a camera that never moves.
shader_type canvas_item;

const float HORIZON = 0.36;

uniform vec3 high_sky = vec3(0.33, 0.5, 0.78);
uniform vec3 middle_sky = vec3(0.8, 0.68, 0.78);
uniform vec3 low_sky = vec3(1.0, 0.8, 0.62);

float noise(vec2 at) {
	vec2 cell = floor(at);
	vec2 share = smoothstep(0.0, 1.0, fract(at));
	vec4 corners = dot(cell, vec2(1.0, 57.0)) + vec4(0.0, 1.0, 57.0, 58.0);
	corners = fract(sin(corners) * 4375.85);
	return mix(mix(corners.x, corners.y, share.x), mix(corners.z, corners.w, share.x), share.y);
}

float rough(vec2 at) {
	return 0.58 * noise(at) + 0.28 * noise(at * 2.1) + 0.14 * noise(at * 4.3);
}

// How much of this pixel lies in a headland of this height that stands on `shore`.
float land(vec2 at, float shore, float height, float variant) {
	float top = shore - height * (0.55 + 0.7 * rough(vec2(at.x * 7.0, variant)));
	return smoothstep(top, top + 0.002, at.y) * (1.0 - smoothstep(shore, shore + 0.002, at.y));
}

void fragment() {
	vec2 at = vec2((UV.x - 0.5) * SCREEN_PIXEL_SIZE.y / SCREEN_PIXEL_SIZE.x, UV.y);
	float low = at.y / HORIZON;
	vec3 color = mix(high_sky, middle_sky, smoothstep(-0.1, 0.7, low));
	color = mix(color, low_sky, smoothstep(0.5, 1.0, low));
	float to_sun = distance(at, vec2(0.0, HORIZON - 0.045));
	color = mix(color, vec3(1.0, 0.9, 0.68), 0.8 * exp(-to_sun * 7.0));
	color = mix(color, vec3(1.0, 0.98, 0.88), 1.0 - smoothstep(0.032, 0.036, to_sun));
	float cloud = smoothstep(0.56, 0.78, rough(at * vec2(3.0, 20.0) + vec2(TIME * 0.01, 3.0)));
	color = mix(color, vec3(1.0, 0.87, 0.8), 0.6 * cloud * (1.0 - smoothstep(0.7, 0.95, low)));

	float depth = at.y - HORIZON;
	vec3 sea = mix(vec3(0.5, 0.62, 0.72), vec3(0.1, 0.36, 0.5), smoothstep(0.0, 0.16, depth));
	float ripple = rough(vec2(at.x * 22.0 + TIME * 0.1, at.y * 260.0));
	float path = exp(-abs(at.x) / (0.045 + abs(depth) * 0.5));
	sea = mix(sea + 0.05 * ripple, vec3(1.0, 0.87, 0.66), path * smoothstep(0.25, 0.7, ripple));
	color = mix(color, sea, smoothstep(0.0, 0.002, depth));

	float far = 0.12 * smoothstep(0.08, 0.7, abs(at.x + 0.02));
	color = mix(color, vec3(0.62, 0.56, 0.7), land(at, HORIZON + 0.002, far, 1.0));
	float near = 0.13 * smoothstep(0.25, 0.95, abs(at.x - 0.05));
	color = mix(color, vec3(0.38, 0.43, 0.58), land(at, HORIZON + 0.03, near, 5.0));
	COLOR = vec4(color, 1.0);
}
