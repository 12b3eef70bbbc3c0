@tool
extends EditorContextMenuPlugin
## Bakes as one undo step and tells how it went. It is also the scene tree's menu item.

const Contents := preload("../bake/contents.gd")
const Look := preload("look.gd")
## Not preloaded, since it names its own class, which a project does not know until its first scan.
const BAKE: String = "res://addons/evoforge/bake/bake.gd"
const MOST_PROBLEMS_SHOWN: int = 12


func _popup_menu(_paths: PackedStringArray) -> void:
	if EditorInterface.get_selection().get_selected_nodes().any(_has_content):
		var bake: Callable = func(_nodes: Variant) -> void: run(false)
		add_context_menu_item("Bake Evoforge Content", bake, Look.icon(&"Bake"))


func run(is_whole_scene: bool) -> void:
	var root: Node = EditorInterface.get_edited_scene_root()
	var selection: EditorSelection = EditorInterface.get_selection()
	var targets: Array[Node] = selection.get_selected_nodes()
	if is_whole_scene:
		targets.assign([root] if root else [])
	# The inspector must let go of a node before that leaves the scene.
	selection.clear()
	EditorInterface.inspect_object(null)
	var bake: RefCounted = load(BAKE).run(targets)
	if bake.has_changes():
		var undo: EditorUndoRedoManager = EditorInterface.get_editor_undo_redo()
		undo.create_action("Bake", UndoRedo.MERGE_DISABLE, bake.nodes[0])
		undo.add_do_method(bake, &"redo")
		undo.add_do_method(self, &"_select", bake.nodes)
		undo.add_undo_method(bake, &"undo")
		undo.add_undo_method(self, &"_select", targets)
		undo.commit_action()
	else:
		_select(targets)
	_report(bake)


func _select(nodes: Array[Node]) -> void:
	EditorInterface.get_selection().clear()
	for node: Node in nodes:
		EditorInterface.get_selection().add_node(node)


func _report(bake: RefCounted) -> void:
	if bake.problems.is_empty():
		var outcome: String = "Baked." if bake.has_changes() else "There is nothing to bake here."
		EditorInterface.get_editor_toaster().push_toast(outcome)
		return
	var lines: PackedStringArray = bake.problems.slice(0, MOST_PROBLEMS_SHOWN)
	if bake.problems.size() > lines.size():
		lines.append("%d more are in the Output panel." % (bake.problems.size() - lines.size()))
		print("\n".join(bake.problems))
	var dialog: AcceptDialog = AcceptDialog.new()
	dialog.name = "BakeReport"
	dialog.title = "Baked in Part" if bake.has_changes() else "Nothing Was Baked"
	dialog.dialog_text = "These need your attention:\n\n•  " + "\n•  ".join(lines)
	dialog.dialog_autowrap = true
	dialog.get_label().custom_minimum_size.x = Look.pixels(640)
	dialog.confirmed.connect(dialog.queue_free)
	dialog.canceled.connect(dialog.queue_free)
	EditorInterface.popup_dialog_centered(dialog)


func _has_content(top: Node) -> bool:
	for node: Node in [top] + top.find_children("*"):
		if Contents.is_ours(node.get_class()):
			return true
		if Contents.find(Contents.values(node)).any(Contents.is_live):
			return true
	return false
