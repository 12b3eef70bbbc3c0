group_uniforms internal;
/** Leave it as it is. Godot darkens it where 2D is drawn in linear light, as with HDR 2D. */
uniform vec4 middle_grey : source_color = vec4(0.5, 0.5, 0.5, 1.0);
group_uniforms;

varying vec4 vertex_color;

void vertex() {
	vertex_color = COLOR;
}

void fragment() {
	vec4 color = evo_picture(UV, TIME * speed + phase, motion[, opening]);
	COLOR = vertex_color * vec4(middle_grey.g < 0.35 ? evo_linear(color.rgb) : color.rgb, color.a);
}
