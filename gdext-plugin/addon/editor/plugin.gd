@tool
extends EditorPlugin
## Puts Evoforge's tools in the editor. The extension starts it, so it needs no enabling.

const EvoBakeCommand := preload("bake_command.gd")
const BreederUndo := preload("breeder_undo.gd")
const EvoDock := preload("dock.gd")
const EvoGameExport := preload("game_export.gd")
const EvoInspector := preload("inspector.gd")
const EvoThumbnails := preload("thumbnails.gd")
const BAKE_SCENE: String = "Bake Evoforge Scene"

var _dock: EvoDock
var _bake: EvoBakeCommand
var _game_export: EvoGameExport
var _inspector: EvoInspector
var _thumbnails: EvoThumbnails


func _enter_tree() -> void:
	_bake = EvoBakeCommand.new()
	_dock = EvoDock.new()
	_dock.bake_wanted.connect(_bake.run)
	_inspector = EvoInspector.new()
	_inspector.breeding_wanted.connect(_dock.reveal)
	_thumbnails = EvoThumbnails.new()
	_game_export = EvoGameExport.new()
	add_export_plugin(_game_export)
	add_control_to_dock(DOCK_SLOT_RIGHT_UL, _dock)
	add_inspector_plugin(_inspector)
	add_context_menu_plugin(EditorContextMenuPlugin.CONTEXT_SLOT_SCENE_TREE, _bake)
	add_tool_menu_item(BAKE_SCENE, _bake.run.bind(true))
	add_undo_redo_inspector_hook_callback(_on_property_edited)
	EditorInterface.get_resource_previewer().add_preview_generator(_thumbnails)
	# A project's first scan finds the loader of .evo files only after it has passed them by.
	var knows_files: bool = "evo" in ResourceLoader.get_recognized_extensions_for_type("EvoGenome")
	if not knows_files and DisplayServer.get_name() != "headless":
		var files: EditorFileSystem = EditorInterface.get_resource_filesystem()
		files.sources_changed.connect(files.scan.unbind(1), CONNECT_ONE_SHOT | CONNECT_DEFERRED)


func _exit_tree() -> void:
	EditorInterface.get_resource_previewer().remove_preview_generator(_thumbnails)
	remove_undo_redo_inspector_hook_callback(_on_property_edited)
	remove_tool_menu_item(BAKE_SCENE)
	remove_context_menu_plugin(_bake)
	remove_inspector_plugin(_inspector)
	remove_control_from_docks(_dock)
	remove_export_plugin(_game_export)
	_dock.free()


func _on_property_edited(undo: Object, object: Object, property: String, _value: Variant) -> void:
	BreederUndo.extend(undo, object, property)
