extends SceneTree
## Designs a small game into the folder that it is given, and then quits in the middle of another.


func _initialize() -> void:
	await process_frame
	var designer := EvoGameDesigner.new()
	root.add_child(designer)
	designer.theme = "sweet shop"
	designer.seed = 1
	designer.levels = 2
	designer.generations = 10
	designer.folder = OS.get_cmdline_user_args()[0]
	if designer.start() and await designer.finished:
		designer.generations = 500
		designer.start()
		await designer.progressed
		print("designed")
	quit()
