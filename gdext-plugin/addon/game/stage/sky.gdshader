shader_type sky;

#include "stars.gdshaderinc"

uniform vec3 zenith : source_color;
uniform vec3 horizon : source_color;

void sky() {
	float height = max(EYEDIR.y, 0.0);
	float night = smoothstep(0.25, 0.1, zenith.b);
	COLOR = mix(horizon, zenith, smoothstep(0.0, 0.5, height));
	COLOR += night * smoothstep(0.02, 0.3, height) * star(EYEDIR.xz / (1.0 + height) * 40.0, 0.0);
}
