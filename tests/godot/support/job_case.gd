extends "res://support/world_case.gd"
## The base of tests that need a process of their own. That runs a `job_` function as a test.

## Whatever Godot or Rust logs when something is wrong.
const COMPLAINT := "ERROR|WARNING|panic|[Ll]eak|FAILED|^    [^ ]"
## The add-on's answer to a call that it cannot carry out.
const REFUSAL := "(ERROR|WARNING): Evoforge: |^EXPECT ERROR"
## Some release templates log this by themselves: https://github.com/godotengine/godot/issues/94868
const CONTAINER_BUG := "nonexistent connection .*'(size_flags|visibility)_changed', callable: ''"


## The job must pass, end cleanly, and log nothing worse than refusals.
## `sh` runs `set_up` first, if there is one.
func run_job(job: Callable, set_up := "") -> void:
	var command := [OS.get_executable_path(), "--headless"]
	if not OS.has_feature("template"):
		command += ["--path", ProjectSettings.globalize_path("res://")]
	command += ["--", "--job", "--from=" + get_script().resource_path.get_file(), job.get_method()]
	if set_up:
		var words := command.map(func(word): return "'%s'" % word.replace("'", "'\\''"))
		command = ["sh", "-c", "%s; exec %s" % [set_up, " ".join(words)]]
	var output := []
	same(OS.execute(command[0], command.slice(1), output, true), 0, "the job's exit status")
	var complaint := RegEx.create_from_string(COMPLAINT)
	var forgiven := RegEx.create_from_string(REFUSAL + "|" + CONTAINER_BUG)
	var lines: PackedStringArray = output[0].replace("\r", "").split("\n")
	for line in lines:
		check(not complaint.search(line) or forgiven.search(line), "the job logged " + line)
	check("1 passed, 0 failed" in lines, "the job passed")


func frames(count: int) -> void:
	for frame in count:
		await get_tree().process_frame
