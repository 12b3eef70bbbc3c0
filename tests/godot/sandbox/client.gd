extends SceneTree
## What the clients of the sandbox suite share.

const GROUND := 1.0

var world := EvoWorld3D.new()
var arguments := OS.get_cmdline_user_args()
var _answers := {}


func set_up(player_name: String) -> void:
	Engine.max_fps = 60
	await process_frame
	world.auto_start = false
	world.player_name = player_name
	world.profile = player_name
	world.confirmed.connect(func(request, id): _answers[request] = id)
	world.refused.connect(func(request, reason): _answers[request] = reason)
	root.add_child(world)


## The id that confirms a request, or the reason that refuses it.
func answer(request: int):
	while request not in _answers:
		await process_frame
	return _answers[request]


func near_seeds() -> Array:
	return Array(world.get_objects_near(Vector3.ZERO, 11)).filter(world.is_seed)


func pocket() -> Array:
	return world.get_inventory().get_genomes().map(func(genome): return genome.to_code())


func somewhere() -> Transform3D:
	var place := Vector3(randf_range(-5, 5), GROUND + randf() * 2, randf_range(-5, 5))
	return Transform3D(Basis(Vector3.UP, randf() * TAU).scaled(Vector3.ONE * 1.5), place)
