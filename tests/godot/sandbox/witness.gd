extends "res://sandbox/client.gd"
## Keeps a server busy, and checks in the next one all that was confirmed: -- FILE_WITH_THE_PORT
##
## What a request is about leaves the ledger until it is confirmed, since it may go either way.

var _artefacts := {}
var _gone := []
var _seeds := []
var _news := ""
var _confirmed := 0


func _initialize() -> void:
	await set_up("Witness")
	world.view_distance = 0
	world.collider_distance = 0
	process_frame.connect(_follow_server)
	while true:
		await process_frame
		if world.get_progress() == 1:
			_check()
			while world.get_progress() == 1:
				await _act()


func _follow_server() -> void:
	var news := FileAccess.get_file_as_string(arguments[0])
	if news.ends_with("\n") and news != _news:
		_news = news
		world.join("127.0.0.1", int(news.get_slice(" ", 0)))


func _check() -> void:
	for id in _artefacts:
		if not world.has_object(id) or _describe(id) != _artefacts[id]:
			push_error("artefact %d was lost or changed" % id)
	if _gone.any(world.has_object):
		push_error("something that was taken away is back")
	var carried := pocket()
	if not _seeds.all(carried.has):
		push_error("a seed was lost from the inventory")
	print("checked ", _confirmed)


func _act() -> void:
	var seeds := near_seeds()
	if _artefacts.size() > 3 and randf() < 0.3:
		await _alter(_artefacts.keys().pick_random())
	elif seeds and pocket().size() < 3:
		var code := world.get_object_genome(seeds[0]).to_code()
		if await _confirms(world.pick_up(seeds[0])):
			_seeds.append(code)
			_gone.append(seeds[0])
	else:
		_seeds.erase(pocket().front())
		var request := world.plant(0, somewhere())
		if await _confirms(request):
			var id: int = await answer(request)
			_artefacts[id] = _describe(id)


func _alter(id: int) -> void:
	_artefacts.erase(id)
	if randf() < 0.3:
		if await _confirms(world.delete(id)):
			_gone.append(id)
	elif await _confirms(world.move(id, somewhere())):
		_artefacts[id] = _describe(id)


func _confirms(request: int) -> bool:
	var is_confirmed: bool = await answer(request) is int
	if is_confirmed:
		_confirmed += 1
		print("confirmed")
	return is_confirmed


func _describe(id: int) -> Array:
	return [world.get_object_genome(id).to_code(), world.get_object_transform(id)]
