extends Node
## Runs every test that needs no editor. It is the main scene, so an exported game runs them too.

const Runner := preload("res://support/runner.gd")


func _ready() -> void:
	await get_tree().process_frame
	var scripts := []
	for file in ResourceLoader.list_directory("res://cases"):
		if file.ends_with(".gd") and _is_needed(file):
			scripts.append(load("res://cases".path_join(file)))
	get_tree().quit(await Runner.run(scripts, self))


## A job's process starts sooner with only the job's script.
func _is_needed(file: String) -> bool:
	var arguments := OS.get_cmdline_user_args()
	return "--job" not in arguments or "--from=" + file in arguments
