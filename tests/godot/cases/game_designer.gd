extends "res://support/game_case.gd"

const THEMES := ["lonely lighthouse", "winter", "haunted graveyard", "Robots in SPACE!", "volcano"]


func test_games_of_five_themes_are_designed_and_replayed_to_the_last_exit():
	var player := new_player("")
	player.speed = 2000
	var won := []
	player.level_won.connect(won.append)
	player.died.connect(check.bind(false, "the simulated player lives"))
	var titles := {}
	# An exported game has the same rules, so one theme shows that it has the files too.
	for theme in THEMES.slice(-1) if OS.has_feature("template") else THEMES:
		var designer := new_designer(theme)
		check(FileAccess.file_exists(designer.lexicon_file), "the lexicon is there")
		if theme == THEMES[-1]:
			player.game = await shared_game()
		elif designer.start():
			player.game = await designer.finished
		same(player.state, State.TITLE, "the screen for " + theme)
		same(text_of(player, "Heading"), player.game.get_title(), "the title on it")
		check(not titles.has(player.game.get_title()), theme + " has a title of its own")
		titles[player.game.get_title()] = true
		won.clear()
		check(player.replay(), "the replay starts")
		await until(func(): return player.state == State.ENDED, theme + " is won")
		await frames(1)
		same(won, [0, 1], "the levels that were won")
		same(player.get_score(), _simulated_score(player.game), "the score")
	await dismiss(player)


func test_a_design_reports_its_progress_and_saves_the_same_game_for_the_same_seed():
	var designer := new_designer("volcano")
	designer.folder = scratch("saved")
	var steps := []
	designer.progressed.connect(func(share, activity, map): steps.append([share, activity, map]))
	check(designer.start() and designer.is_running(), "it starts")
	refused("a design is running", designer.start)
	var game: EvoGame = await designer.finished
	check(game == designer.get_game() and not designer.is_running(), "it keeps the game")
	check(steps[0][0] < 0.5 and steps[-1][0] == 1.0, "progress runs up to 1")
	check("Evolving" in steps[0][1], "it says what it does: " + steps[0][1])
	check(steps[0][2].get_data() != steps[-1][2].get_data(), "the map changes")
	same(designer.get_reading().title, game.get_title(), "the title that it read")
	var saved := EvoGame.load(designer.folder)
	var plan := saved.get_plan()
	same(plan, (await shared_game()).get_plan(), "the plan")
	same(sha256(saved.get_file(plan.music)), sha256(game.get_file(plan.music)), "the music")
	refused("no file", saved.get_file.bind("../secret"))
	refused("no level 2", saved.play.bind(2))


func test_a_design_that_fails_says_why():
	write("mine.txt", "mine".to_utf8_buffer())
	for row in [
		[{theme = "  "}, "theme"],
		[{folder = scratch("")}, "mine.txt"],
		[{media_folder = scratch("nowhere")}, "nowhere"],
		[{lexicon_file = scratch("mine.txt")}, "lexicon"],
	]:
		var designer := new_designer("volcano")
		var messages := []
		designer.failed.connect(messages.append)
		for property in row[0]:
			designer.set(property, row[0][property])
		print("EXPECT ERROR: ", row[1])
		designer.start()
		same(await designer.finished, null, "the game")
		check(messages.size() == 1 and row[1] in messages[0], "%s in %s" % [row[1], messages])
	var outside := EvoGameDesigner.new()
	refused("to the tree", outside.start)
	refused("levels", func(): outside.levels = 99)
	same(outside.levels, 4, "a setting after a refusal")
	outside.free()


func test_a_designer_works_without_its_lexicon():
	var designer := new_designer("volcano")
	designer.lexicon_file = scratch("left-out.bin")
	designer.least_seconds = 60
	designer.start()
	await designer.progressed
	same(designer.get_reading().word, "volcano", "the theme's word")


func test_a_designers_handlers_may_cancel_and_restart_it():
	var designer := new_designer("winter")
	designer.least_seconds = 60
	var endings := []
	var restart := func(game):
		endings.append(game)
		designer.theme = ["reef", ""][endings.size() - 1] if endings.size() < 3 else "cave"
		if endings.size() < 3:
			designer.start()
	var cancel := func(_share, _activity, _map):
		endings.append_array([] if designer.get_reading() else ["no reading"])
		designer.cancel()
	designer.finished.connect(restart)
	designer.progressed.connect(cancel)
	designer.failed.connect(func(_message): designer.cancel())
	print("EXPECT ERROR: theme")
	designer.start()
	await until(func(): return endings.size() >= 3, "three designs end")
	same(endings, [null, null, null], "two that were cancelled and one that failed")
	check(not designer.is_running(), "none is left running")


func test_a_designer_may_be_freed_or_left_running_at_the_end():
	var designer := new_designer("winter")
	designer.start()
	designer.free()
	var scene = add(Node.new())
	designer = new_designer("winter")
	designer.reparent(scene)
	designer.progressed.connect(scene.free.unbind(3))
	print("EXPECT ERROR: while a signal is being emitted")
	designer.start()
	var id: int = scene.get_instance_id()
	await until(func(): return not is_instance_id_valid(id), "a handler frees it")
	# This one is still at work when Godot quits.
	designer = new_designer("winter")
	designer.least_seconds = 600
	designer.reparent(get_tree().root)
	check(designer.start(), "the last one starts")


func _simulated_score(game: EvoGame) -> int:
	var score := 0
	for level in game.get_level_count():
		var play := game.play(level)
		for direction in game.get_solution(level):
			play.tick(direction)
		score += play.get_score()
	return score
