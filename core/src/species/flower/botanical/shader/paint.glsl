// The widely blurred height times its cover, and that cover.
vec2 evo_gloom_at(vec2 point) {
	vec2 position = clamp((point * evo_scale + 0.5) * float(evo_gloom_side) - 0.5, 0.0, float(evo_gloom_side) - 1.001);
	vec2 sum = vec2(0.0);
	for (int corner = 0; corner < 4; corner++) {
		ivec2 beyond = ivec2(corner & 1, corner >> 1);
		ivec2 cell = ivec2(position) + beyond;
		int index = cell.y * evo_gloom_side + cell.x;
		int word = evo_word(evo_gloom[index >> 3], index);
		vec2 share = mix(1.0 - fract(position), fract(position), vec2(beyond));
		sum += share.x * share.y * float(word & 63) / 63.0 * vec2(float(word >> 6) / 640.0 - 0.6, 1.0);
	}
	return sum;
}

vec3 evo_lit(vec3 color, vec3 normal, float height, vec2 close, vec2 wide) {
	float shadow = 0.55 * evo_squash(110.0 * evo_scale * max(close.x - height * close.y, 0.0))
		+ 0.42 * evo_squash(26.0 * evo_scale * max(wide.x - height * wide.y, 0.0));
	float lit = dot(normal, evo_light) * (normal.z < 0.0 ? -1.0 : 1.0) / max(length(normal), 1e-12);
	float sheen = 0.13 * smoothstep(0.8, 1.0, lit) * max(1.0 - shadow, 0.0);
	color = evo_shaded(color, 0.55 * clamp(0.84 - lit, 0.0, 1.0) + shadow);
	return mix(color, min(color * 1.5 + 0.3, 1.0), sheen);
}

vec4 evo_paint(vec2 uv, float time, float motion, float opening) {
	vec2 point = evo_stilled(2.0 * uv - 1.0, time, motion, opening) * 0.5 / evo_scale;
	float pixel = min(evo_pixel(point), 0.2);
	if (length(point) > 0.49 / evo_scale + pixel) {
		return vec4(0.0);
	}
	vec4 nothing = vec4(-9.0, 0.0, 0.0, 0.0);
	evo_Stack stack = evo_Stack(nothing, nothing, nothing, ivec3(0), 1.0, vec4(-9.0), vec4(0.0));
	evo_stack_heart(stack, point, pixel);
	evo_stack_petals(stack, point, pixel);

	vec4 blurs = stack.blurs;
	vec4 covered = min(blurs.x + vec4(0.0, blurs.y, blurs.y + blurs.z, blurs.y + blurs.z + blurs.w), 1.0);
	vec2 close = vec2(dot(covered - vec4(0.0, covered.xyz), stack.heights), covered.w);
	vec2 wide = evo_gloom_at(point);
	vec4 sum = vec4(0.0);
	for (int i = 0; i < 3; i++) {
		vec4 hit = i == 0 ? stack.first : (i == 1 ? stack.second : stack.third);
		int piece = i == 0 ? stack.pieces.x : (i == 1 ? stack.pieces.y : stack.pieces.z);
		float share = (1.0 - sum.a) * hit.y;
		if (share <= 0.0) {
			break;
		}
		vec3 normal;
		vec3 color;
		if (piece < 0) {
			color = evo_heart_color(-1 - piece, point, normal);
		} else {
			color = evo_petal_color(piece, hit.z, hit.w, pixel, normal);
		}
		sum += share * vec4(evo_lit(color, normal, hit.x, close, wide), 1.0);
	}
	return vec4(sum.rgb / max(sum.a, 1e-6), 1.0 - stack.clear);
}
