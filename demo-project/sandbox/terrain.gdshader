// Smooth grass and sand below, faceted rock and snow above.
shader_type spatial;
render_mode specular_disabled;

uniform sampler2D noise : repeat_enable, filter_linear_mipmap;
uniform vec3 grass_dark : source_color = vec3(0.33, 0.51, 0.33);
uniform vec3 grass_light : source_color = vec3(0.56, 0.66, 0.38);
uniform vec3 sand : source_color = vec3(0.85, 0.79, 0.63);
uniform vec3 rock : source_color = vec3(0.5, 0.5, 0.57);
uniform vec3 snow : source_color = vec3(0.95, 0.96, 1.0);

const float WATER_LEVEL = -1.5;

varying vec3 place;
varying float flatness;

void vertex() {
	place = VERTEX;
	flatness = NORMAL.y;
}

void fragment() {
	float broad = texture(noise, place.xz * 0.012).r;
	float fine = texture(noise, place.xz * 0.17).r;
	vec3 color = mix(grass_dark, grass_light, smoothstep(0.15, 0.85, 0.72 * broad + 0.28 * fine));
	color = mix(color, grass_dark * 0.9, 0.7 * smoothstep(4.0, 16.0, place.y));
	color = mix(sand, color, smoothstep(0.45, 0.6, place.y - WATER_LEVEL + 0.4 * (fine - 0.5)));
	float bare = smoothstep(24.0, 26.0, place.y + 30.0 * (1.0 - flatness) + 10.0 * (broad - 0.5));
	color = mix(color, rock * (0.85 + 0.3 * broad), bare);
	ALBEDO = mix(color, snow, smoothstep(39.0, 40.0, place.y + 12.0 * broad + 8.0 * flatness - 8.0));
	vec3 facet = normalize(cross(dFdx(VERTEX), dFdy(VERTEX)));
	facet *= sign(dot(facet, VIEW));
	NORMAL = normalize(mix(NORMAL, facet, smoothstep(3.0, 14.0, place.y)));
	ROUGHNESS = 1.0;
	SPECULAR = 0.0;
}
