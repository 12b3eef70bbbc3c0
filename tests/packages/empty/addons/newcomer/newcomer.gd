@tool
extends EditorPlugin
## With `-- SCREENSHOT [ZIP]`, makes a first scene with the add-on, after installing the zip if one
## is given. It names none of the add-on's classes, which may not exist yet.

const PATIENCE_MSEC: int = 120000

var _arguments: PackedStringArray = OS.get_cmdline_user_args()
var _has_failed: bool = false


func _ready() -> void:
	await _settle()
	if _arguments.size() == 1:
		_try()
		return
	# Loading an extension reloads all scripts, which would cancel an `await`.
	var timer: Timer = Timer.new()
	timer.one_shot = true
	timer.timeout.connect(_try)
	add_child(timer)
	GDExtensionManager.extension_loaded.connect(timer.start.bind(5.0).unbind(1))
	_install(_arguments[1])


func _try() -> void:
	await _settle()
	await _until(_has_dock, "the Breed dock is there")
	await _until(_has_script_class, "Create Node lists the classes that are in GDScript")
	if not _has_failed:
		await _make_scene()
	RenderingServer.force_draw()
	get_viewport().get_texture().get_image().save_png(_arguments[0])
	print("the add-on fails" if _has_failed else "the add-on works")
	get_tree().quit()


# As the editor's own installer does.
func _install(path: String) -> void:
	var zip: ZIPReader = ZIPReader.new()
	zip.open(path)
	for file: String in zip.get_files():
		DirAccess.make_dir_recursive_absolute("res://" + file.get_base_dir())
		FileAccess.open("res://" + file, FileAccess.WRITE).store_buffer(zip.read_file(file))
	EditorInterface.get_resource_filesystem().scan_sources()


func _make_scene() -> void:
	var scene: PackedScene = PackedScene.new()
	var root: Node3D = Node3D.new()
	root.name = "First"
	scene.pack(root)
	root.free()
	ResourceSaver.save(scene, "res://first.tscn")
	EditorInterface.open_scene_from_path("res://first.tscn")
	await _settle()
	var artefact: Node3D = ClassDB.instantiate("EvoArtefact3D")
	EditorInterface.get_edited_scene_root().add_child(artefact, true)
	artefact.owner = artefact.get_parent()
	EditorInterface.edit_node(artefact)
	await _until(_shows_mesh.bind(artefact), "a new artefact shows itself")
	await _settle()
	EditorInterface.save_scene()
	artefact.genome.save("res://first.evo")
	await _until(func() -> bool: return load("res://first.evo") != null, "a .evo file loads")
	await _settle()


func _has_dock() -> bool:
	return EditorInterface.get_base_control().find_child("Breed", true, false) != null


func _has_script_class() -> bool:
	return "EvoBreederPanel" in str(ProjectSettings.get_global_class_list())


func _shows_mesh(node: Node) -> bool:
	var mesh: Mesh = node.mesh if node is MeshInstance3D else null
	return (mesh and mesh.get_faces().size() > 0) or node.get_children(true).any(_shows_mesh)


func _settle() -> void:
	var files: EditorFileSystem = EditorInterface.get_resource_filesystem()
	for pause: int in 3:
		await get_tree().create_timer(1.0).timeout
		await _until(func() -> bool: return not files.is_scanning(), "the scan ends")


func _until(holds: Callable, claim: String) -> void:
	var deadline: int = Time.get_ticks_msec() + PATIENCE_MSEC
	while not holds.call() and Time.get_ticks_msec() < deadline:
		await get_tree().create_timer(0.2).timeout
	if not holds.call():
		_has_failed = true
		push_error("It is not so that " + claim)
	# Saving runs the main loop, which must not happen inside a timer's signal.
	await get_tree().process_frame
