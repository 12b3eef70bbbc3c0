extends RefCounted
## Turns a GLB file into one mesh of unit size.

## A material of this name shines by itself.
const GLOW: String = "glow"


static func read(bytes: PackedByteArray) -> ArrayMesh:
	var state: GLTFState = GLTFState.new()
	state.set_handle_binary_image(GLTFState.HANDLE_BINARY_EMBED_AS_UNCOMPRESSED)
	var tools: Dictionary[Material, SurfaceTool] = {}
	if not bytes.is_empty() and GLTFDocument.new().append_from_buffer(bytes, "", state) == OK:
		tools = _gather(state)
	if tools.is_empty():
		var ball: SurfaceTool = SurfaceTool.new()
		ball.create_from(SphereMesh.new(), 0)
		tools[null] = ball
	var box: AABB = tools.values()[0].get_aabb()
	for tool: SurfaceTool in tools.values():
		box = box.merge(tool.get_aabb())
	var factor: float = 1.0 / maxf(box.get_longest_axis_size(), 1e-6)
	var foot: Vector3 = box.get_center() - Vector3.UP * box.size.y / 2.0
	var stand: Transform3D = Transform3D.IDENTITY.translated(-foot).scaled(Vector3.ONE * factor)
	var mesh: ArrayMesh = ArrayMesh.new()
	for original: Material in tools.keys().slice(0, RenderingServer.MAX_MESH_SURFACES):
		_add_surface(mesh, tools[original].commit_to_arrays(), stand, original)
	return mesh


## The triangles of every node, by their material.
static func _gather(state: GLTFState) -> Dictionary[Material, SurfaceTool]:
	var tools: Dictionary[Material, SurfaceTool] = {}
	var nodes: Array[GLTFNode] = state.get_nodes()
	var meshes: Array[GLTFMesh] = state.get_meshes()
	for node: GLTFNode in nodes:
		if node.mesh < 0 or node.mesh >= meshes.size():
			continue
		var mesh: ArrayMesh = meshes[node.mesh].mesh.get_mesh()
		for surface: int in mesh.get_surface_count():
			if mesh.surface_get_primitive_type(surface) != Mesh.PRIMITIVE_TRIANGLES:
				continue
			var material: Material = mesh.surface_get_material(surface)
			if material not in tools:
				tools[material] = SurfaceTool.new()
			tools[material].append_from(mesh, surface, _place(node, nodes))
	return tools


static func _place(node: GLTFNode, nodes: Array[GLTFNode]) -> Transform3D:
	var place: Transform3D = node.xform
	# The count bounds a file whose parents run in a circle.
	for _step: int in nodes.size():
		if node.parent < 0:
			break
		node = nodes[node.parent]
		place = node.xform * place
	return place


static func _add_surface(
	mesh: ArrayMesh, arrays: Array, stand: Transform3D, original: BaseMaterial3D
) -> void:
	arrays[Mesh.ARRAY_VERTEX] = stand * (arrays[Mesh.ARRAY_VERTEX] as PackedVector3Array)
	for unused: int in [Mesh.ARRAY_BONES, Mesh.ARRAY_WEIGHTS, Mesh.ARRAY_TANGENT]:
		arrays[unused] = null
	for custom: int in range(Mesh.ARRAY_CUSTOM0, Mesh.ARRAY_CUSTOM3 + 1):
		arrays[custom] = null
	# The file's colours are linear, which the Compatibility renderer would show too dark.
	var colors: PackedColorArray = []
	colors.resize(arrays[Mesh.ARRAY_VERTEX].size())
	colors.fill(Color.WHITE)
	if arrays[Mesh.ARRAY_COLOR] != null:
		var linear: PackedColorArray = arrays[Mesh.ARRAY_COLOR]
		for vertex: int in linear.size():
			colors[vertex] = linear[vertex].linear_to_srgb()
	arrays[Mesh.ARRAY_COLOR] = colors
	mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays)
	var material: StandardMaterial3D = _material(original)
	if material.resource_name == GLOW:
		material.set_meta(GLOW, colors[colors.size() >> 1] * material.albedo_color)
	mesh.surface_set_material(mesh.get_surface_count() - 1, material)


## Only the colour is kept: metal would be black under a sky that nothing reflects.
static func _material(original: BaseMaterial3D) -> StandardMaterial3D:
	var material: StandardMaterial3D = StandardMaterial3D.new()
	material.vertex_color_use_as_albedo = true
	material.vertex_color_is_srgb = true
	material.roughness = 0.6
	if original == null:
		return material
	material.resource_name = original.resource_name
	material.albedo_color = original.albedo_color
	if original.resource_name == GLOW:
		material.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
	var image: Image = original.albedo_texture.get_image() if original.albedo_texture else null
	if image:
		image.generate_mipmaps()
		material.albedo_texture = ImageTexture.create_from_image(image)
	return material
