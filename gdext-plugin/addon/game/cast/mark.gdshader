// A round mark: a glow, a ring, ripples, a swirl, or several of them.
shader_type spatial;
render_mode unshaded, cull_disabled, depth_draw_never, fog_disabled;

uniform vec4 color : source_color;
// The opacity of the whole disc, and of a glow that fades outwards.
uniform float fill = 0.0;
uniform float glow = 0.0;
// The width of the ring, and how many teeth it has.
uniform float ring = 0.0;
uniform float teeth = 0.0;
// How fast ripples run outwards.
uniform float flow = 0.0;
// How many arms a white swirl has.
uniform float arms = 0.0;

void fragment() {
	vec2 point = UV * 2.0 - 1.0;
	float radius = length(point);
	float angle = atan(point.y, point.x + 0.00001);
	float blur = fwidth(radius) * 1.2;
	float tooth = abs(fract((angle / TAU + TIME * 0.06) * teeth) * 2.0 - 1.0);
	float edge = teeth > 0.0 ? 0.76 + 0.24 * tooth : 1.0;
	float inner = (teeth > 0.0 ? 0.76 : 1.0) - ring;
	float alpha = fill + glow * (1.0 - smoothstep(0.0, 1.0, radius));
	alpha += ring > 0.0 ? smoothstep(inner - blur, inner, radius) : 0.0;
	float ripple = abs(fract(radius * 3.0 - TIME * flow) - 0.5);
	alpha += flow != 0.0 ? (1.0 - smoothstep(0.02, 0.13, ripple)) * 0.55 * radius : 0.0;
	float swirl = smoothstep(0.1, 1.0, sin(angle * arms + radius * 9.0 + TIME * 4.0));
	float white = arms > 0.0 ? max(swirl * 0.55, 1.0 - radius * 2.2) : 0.0;
	ALBEDO = mix(color.rgb, vec3(1.0), white);
	ALPHA = min(alpha, 1.0) * color.a * (1.0 - smoothstep(edge - blur, edge, radius));
}
