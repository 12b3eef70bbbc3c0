extends Tour

const ANIMATION_SECONDS: float = 1.5

var _garden: Garden


func play() -> void:
	_garden = await open("res://garden/garden.tscn", 3)
	await wait(ANIMATION_SECONDS)
	expect(_garden.seeds.size() == 15, "three founders drop five seeds each")
	await screenshot("garden-1-start")
	await _plant()
	await _cross()
	await _look_around()

	await press(_garden.hud.blocky)
	expect(_garden.style.get_setting("surface") == "blocky", "the button makes the style blocky")
	await screenshot("garden-6-blocky")
	await press(_garden.hud.blocky)
	await _fill_the_garden()
	var founder: String = _garden.artefacts[0].genome.id
	await press(_garden.hud.start_over)
	expect(_garden.artefacts.size() == 3, "starting over leaves three founders")
	expect(_garden.artefacts[0].genome.id != founder, "they are new ones")


func _plant() -> void:
	var seed_node: EvoSeed3D = _seed_in_view(0)
	var id: String = seed_node.genome.id
	await move_to(_point_of(seed_node))
	expect(_garden.hovered == seed_node, "the seed under the pointer is highlighted")
	await click(_point_of(seed_node))
	expect(_garden.artefacts[-1].genome.id == id, "a clicked seed becomes an artefact")
	await wait(ANIMATION_SECONDS)
	_expect_room()
	await screenshot("garden-2-planted")


func _cross() -> void:
	var mother: EvoSeed3D = _seed_in_view(0)
	var father: EvoSeed3D = _seed_in_view(-1)
	var parents: PackedStringArray = [father.genome.id, mother.genome.id]
	await click(_point_of(mother), MOUSE_BUTTON_RIGHT)
	expect(_garden.picked == mother, "a right click picks a seed")
	await move_to(_point_of(father))
	await wait(0.3)
	await screenshot("garden-3-picking")
	await click(_point_of(father), MOUSE_BUTTON_RIGHT)
	expect(_garden.artefacts[-1].genome.parents == parents, "two picked seeds cross")
	await move_to(Vector2(10.0, 10.0))
	await wait(ANIMATION_SECONDS)
	_expect_room()
	await screenshot("garden-4-crossed")


func _look_around() -> void:
	var before: Vector3 = _garden.camera.position
	var distance: float = _garden.camera.distance
	await drag(Vector2(500.0, 80.0), Vector2(450.0, 53.0))
	expect(_garden.camera.position.distance_to(before) > 1.0, "a drag orbits the camera")
	await scroll(1)
	expect(_garden.camera.distance < distance, "the wheel zooms in")
	await wait(0.8)
	await screenshot("garden-5-close")


func _fill_the_garden() -> void:
	await scroll(-5)
	await drag(Vector2(200.0, 54.0), Vector2(200.0, 110.0))
	for planting: int in 12:
		await wait(ANIMATION_SECONDS)
		await click(_point_of(_seed_in_view(-(planting % 2))))
		_expect_room()
	expect(_garden.artefacts.size() == Garden.MOST_ARTEFACTS, "old artefacts make way")
	await wait(ANIMATION_SECONDS)
	await screenshot("garden-7-full")


func _expect_room() -> void:
	for seed_node: EvoSeed3D in _garden.seeds:
		var place: Vector3 = seed_node.position
		var is_clear: bool = Spacing.is_clear(place, seed_node, _garden.artefacts, _garden.seeds)
		expect(is_clear, "no seed lies inside anything")


## Counts from the left among the seeds that a player could click; -1 is the rightmost.
func _seed_in_view(index: int) -> EvoSeed3D:
	var in_view: Array[EvoSeed3D] = []
	in_view.assign(_garden.seeds.filter(_is_in_view))
	in_view.sort_custom(_is_further_left)
	return in_view[index]


func _is_in_view(seed_node: EvoSeed3D) -> bool:
	var ray: PhysicsRayQueryParameters3D = PhysicsRayQueryParameters3D.create(
		_garden.camera.position, _middle_of(seed_node)
	)
	ray.collide_with_areas = true
	var hit: Dictionary = _garden.get_world_3d().direct_space_state.intersect_ray(ray)
	var middle_of_view: Rect2 = get_viewport().get_visible_rect().grow(-150.0)
	return hit.get("collider") == seed_node and middle_of_view.has_point(_point_of(seed_node))


func _is_further_left(one: EvoSeed3D, other: EvoSeed3D) -> bool:
	return _point_of(one).x < _point_of(other).x


func _middle_of(seed_node: EvoSeed3D) -> Vector3:
	return seed_node.position + Vector3.UP * 0.25


func _point_of(seed_node: EvoSeed3D) -> Vector2:
	return _garden.camera.unproject_position(_middle_of(seed_node))
