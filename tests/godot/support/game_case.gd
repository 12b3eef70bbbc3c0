# gdlint: disable=constant-name
extends "res://support/case.gd"
## Helpers for the tests of designed games.

const State := EvoGamePlayer.State
const PATIENCE_MSEC := 60_000
## Designing takes seconds, so the tests share one game, which the tree's root keeps.
const SHARED := &"shared_game"


func finish() -> Array:
	for child in DirAccess.get_directories_at(scratch("")):
		var folder := DirAccess.open(scratch(child))
		folder.include_hidden = true
		for file in folder.get_files():
			folder.remove(file)
		DirAccess.remove_absolute(scratch(child))
	return super()


## One that searches only briefly.
func new_designer(theme: String) -> EvoGameDesigner:
	var designer: EvoGameDesigner = add(EvoGameDesigner.new())
	designer.theme = theme
	designer.seed = 1
	designer.levels = 2
	designer.population = 20
	designer.generations = 20
	return designer


func shared_game() -> EvoGame:
	if not get_tree().root.has_meta(SHARED):
		var designer := new_designer("volcano")
		designer.start()
		get_tree().root.set_meta(SHARED, await designer.finished)
	return get_tree().root.get_meta(SHARED)


## A folder with the shared game, whose plan has been through `edit`.
func edited_game(folder: String, edit: Callable) -> String:
	var game := await shared_game()
	same(game.save(scratch(folder)), OK, "saving")
	var plan := game.get_plan()
	edit.call(plan)
	write(folder + "/game.json", JSON.stringify(plan).to_utf8_buffer())
	return scratch(folder)


## Gives the game one level: a corridor with a prize, and a killer in a side cell or in the way.
func corridor(plan: Dictionary, killer := [1, 0]) -> void:
	var still := {motion = "still", speed = 0}
	var level := {start = [0, 1], exit = [9, 1], zones = [[0]], solution = "E70"}
	level.hint = "[b]100%s[/b] {0}"
	level.grid = [[0, 1, 0, 0, 0, 0, 0, 0, 0, 0], [1, 1, 1, 1, 1, 1, 1, 1, 1, 1]]
	level.entity_types = [
		still.merged({rules = ["score", "key"], cells = [[3, 1]]}),
		still.merged({rules = ["kill"], cells = [killer]}),
	]
	plan.levels = [level]


func new_player(folder: String) -> EvoGamePlayer:
	var player := EvoGamePlayer.new()
	player.folder = folder
	return add(player)


## Godot lets go of a stopped sound only at its next mix, and would report it as a leak on exit.
func dismiss(player: Node) -> void:
	var sounds := voices_of(player).map(func(voice): return weakref(voice.stream))
	player.queue_free()
	await until(func(): return sounds.all(func(it): return not it.get_ref()), "its sounds end")


func voices_of(player: Node) -> Array:
	return player.find_children("", "AudioStreamPlayer", true, false)


func until(holds: Callable, claim: String) -> void:
	var deadline := Time.get_ticks_msec() + PATIENCE_MSEC
	while not holds.call() and Time.get_ticks_msec() < deadline:
		await get_tree().process_frame
	check(holds.call(), claim)


func frames(count := 3) -> void:
	for frame in count:
		await get_tree().process_frame


func text_of(player: EvoGamePlayer, label: String) -> String:
	return player.find_child(label, true, false).text
