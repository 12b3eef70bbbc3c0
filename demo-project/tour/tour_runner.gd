extends Node
## With `-- --tour FOLDER [SCENE]`, plays every tour, or one, and saves screenshots in the folder.

const TOURS: Array[String] = [
	"res://menu/menu_tour.gd",
	"res://forge/forge_tour.gd",
	"res://garden/garden_tour.gd",
	"res://balcony/balcony_tour.gd",
	"res://street/street_tour.gd",
	"res://bench/bench_tour.gd",
	"res://arcade/arcade_tour.gd",
	"res://sandbox/sandbox_tour.gd"
]


func _ready() -> void:
	var arguments: PackedStringArray = OS.get_cmdline_user_args()
	var index: int = arguments.find("--tour")
	if index < 0:
		return
	if index + 1 == arguments.size():
		push_error("--tour needs a folder for its screenshots")
		get_tree().quit(2)
		return
	# No tour may touch the player's own save.
	BalconySave.path = "user://balcony-tour-%d.json" % OS.get_process_id()
	LocalMarket.is_wanted = false
	LocalMarket.url = ""
	# A software renderer takes a second for a frame, so it draws only the screenshots.
	if "llvmpipe" in RenderingServer.get_video_adapter_name():
		RenderingServer.render_loop_enabled = false
	await get_tree().process_frame
	var has_failed: bool = false
	for path: String in TOURS:
		if index + 2 < arguments.size() and path.get_file() != arguments[index + 2] + "_tour.gd":
			continue
		var tour: Tour = load(path).new()
		tour.folder = arguments[index + 1]
		add_child(tour)
		await tour.play()
		has_failed = has_failed or tour.has_failed
		tour.queue_free()
	get_tree().unload_current_scene()
	DirAccess.remove_absolute(BalconySave.path)
	print("tour failed" if has_failed else "tour passed")
	get_tree().quit(1 if has_failed else 0)
