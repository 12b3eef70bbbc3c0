// One star at most in each square of side 1.
float star(vec2 point, float time) {
	vec3 own = fract(floor(point).xyx * vec3(0.1031, 0.103, 0.0973));
	own += dot(own, own.yxz + 33.33);
	own = fract((own.xxy + own.yzz) * own.zyx);
	float radius = 0.03 + 0.09 * pow(own.z, 6.0);
	float twinkle = 0.75 + 0.25 * sin(time * 2.0 + own.x * 40.0);
	return smoothstep(radius, radius * 0.3, distance(fract(point), 0.15 + 0.7 * own.xy)) * twinkle;
}
