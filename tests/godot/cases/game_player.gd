extends "res://support/game_case.gd"


func test_a_game_is_played_with_keys_from_its_title_to_its_ending():
	var player := new_player(await edited_game("corridor", corridor))
	player.speed = 4
	var heard := []
	player.happened.connect(func(event): heard.append(event.kind))
	player.finished.connect(heard.append)
	await frames()
	await _tap(KEY_ENTER)
	same(player.state, State.PLAYING, "the state after Enter")
	same(text_of(player, "Hint"), "[b]100%s[/b] {0}", "a stranger's hint")
	same(text_of(player, "Keys").right(1), "1", "the keys to find")
	same(player.get_play().get_ticks(), 0, "ticks before the first step")
	_key(KEY_D, true)
	await until(func(): return player.get_score() == 10, "D walks east to the prize")
	_key(KEY_D, false)
	await _tap(KEY_ESCAPE)
	var ticks := player.get_play().get_ticks()
	await frames(10)
	same([player.state, player.get_play().get_ticks()], [State.PAUSED, ticks], "a pause")
	await _tap(KEY_ESCAPE)
	_key(KEY_RIGHT, true)
	await until(func(): return player.state == State.ENDED, "the arrow walks to the exit")
	_key(KEY_RIGHT, false)
	await frames()
	same(heard, ["collected", "fired", "fired", "exit_opened", 10], "what happened")
	check("10 points" in text_of(player, "Words"), "the ending has the score")
	await dismiss(player)


func test_a_game_begins_its_level_again_after_a_death_by_gamepad():
	var player := new_player(await edited_game("deadly", corridor.bind([6, 1])))
	player.speed = 8
	var heard := []
	player.level_started.connect(func(level): heard.append("level %d" % level))
	player.died.connect(func(): heard.append("died with %d" % player.get_score()))
	player.died.connect(_stick.bind(0.0))
	await frames()
	for is_down in [true, false]:
		var press := InputEventJoypadButton.new()
		press.button_index = JOY_BUTTON_A
		press.pressed = is_down
		Input.parse_input_event(press)
	_stick(1.0)
	await until(func(): return heard.size() == 3, "it tries again by itself")
	same(heard, ["level 0", "died with 10", "level 0"], "what happened")
	same(player.get_play().get_player_position(), Vector2(0.5, 1.5), "where the new try begins")
	same([player.get_score(), player.get_play().get_keys_needed()], [0, 1], "score and keys")
	await dismiss(player)


func test_a_game_loops_its_music_and_its_zones_sound():
	var player := new_player("")
	player.game = await shared_game()
	await frames()
	var voices := voices_of(player).filter(func(it): return it.playing)
	same(voices.size(), 2, "sounds on the title screen")
	for voice in voices:
		var wave: AudioStreamWAV = voice.stream
		check(wave.loop_mode == wave.LOOP_FORWARD and wave.loop_end > wave.mix_rate, "it loops")
	# An exported game cannot reach the designer's fixtures.
	for file in [] if OS.has_feature("template") else ["tone.ogg", "tone.mp3"]:
		var folder := await edited_game("tuned" + file, func(plan): plan.music = file)
		var source := ProjectSettings.globalize_path("res://") + "../../designer/tests/fixtures/"
		write(folder.get_file().path_join(file), FileAccess.get_file_as_bytes(source + file))
		player.folder = folder
		await frames()
		check(voices_of(player)[0].playing and voices_of(player)[0].stream.loop, file + " loops")
	await dismiss(player)


func test_a_damaged_game_gets_its_error_on_the_screen_and_in_a_signal():
	var cut := await edited_game("cut", corridor)
	write("cut/game.json", '{"format": 1, "title": "[b]'.to_utf8_buffer())
	var hollow := await edited_game("hollow", corridor)
	var font: String = (await shared_game()).get_plan().font
	write("hollow/" + font, "no font".to_utf8_buffer())
	var player := new_player("")
	same(player.state, State.EMPTY, "the state with no folder")
	check("Set folder" in text_of(player, "Words"), "it says what to do")
	for row in [
		[scratch("nowhere"), "it has no game.json"],
		[cut, "truncated"],
		[hollow, font],
		[await edited_game("lost", func(plan): plan.music = "gone.wav"), "gone.wav is missing"],
		[await edited_game("nosy", func(plan): plan.music = "../a.wav"), "not the name of a file"],
		[await edited_game("adrift", func(plan): plan.levels[0].exit = [999, 0]), "not on ground"],
	]:
		print("EXPECT ERROR: ", row[1])
		player.folder = row[0]
		var message: String = await player.failed
		check(row[1] in message, "%s in %s" % [row[1], message])
		same([player.state, text_of(player, "Words")], [State.EMPTY, message], "the screen")
	print("EXPECT ERROR: give it a game")
	check(not player.start(), "it cannot start")
	player.folder = ProjectSettings.globalize_path(await edited_game("whole", corridor))
	same(player.state, State.TITLE, "the state with a whole game at an absolute path")
	check(not refused("no level 1", player.start.bind(1)), "it cannot start past the last level")
	await dismiss(player)


func test_a_game_players_handlers_may_change_its_game_or_free_it():
	var player := new_player(await edited_game("corridor", corridor))
	player.speed = 20
	player.score_changed.connect(func(_score): player.game = null, CONNECT_ONE_SHOT)
	player.replay()
	await until(func(): return player.state == State.EMPTY, "a handler takes the game away")
	player.folder = player.folder
	player.replay()
	await player.level_won
	await dismiss(player)


func _key(key: Key, is_down: bool) -> void:
	var event := InputEventKey.new()
	event.keycode = key
	event.physical_keycode = key
	event.pressed = is_down
	Input.parse_input_event(event)


func _tap(key: Key) -> void:
	for is_down in [true, false]:
		_key(key, is_down)
		await frames(2)


func _stick(right: float) -> void:
	var event := InputEventJoypadMotion.new()
	event.axis = JOY_AXIS_LEFT_X
	event.axis_value = right
	Input.parse_input_event(event)
