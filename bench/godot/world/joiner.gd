extends SceneTree
## Joins a world, waits for all of it, walks on, and prints what that cost: -- PORT

## Longer than the world takes to look over all that is in view.
const CALM_FRAMES := 20
const WALK_SECONDS := 5.0
const WALK_SPEED := 6.0

var _world := EvoWorld3D.new()
var _figures := {frames = 0, frames_within = 0, frames_within_cpu = 0, worst_cpu_ms = 0.0}


func _initialize() -> void:
	Engine.max_fps = 60
	await process_frame
	_world.player = Node3D.new()
	root.add_child(_world.player)
	root.add_child(_world)
	var memory_before := _megabytes("VmRSS")
	var start := Time.get_ticks_usec()
	_world.join("127.0.0.1", int(OS.get_cmdline_user_args()[0]))
	while not _world.is_playable():
		await _count_frame()
	_figures.playable_seconds = (Time.get_ticks_usec() - start) / 1e6
	while _world.get_progress() < 1:
		await _count_frame()
	var arrived := _world.get_performance()
	_figures.bytes_per_object = float(arrived.bytes_received) / arrived.objects
	_figures.players = _world.get_players().size()
	# The crowd keeps planting, so something is always about to grow.
	var calm_frames := 0
	while calm_frames < CALM_FRAMES:
		if calm_frames == 0:
			_figures.total_seconds = (Time.get_ticks_usec() - start) / 1e6
		await _count_frame()
		calm_frames = calm_frames + 1 if _world.get_performance().growing <= 16 else 0
	while _world.player.position.x < WALK_SECONDS * WALK_SPEED:
		_world.player.position.x += WALK_SPEED * root.get_process_delta_time()
		await _count_frame()
	_figures.megabytes = _megabytes("VmHWM") - memory_before
	_figures.drawn = _world.get_performance().drawn
	for figure: String in _figures:
		print("figure %s %f" % [figure, _figures[figure]])
	print("measured")
	quit()


func _count_frame() -> void:
	await process_frame
	var spent := _world.get_performance()
	_figures.frames += 1
	_figures.frames_within += int(spent.frame_ms <= _world.frame_milliseconds)
	_figures.frames_within_cpu += int(spent.frame_cpu_ms <= _world.frame_milliseconds)
	_figures.worst_cpu_ms = maxf(_figures.worst_cpu_ms, spent.frame_cpu_ms)


## The process's memory as Linux counts it, since Godot's own count leaves out the add-on's.
func _megabytes(field: String) -> float:
	var status := FileAccess.open("/proc/self/status", FileAccess.READ)
	while status and not status.eof_reached():
		var line := status.get_line()
		if line.begins_with(field):
			return line.to_int() / 1024.0
	return NAN
