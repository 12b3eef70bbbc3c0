@tool
extends "res://support/case.gd"
## Tests for the editor that find every class of the add-on by themselves.

const Classes := preload("res://support/classes.gd")

const MANIFEST := "res://addons/evoforge/evoforge.gdextension"
## Where the doc comments are, from the project's folder.
const SOURCES := "../../gdext-plugin"
const BOUNDING_HINTS := [PROPERTY_HINT_RANGE, PROPERTY_HINT_ENUM, PROPERTY_HINT_LAYERS_3D_PHYSICS]
## What really takes or gives values of several types.
const VARIANTS := [
	"EvoStyle.set_setting value",
	"EvoStyle.get_setting result",
	"EvoSeed3D.cross partner",
	"EvoFlowerPot2D.sow_seedling pot",
	"EvoFlowerPot2D.cross_pollinate pot",
	"EvoFlowerPot3D.sow_seedling pot",
	"EvoFlowerPot3D.cross_pollinate pot",
	# A typed array would refuse a literal such as [genome].
	"EvoLineage.prune keep",
]


func test_every_class_has_an_icon_of_its_own():
	var manifest := ConfigFile.new()
	manifest.load(MANIFEST)
	var owners := {}
	for type in Classes.all():
		var path: String = (
			Classes.scripts()[type].icon
			if type in Classes.scripts()
			else manifest.get_value("icons", type, "")
		)
		var drawing := FileAccess.get_file_as_string(path) if path else ""
		check(drawing and load(path).get_size() == Vector2(16, 16), type + " has a 16-pixel icon")
		var options := FileAccess.get_file_as_string(path + ".import")
		check("with_editor_theme=true" in options, type + "'s icon follows a light theme")
		same(owners.get_or_add(drawing, type), type, "the class with the icon of " + type)


func test_every_signature_is_typed():
	for type in Classes.all():
		var script: Script = (
			load(Classes.scripts()[type].path) if type in Classes.scripts() else null
		)
		var calls: Array = (
			script.get_script_method_list() + script.get_script_signal_list()
			if script
			else (
				ClassDB.class_get_method_list(type, true)
				+ ClassDB.class_get_signal_list(type, true)
			)
		)
		for method in calls.filter(func(it): return not it.name.begins_with("_")):
			var result: Dictionary = method.return.merged({name = "result"}, true)
			var is_void: bool = not result.type and not result.usage & PROPERTY_USAGE_NIL_IS_VARIANT
			for value in method.args + ([] if is_void else [result]):
				var what := "%s.%s %s" % [type, method.name, value.name]
				check(_is_typed(value) or what in VARIANTS, what + " has a type")


func test_every_property_is_typed_and_every_number_has_a_range():
	for type in Classes.all():
		for property in Classes.properties(type):
			var what := "%s.%s" % [type, property.name]
			check(_is_typed(property), what + " has a type")
			var usage: int = property.usage
			if usage & PROPERTY_USAGE_EDITOR and not usage & PROPERTY_USAGE_READ_ONLY:
				var is_number: bool = property.type in [TYPE_INT, TYPE_FLOAT]
				var is_bounded: bool = property.hint in BOUNDING_HINTS
				check(is_bounded or not is_number, what + " has a range")


func test_every_help_page_describes_everything_and_has_an_example():
	var examples := _examples(ProjectSettings.globalize_path("res://").path_join(SOURCES))
	for type in Classes.all().filter(func(it): return it not in Classes.scripts()):
		var page := await _help_page(type)
		var lines := page.split("\n", false)
		check("Class: " in page.left(20) and type in page.left(60), type + " has a page")
		for index in lines.size():
			if "There is currently no description" in lines[index]:
				check(false, "%s describes %s" % [type, lines[index - 1]])
		for property in Classes.properties(type):
			check(page.count(property.name) > 1, "%s describes %s" % [type, property.name])
		var is_shown := func(code): return _squeezed(code) in _squeezed(page)
		check(examples.any(is_shown), type + " has an example")


## A headless editor makes no pages for scripts, so this reads the comments that they are made from.
func test_every_script_class_describes_everything_and_has_an_example():
	var public := RegEx.create_from_string(
		r"(?m)^(.*)\n(?:@\w+.* )?(?:static )?(?:func|var|const|signal|enum) ([a-zA-Z]\w*)"
	)
	for type in Classes.scripts():
		var source := FileAccess.get_file_as_string(Classes.scripts()[type].path)
		var head := source.get_slice("\n\n", 0)
		check("\n## " in head and "[codeblock]" in head, type + " has a description and an example")
		for found in public.search_all(source):
			# A preloaded script is an import, not a member.
			if "const %s := preload(" % found.strings[2] in source:
				continue
			check(
				found.get_string(1).begins_with("## "), "%s describes %s" % [type, found.strings[2]]
			)


func test_a_settings_help_is_the_cores_own():
	var page := await _help_page("EvoSeed3D")
	check("How far offspring stray from their parent. It takes a number from 0 to 1." in page, page)


func test_a_setting_that_has_help_is_still_set_and_saved():
	var style := EvoStyle.new()
	style.surface = "blocky"
	var root := new_scene()
	var breeder: EvoBreeder = add(EvoBreeder.new(), null, root)
	breeder.breeding_strength = 0.25
	add(EvoModel3D.new(), artefact(), root).style = style
	root = open_scene(save_scene(root, "settings.tscn"))
	same(root.get_child(0).breeding_strength, 0.25, "the breeding setting")
	same(root.get_child(1).style.get_setting("surface"), "blocky", "the style setting")


func test_every_example_compiles():
	var examples := _examples(ProjectSettings.globalize_path("res://").path_join(SOURCES))
	check(examples.size() >= Classes.all().size(), "there are as many examples as classes")
	for code in examples:
		var script := GDScript.new()
		if code.begins_with("extends "):
			script.source_code = code
		elif "\nfunc " in "\n" + code:
			script.source_code = "extends Node\n" + code
		else:
			script.source_code = "extends Node\nfunc example():\n" + code.indent("\t")
		same(script.reload(), OK, "compiling " + code)


func _is_typed(value: Dictionary) -> bool:
	return value.type != TYPE_NIL and (value.type != TYPE_ARRAY or value.hint_string != "")


## The text that F1 shows.
func _help_page(type: String) -> String:
	var editor := EditorInterface.get_script_editor()
	editor.goto_help("class_name:" + type)
	await get_tree().process_frame
	for page in editor.find_children(type, "EditorHelp", true, false):
		var label: RichTextLabel = page.find_children("", "RichTextLabel", false, false)[0]
		while not label.is_finished():
			await get_tree().process_frame
		return label.get_parsed_text()
	return ""


## The code blocks in the doc comments of Rust and GDScript.
func _examples(folder: String) -> Array:
	var block := RegEx.create_from_string(
		r"(?s)(?:/ ```gdscript|# \[codeblock])\n(.*?)(?:```|\[/code)"
	)
	var margin := RegEx.create_from_string(r"(?m)^[ \t]*(///|##) ?")
	var examples := []
	for file in DirAccess.get_files_at(folder):
		if file.get_extension() in ["rs", "gd"]:
			for found in block.search_all(FileAccess.get_file_as_string(folder.path_join(file))):
				examples.append(margin.sub(found.get_string(1), "", true).replace("    ", "\t"))
	for child in DirAccess.get_directories_at(folder):
		examples += _examples(folder.path_join(child))
	return examples


func _squeezed(text: String) -> String:
	return text.strip_escapes().replace(" ", "")
