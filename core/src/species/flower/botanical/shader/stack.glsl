// What lies over one pixel, highest first. Lengths are in the head's units, in which petals reach about 1.
struct evo_Stack {
	// The three highest pieces that touch it: height, cover, and two numbers that place the point on the piece.
	vec4 first;
	vec4 second;
	vec4 third;
	// Petals count up from 0 and the heart's pieces down from -1.
	ivec3 pieces;
	float clear;
	// The four highest that are near enough to shade it, and their cover once blurred.
	vec4 heights;
	vec4 blurs;
};

// How much of a shadow's blur falls on a piece whose edge is `inside` away. Distances to curved
// edges come out short, which the factor makes up for.
float evo_blurred(float inside) {
	float x = clamp(1.2 * inside / evo_blur, -3.0, 3.0);
	return clamp(1.004 / (1.0 + exp(-x * (1.6 + 0.07 * x * x))) - 0.002, 0.0, 1.0);
}

void evo_cover(inout evo_Stack stack, int piece, vec4 hit) {
	stack.clear *= 1.0 - hit.y;
	if (hit.y > 0.0) {
		if (hit.x > stack.first.x) {
			stack.third = stack.second;
			stack.second = stack.first;
			stack.first = hit;
			stack.pieces = ivec3(piece, stack.pieces.xy);
		} else if (hit.x > stack.second.x) {
			stack.third = stack.second;
			stack.second = hit;
			stack.pieces = ivec3(stack.pieces.x, piece, stack.pieces.y);
		} else if (hit.x > stack.third.x) {
			stack.third = hit;
			stack.pieces.z = piece;
		}
	}
}

void evo_overshadow(inout evo_Stack stack, float height, float blur) {
	if (blur > 0.0) {
		vec4 stays = step(height, stack.heights);
		vec4 enters = vec4(1.0, stays.xyz) - stays;
		vec4 moves = 1.0 - stays - enters;
		stack.heights = stays * stack.heights + enters * height + moves * stack.heights.xxyz;
		stack.blurs = stays * stack.blurs + enters * blur + moves * stack.blurs.xxyz;
	}
}
