extends Tour

var _arcade: Arcade


func play() -> void:
	_arcade = await open("res://arcade/arcade.tscn", 3)
	await press(_arcade.get_node("%Suggestions/winter"))
	expect(_arcade.designer.is_running(), "a suggestion starts a design")
	_arcade.designer.least_seconds = 0.0
	_arcade.designer.set(&"levels", 2)
	var field: LineEdit = _arcade.get_node("%Theme")
	field.clear()
	await press(field)
	await type("lonely lighthouse")
	await tap(KEY_ENTER)
	await until(func() -> bool: return not _arcade.designer.is_running(), "the design ends")
	var game: EvoGame = _arcade.designer.get_game()
	expect(game.get_plan().theme == "lonely lighthouse", "a typed theme takes its place")
	expect(_arcade.get_node("%Title").text == game.get_title(), "the title is shown")
	await screenshot("arcade-1-designed")
	await press(_arcade.get_node("%Play"))
	await _play(_arcade.player)
	expect(_arcade.player == null, "Quit leads back to the drawing board")


func _play(player: EvoGamePlayer) -> void:
	await press(player.find_child("Watch", true, false))
	await until(func() -> bool: return player.get_play().get_ticks() > 45, "the replay runs")
	await screenshot("arcade-2-playing")
	await tap(KEY_ESCAPE)
	expect(player.state == EvoGamePlayer.State.PAUSED, "Escape pauses")
	await press(player.find_child("Quit", true, false))
	await wait(0.3)
	# The sounds must have ended before Godot quits, even after one long frame.
	await wait(0.3)
