extends "res://support/job_case.gd"
## For each class, a short life in which it does its work and really emits each of its signals.

const Caller := preload("res://support/caller.gd")
const StandIn := preload("res://market/stand_in.gd")
const GameCase := preload("res://support/game_case.gd")
## Their work takes seconds, and their own cases free them and quit.
const SLOW := ["EvoGameDesigner", "EvoGamePlayer"]

var _games := []


class Scenario:
	var subject: Object
	## Each is called once a frame until it gives something other than false.
	var steps: Array
	## For `caller.gd`.
	var arguments: Dictionary

	func _init(of: Object, its_steps: Array, its_arguments := {}) -> void:
		subject = of
		steps = its_steps
		arguments = its_arguments

	func advance() -> void:
		var result = steps[0].call()
		if result is not bool or result:
			steps.pop_front()


static func quick_classes() -> Array:
	return Caller.classes().keys().filter(func(type): return type not in SLOW)


## Null for a class that has none. Its nodes become children of this one.
func scenario_of(type: String) -> Scenario:
	var maker := "_" + type.trim_prefix("Evo").to_snake_case()
	if not has_method(maker):
		return null
	var scenario: Scenario = call(maker)
	var usual := {EvoGenome = EvoGenome.random("sword", 1), EvoStyle = _small(), second = 1}
	scenario.arguments.merge(usual)
	return scenario


## The scenario of EvoGamePlayer needs this first.
func design_games() -> void:
	var case: GameCase = add(GameCase.new())
	for killer in [[1, 0], [5, 1]]:
		var folder := await case.edited_game("game%d" % _games.size(), case.corridor.bind(killer))
		_games.append(EvoGame.load(folder))
	same(case.finish(), [], "what went wrong in designing")


func clear() -> void:
	for child in get_children():
		child.free()


func _small() -> EvoStyle:
	return styled({size = 16, resolution = 8})


func _regrowing(subject: Object) -> Scenario:
	subject.style = _small()
	subject.genome = artefact(1)
	if subject is Node:
		add(subject)
	var steps := [subject.get_class, subject.set.bind("genome", artefact(2))]
	return Scenario.new(subject, steps + [subject.style.set.bind("size", 8)])


func _model_3d() -> Scenario:
	return _regrowing(EvoModel3D.new())


func _sprite_2d() -> Scenario:
	return _regrowing(EvoSprite2D.new())


func _mesh() -> Scenario:
	var scenario := _regrowing(EvoMesh.new())
	# A primitive mesh announces nothing until it has been used.
	scenario.subject.get_rid()
	return scenario


func _texture() -> Scenario:
	return _regrowing(EvoTexture.new())


func _artefact_3d() -> Scenario:
	return _planting(EvoArtefact3D.new())


func _seed_3d() -> Scenario:
	return _planting(EvoSeed3D.new())


func _planting(node: Node) -> Scenario:
	node.seed_count = 1
	var scenario := _regrowing(node)
	scenario.steps += [_click.bind(node, 0), node.plant]
	scenario.arguments = {partner = artefact(3), EvoGenome = artefact(3)}
	return scenario


## Stands for the physics server, which `scripting.gd` and `pots.gd` go through.
func _click(node: Node, shape: int) -> void:
	var event := InputEventMouseButton.new()
	event.button_index = MOUSE_BUTTON_LEFT
	event.pressed = true
	if node is Node3D:
		node.input_event.emit(null, event, Vector3.ZERO, Vector3.UP, shape)
	else:
		node.input_event.emit(null, event, shape)


func _style() -> Scenario:
	var style: EvoStyle = _sprite_2d().subject.style
	var arguments := {name = "size", value = 12, part = "blade"}
	return Scenario.new(style, [style.set_setting.bind("size", 8)], arguments)


func _lineage() -> Scenario:
	var lineage := EvoLineage.new()
	add(EvoFamilyTree.new()).lineage = lineage
	return Scenario.new(lineage, [lineage.add.bind(pattern())], {EvoLineage = lineage})


func _inventory() -> Scenario:
	var inventory: EvoInventory = add(EvoInventory.new())
	return Scenario.new(inventory, [inventory.add.bind(pattern()), inventory.take.bind(0)])


func _breeder() -> Scenario:
	var breeder := EvoBreeder.new()
	breeder.species = "sword"
	breeder.population_size = 3
	add(breeder)
	var steps := [breeder.get_class, breeder.set_picked.bind(0, true), breeder.breed]
	return Scenario.new(breeder, steps)


func _breeder_panel() -> Scenario:
	var panel := EvoBreederPanel.new()
	panel.breeder = _breeder().subject
	panel.style = _small()
	add(panel)
	var lock := func(): range(3).map(panel.breeder.set_locked.bind(true))
	var breed := func(): panel.get_node("Actions/Breed").pressed.emit()
	return Scenario.new(panel, [panel.focus_place, lock, breed])


func _family_tree() -> Scenario:
	var tree := EvoFamilyTree.new()
	tree.breeder = _breeder().subject
	tree.genome = tree.breeder.get_genome(0)
	tree.style = _small()
	add(tree)
	var is_laid_out := func(): return tree.get_portrait(tree.genome) != null
	var choose := func(): tree.get_portrait(tree.genome).pressed.emit()
	return Scenario.new(tree, [is_laid_out, choose])


func _search() -> Scenario:
	var search: EvoSearch = add(EvoSearch.new())
	search.budget = 20
	search.count = 1
	var has_ended := func(): return not search.is_running()
	return Scenario.new(search, [search.start, search.get_class, has_ended])


func _flower_pot_2d() -> Scenario:
	return _gardening(EvoFlowerPot2D.new())


func _flower_pot_3d() -> Scenario:
	return _gardening(EvoFlowerPot3D.new())


func _gardening(pot: Node) -> Scenario:
	var flower := EvoGenome.random("flower", 1)
	pot.style = _small()
	pot.genome = null
	pot.seedling_count = 1
	pot.inventory = add(EvoInventory.new())
	add(pot)
	var steps := [pot.sow.bind(flower), pot.water, pot.advance.bind(1e6), pot.like.bind("Ann")]
	steps += [_click.bind(pot, 0), pot.pollinate, _click.bind(pot, 1), pot.store]
	var arguments := {EvoGenome = flower, pot = pot, by = "Bob", seconds = 1}
	return Scenario.new(pot, steps, arguments)


func _market() -> Scenario:
	var server: StandIn = add(StandIn.new())
	var market: EvoMarket = add(EvoMarket.new())
	market.url = server.url
	market.retries = 0
	var ada := {id = "1", name = "Ada"}
	var item := {id = "7", code = pattern().to_code(), likes = 0, growth = 0, wetness = 0}
	item.merge({tradable = true, harvestable = false, gift = false})
	var listing := {id = "2", price = 9, seller = ada, item = item, likes = 0}
	listing.merge({listed_at = 0, expires_at = 0})
	var answer := {token = "token", player = ada, coins = 9, earned = 0, fee = 0, item = item}
	answer.merge({listing = listing, seeds = [item]})
	server.replies = range(4).map(func(_index): return StandIn.json(answer)) + [StandIn.HANG_UP]
	var steps := []
	for request in [
		["sign_in", "Ada", "her password"],
		["buy", "1"],
		["sell", "7", 9],
		["pollinate", "7"],
		["sign_out"],
	]:
		var answers := []
		var ask := func(): answers.append(await market.callv(request[0], request.slice(1)))
		steps.append(func(): ask.call())
		steps.append(func(): return not answers.is_empty())
	return Scenario.new(market, steps)


func _world_3d() -> Scenario:
	var world = new_world({player_name = "Ann", starter_seeds = 2, style = _small()})
	var guest = new_world({player_name = "Bob", style = _small()})
	var other = new_world({dedicated = true, starter_seeds = 0})
	other.host(0, "127.0.0.1")
	var planted := func(): return Array(world.get_objects()).filter(_is_artefact.bind(world))
	var steps := [
		world.host.bind(0, "127.0.0.1"),
		world.is_playable,
		world.request_statistics,
		world.say.bind("Hello"),
		world.discard.bind(9),
		func(): world.pick_up(seeds_of(world)[0]),
		func(): return world.get_inventory().size() == 1,
		world.plant.bind(0, at(0, 0, -2)),
		func(): return planted.call().size() == 1,
		func(): world.protect(planted.call()[0], true),
		func(): guest.join("127.0.0.1", world.get_port()),
		guest.is_joined,
		guest.leave,
		func(): return world.get_players().is_empty(),
		world.leave,
	]
	var arguments := {"address": "127.0.0.1", "host.port": 0, "join.port": other.get_port()}
	arguments.id = func(): return ([0] + Array(world.get_objects()))[-1]
	var genomes: Array[EvoGenome] = [artefact()]
	var transforms: Array[Transform3D] = [at(2, 0, 0)]
	arguments.merge({genomes = genomes, transforms = transforms, transform = at(1, 0, 0)})
	return Scenario.new(world, steps, arguments)


func _is_artefact(id: int, world: Node) -> bool:
	return not world.is_seed(id)


func _placer_3d() -> Scenario:
	var world = new_world({starter_seeds = 2, style = _small()})
	var placer := EvoPlacer3D.new()
	placer.world = world
	placer.camera = Camera3D.new()
	placer.screenshot_folder = scratch("")
	world.player.add_child(placer.camera)
	world.player.add_child(placer)
	var steps := [
		world.play_solo,
		world.is_playable,
		func(): world.pick_up(seeds_of(world)[0]),
		placer.take_out,
		func(): placer.begin_cross(),
		func(): placer.take_screenshot(),
		placer.place,
	]
	return Scenario.new(placer, steps, {axis = Vector3.UP, factor = 1.5})


func _game_designer() -> Scenario:
	var designer: EvoGameDesigner = add(EvoGameDesigner.new())
	var steps := [
		designer.start,
		func(): return not designer.get_reading().is_empty(),
		designer.cancel,
		designer.set.bind("media_folder", "user://absent"),
		designer.start,
	]
	return Scenario.new(designer, steps)


func _game_player() -> Scenario:
	var player := EvoGamePlayer.new()
	player.game = _games[0]
	player.speed = 100.0
	add(player)
	var screen: Node = player.get_children(true).filter(func(it): return it.has_signal("chosen"))[0]
	var steps := [
		screen.emit_signal.bind("chosen", &"Quit"),
		player.replay,
		func(): return player.state == EvoGamePlayer.State.ENDED,
		player.set.bind("game", _games[1]),
		player.replay,
		func(): return player.state == EvoGamePlayer.State.DIED,
		player.set.bind("folder", "user://absent"),
	]
	return Scenario.new(player, steps)
