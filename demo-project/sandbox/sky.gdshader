// A clear day with a few clouds. It never changes, so its light is worked out only once.
shader_type sky;

uniform sampler2D noise : repeat_enable, filter_linear;
uniform vec3 zenith : source_color = vec3(0.22, 0.5, 0.88);
uniform vec3 horizon : source_color = vec3(0.8, 0.89, 0.95);
uniform vec3 shade : source_color = vec3(0.82, 0.87, 0.96);

void sky() {
	float height = max(EYEDIR.y, 0.0);
	vec3 color = mix(horizon, zenith, smoothstep(0.0, 0.7, pow(height, 0.85)));
	float cover = texture(noise, EYEDIR.xz / (height + 0.25) * 0.27 + 0.3).r;
	vec3 cloud = mix(vec3(1.0), shade, smoothstep(0.66, 0.9, cover));
	color = mix(color, cloud, smoothstep(0.58, 0.67, cover) * smoothstep(0.03, 0.25, height));
	float sun = max(dot(EYEDIR, LIGHT0_DIRECTION), 0.0);
	COLOR = color + LIGHT0_COLOR * (0.25 * pow(sun, 24.0) + smoothstep(0.9988, 0.9994, sun));
}
