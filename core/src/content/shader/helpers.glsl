vec3 evo_linear(vec3 srgb) {
	vec3 light = pow((max(srgb, 0.0) + 0.055) / 1.055, vec3(2.4));
	return mix(srgb / 12.92, light, step(0.04045, srgb));
}

// In whole turns. Some GPUs' own cosine is poor far from zero.
float evo_cos(float turns) {
	return cos(6.2831853 * (turns - floor(turns + 0.5)));
}

float evo_sin(float turns) {
	return evo_cos(turns - 0.25);
}

float evo_angle(float x, float y) {
	return atan(y, abs(x) < 1e-9 ? 1e-9 : x) / 6.2831853;
}

// Unlike smoothstep, it may run downwards.
float evo_ease(float from, float to, float value) {
	return smoothstep(0.0, 1.0, (value - from) / (to - from));
}

float evo_squash(float value) {
	return value * inversesqrt(1.0 + value * value);
}

float evo_smooth_abs(float value) {
	return sqrt(value * value + 0.006);
}

float evo_logistic(float x) {
	return 2.0 / (1.0 + exp(-clamp(x, -15.5, 15.5)));
}

float evo_bell(float x) {
	return exp(-min(x * x, 14.3)) + 0.000002;
}

float evo_saw(float x) {
	return 2.0 * (x - roundEven(x));
}

// The side of a pixel, in the units of `point`.
float evo_pixel(vec2 point) {
	vec2 right = dFdx(point);
	vec2 down = dFdy(point);
	return max(sqrt(0.5 * (dot(right, right) + dot(down, down))), 1e-7);
}

vec4 evo_low(uvec4 row) {
	return vec4(row & uvec4(65535u)) / 16384.0 - 2.0;
}

vec4 evo_high(uvec4 row) {
	return vec4(row >> uvec4(16u)) / 16384.0 - 2.0;
}

int evo_word(uvec4 row, int index) {
	uvec2 pair = (index & 2) == 0 ? row.xy : row.zw;
	uint both = (index & 1) == 0 ? pair.x : pair.y;
	return int((index & 4) == 0 ? (both & 65535u) : (both >> 16u));
}

// Three shares from 0 to 1, in 5, 6 and 5 bits.
vec3 evo_shares(int word) {
	return vec3(float(word >> 11) / 31.0, float((word >> 5) & 63) / 63.0, float(word & 31) / 31.0);
}
