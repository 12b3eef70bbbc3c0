// Where a point of the picture, which spans -1 to 1, lies on the still and open flower.
vec2 evo_stilled(vec2 point, float time, float motion, float opening) {
	float furled = 1.0 - clamp(opening, 0.0, 1.0);
	if (motion == 0.0 && furled == 0.0) {
		return point;
	}
	// The middle nods more than the rim, which has no room to.
	point -= 0.04 * motion * max(1.0 - dot(point, point), 0.0) * vec2(evo_sin(time), 0.6 * evo_sin(2.0 * time + 0.2));
	float radius = length(point) / mix(1.0, 0.25, furled);
	float turns = evo_angle(point.x, point.y);
	float flutter = motion * min(radius * radius, 1.0);
	float gust = evo_sin(2.0 * turns - time) + 0.6 * evo_sin(5.0 * turns + 2.0 * time);
	radius *= 1.0 + 0.02 * flutter * (1.6 + gust);
	turns += 0.008 * motion * evo_sin(time + 0.1) + 0.005 * flutter * evo_sin(3.0 * turns + 2.0 * time);
	// Furled petals wind around the middle and cover it.
	turns += furled * (0.1 + 0.25 * furled * min(radius, 1.2));
	radius = pow(radius + 1e-9, 1.0 - 0.45 * furled);
	return radius * vec2(evo_cos(turns), evo_sin(turns));
}
