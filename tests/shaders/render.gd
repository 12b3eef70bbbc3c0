extends SceneTree
## Draws each shader in a folder to a file of RGBA bytes beside it, in a Godot without the add-on.
## godot --path tests/shaders --script res://render.gd -- FOLDER SIZE


func _initialize() -> void:
	var arguments := OS.get_cmdline_user_args()
	for file in DirAccess.get_files_at(arguments[0]):
		if file.ends_with(".gdshader"):
			await _render(arguments[0].path_join(file), int(arguments[1]))
	print("rendered by ", RenderingServer.get_current_rendering_method())
	quit()


func _render(path: String, size: int) -> void:
	var material := ShaderMaterial.new()
	material.shader = load(path)
	var viewport := SubViewport.new()
	viewport.size = Vector2i(size, size)
	viewport.transparent_bg = true
	viewport.use_hdr_2d = "hdr" in path.get_file()
	viewport.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	if material.shader.get_mode() == Shader.MODE_SPATIAL:
		_stage_in_3d(viewport, material)
	else:
		var rectangle := ColorRect.new()
		rectangle.size = viewport.size
		rectangle.material = material
		viewport.add_child(rectangle)
	root.add_child(viewport)
	await process_frame
	await RenderingServer.frame_post_draw
	var image := viewport.get_texture().get_image()
	if viewport.use_hdr_2d and RenderingServer.get_current_rendering_method() == "forward_plus":
		_encode_as_srgb(image)
	image.convert(Image.FORMAT_RGBA8)
	FileAccess.open(path + ".rgba", FileAccess.WRITE).store_buffer(image.get_data())
	viewport.queue_free()


## Under an even white light, a surface shows its albedo.
func _stage_in_3d(viewport: SubViewport, material: Material) -> void:
	var camera := Camera3D.new()
	camera.set_orthogonal(1.0, 0.5, 2.0)
	camera.position.z = 1.0
	camera.environment = Environment.new()
	camera.environment.ambient_light_source = Environment.AMBIENT_SOURCE_COLOR
	camera.environment.ambient_light_color = Color.WHITE
	camera.environment.reflected_light_source = Environment.REFLECTION_SOURCE_DISABLED
	var quad := MeshInstance3D.new()
	quad.mesh = QuadMesh.new()
	quad.material_override = material
	viewport.own_world_3d = true
	viewport.add_child(camera)
	viewport.add_child(quad)


func _encode_as_srgb(image: Image) -> void:
	for y in image.get_height():
		for x in image.get_width():
			image.set_pixel(x, y, image.get_pixel(x, y).linear_to_srgb())
