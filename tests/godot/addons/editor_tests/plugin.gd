@tool
extends EditorPlugin

const CASES := ["cases", "dock", "inspector", "bake", "pointer"]


func _ready() -> void:
	if "--editor-tests" not in OS.get_cmdline_user_args():
		return
	await get_tree().process_frame
	while EditorInterface.get_resource_filesystem().is_scanning():
		await get_tree().process_frame
	await get_tree().create_timer(1.0).timeout
	# Software rendering is slow.
	get_window().size = Vector2i(1280, 800)
	EditorInterface.set_main_screen_editor("2D")
	var cases := CASES.map(func(title): return load("res://addons/editor_tests/%s.gd" % title))
	cases += [load("res://support/help_cases.gd"), load("res://support/warning_cases.gd")]
	get_tree().quit(await load("res://support/runner.gd").run(cases, self))
