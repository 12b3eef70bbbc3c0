extends SceneTree
## Times the add-on against the GDScript evaluator, by the method of the benchmark's timing.rs.
## The two user arguments are JSON files: the job to read, and the results to write.

const Evaluator := preload("res://evaluator.gd")
const FEWEST_ROUNDS := 3
const MESHES_PER_ROUND := 20


func _initialize() -> void:
	var files := OS.get_cmdline_user_args()
	var results := _race(JSON.parse_string(FileAccess.get_file_as_string(files[0])))
	FileAccess.open(files[1], FileAccess.WRITE).store_string(JSON.stringify(results))
	quit()


func _race(job: Dictionary) -> Dictionary:
	var resolution: int = job.resolution
	var evaluator := Evaluator.new(job.network)
	var layer_times := PackedFloat64Array()
	layer_times.resize(resolution)
	layer_times.fill(INF)
	var mesh_time := INF
	var values := PackedFloat32Array()
	var mesh: ArrayMesh
	var genome := EvoGenome.from_code(job.code)
	EvoGenome.set_cache_capacity(0)

	var end: float = _now() + job.seconds
	var rounds := 0
	while rounds < FEWEST_ROUNDS or _now() < end:
		rounds += 1
		values.clear()
		for layer in resolution:
			var start := _now()
			values.append_array(evaluator.evaluate_layer(layer, resolution))
			layer_times[layer] = minf(layer_times[layer], _now() - start)
		for _repeat in MESHES_PER_ROUND:
			var start := _now()
			mesh = genome.to_mesh()
			mesh_time = minf(mesh_time, _now() - start)

	var evaluator_time := 0.0
	for time in layer_times:
		evaluator_time += time
	var positions: Array[Array] = []
	for position: Vector3 in mesh.surface_get_arrays(0)[Mesh.ARRAY_VERTEX]:
		positions.append([position.x, position.y, position.z])
	return {
		"evaluator_seconds": evaluator_time,
		"values": values,
		"mesh_seconds": mesh_time,
		"positions": positions,
	}


func _now() -> float:
	return Time.get_ticks_usec() / 1e6
