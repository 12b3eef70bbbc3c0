extends SceneTree
## `cargo xtask stored` runs this to write Godot's part of a new release's folder.

const Runner := preload("res://support/runner.gd")


func _initialize() -> void:
	await process_frame
	quit(await Runner.run([load("res://stored/writer.gd")], root))
