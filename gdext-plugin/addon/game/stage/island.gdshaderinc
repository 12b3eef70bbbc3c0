// What the ground and the cliffs share.

uniform sampler2D picture_0 : filter_linear_mipmap_anisotropic, repeat_enable;
uniform sampler2D picture_1 : filter_linear_mipmap_anisotropic, repeat_enable;
uniform sampler2D picture_2 : filter_linear_mipmap_anisotropic, repeat_enable;
// A channel for each zone.
uniform sampler2D zone_map : filter_linear, repeat_disable;
uniform vec2 zone_area;

// It depends on the place alone, so pieces that meet stay joined.
vec3 roughened(vec3 point, float depth) {
	vec2 wave = sin(point.zx * 1.3 + sin(point.xz * 0.9) * 2.0) * 0.06;
	wave += sin(point.zx * 3.7 + point.xz * 2.3) * 0.03;
	vec2 crag = sin(point.zx * 5.3 + point.xz * 3.1 + depth * 7.0) * 0.085;
	point.y += sin(point.x * 4.1 + point.z * 5.3) * min(depth * 0.2, 0.2) * step(0.2, depth);
	point.xz += wave + crag * smoothstep(0.35, 0.8, depth);
	return point;
}

// How strongly each zone claims a point. The borders of tiles wander.
vec3 claims(vec2 point) {
	vec2 wander = vec2(noise(point, 19.0), noise(point.yx + 7.0, 23.0)) - 0.5;
	return texture(zone_map, (point + wander * 3.6) / zone_area).rgb;
}

// Shares that add up to 1, and go to the strongest claim.
vec3 shares(vec3 claim, float softness) {
	vec3 share = max(claim - max(claim.r, max(claim.g, claim.b)) + softness, 0.0);
	return share / (share.r + share.g + share.b);
}
