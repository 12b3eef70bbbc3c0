@tool
extends RefCounted
## A picture of the 3D view. It is compressed on another thread, which takes several frames.

const WholeFile := preload("../whole_file.gd")

var path: String

var _task: int
var _error: Error = OK


func _init(viewport: Viewport, folder: String) -> void:
	var layers: int = viewport.canvas_cull_mask
	viewport.canvas_cull_mask = 0
	RenderingServer.force_draw(false)
	var image: Image = viewport.get_texture().get_image()
	viewport.canvas_cull_mask = layers
	var time: String = Time.get_datetime_string_from_system().replace(":", "-")
	path = folder.path_join("%s-%03d.png" % [time, Time.get_ticks_msec() % 1000])
	_task = WorkerThreadPool.add_task(_save.bind(image))


func is_done() -> bool:
	return WorkerThreadPool.is_task_completed(_task)


## Must be called once.
func finish() -> Error:
	WorkerThreadPool.wait_for_task_completion(_task)
	return _error


func _save(image: Image) -> void:
	_error = WholeFile.write(path, image.save_png_to_buffer())
