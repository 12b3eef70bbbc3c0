extends SceneTree
## Runs the manual's GDScript. `cargo xtask test manual` writes that into EVOFORGE_MANUAL.

const Runner := preload("res://support/runner.gd")


func _initialize() -> void:
	await process_frame
	quit(await Runner.run([load("res://manual/examples.gd")], root))
