@tool
extends RefCounted
## Calls each `test_` function of each script on a fresh node, and prints the summary.


## Returns the exit status.
static func run(scripts: Array, parent: Node) -> int:
	var passed := 0
	var failed := 0
	for script in scripts:
		if not script.can_instantiate():
			failed += 1
		for method in script.get_script_method_list():
			if not _is_wanted(method.name):
				continue
			var case = script.new()
			parent.add_child(case)
			await case.call(method.name)
			var failures = case.finish()
			print("FAILED " if failures else "ok     ", method.name)
			for failure in failures:
				print("    ", failure)
			failed += 1 if failures else 0
			passed += 0 if failures else 1
			case.queue_free()
			await parent.get_tree().process_frame
	print("%d passed, %d failed" % [passed, failed])
	return 1 if failed else 0


static func _is_wanted(method: String) -> bool:
	# The headless renderer never replaces a texture's pixels, and is not thread-safe:
	# https://github.com/godotengine/godot/pull/121958
	if "windowed" in method and DisplayServer.get_name() == "headless":
		return false
	for argument in OS.get_cmdline_user_args():
		if not argument.begins_with("--") and argument not in method:
			return false
	return method.begins_with("job_" if "--job" in OS.get_cmdline_user_args() else "test_")
