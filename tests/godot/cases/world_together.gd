extends "res://support/world_case.gd"
## Several players in one process, over loopback.


class Game:
	extends Node
	var calls := 0

	@rpc("any_peer", "reliable")
	func count() -> void:
		calls += 1


func test_world_players_see_each_other_and_cannot_share_a_seed():
	var worlds := await pair()
	var host = worlds[0]
	var client = worlds[1]
	var id: int = seeds_of(host)[0]
	for world in worlds:
		world.pick_up(id)
	var lines := []
	host.said.connect(func(_id, who, text): lines.append([who, text]))
	await answer(client, client.say("[b]hi"))
	await until(func(): return lines == [["Bob", "[b]hi"]], "the host hears the client")
	same(host.get_inventory().size() + client.get_inventory().size(), 1, "seeds taken")
	client.player.position = Vector3(3, 4, 1)
	var pose: Callable = host.get_player_pose.bind(client.get_player_id())
	await until(func(): return pose.call().origin == Vector3(3, 4, 1), "the client is seen")
	var own: int = await plant(host, at(0, 0, 2))
	await answer(host, host.protect(own, true))
	check(await answer(client, client.delete(own)) is String, "protected work stays")
	var reasons := []
	client.left.connect(reasons.append)
	host.free()
	await until(func(): return reasons.size() == 1 and reasons[0], "the client is told")


func test_world_groups_move_as_one_only_when_glued():
	for mode in [EvoWorld3D.MODE_GLUED, EvoWorld3D.MODE_FREE]:
		var worlds := await pair({mode = mode})
		var host = worlds[0]
		var client = worlds[1]
		var lower: int = await plant(client, at(0, 0, 3))
		var upper: int = await plant(client, at(0, 0.1, 3))
		await settle(client)
		await answer(client, client.grab(lower))
		client.carry(lower, at(2, 0, 3))
		var expected := at(2 if mode == EvoWorld3D.MODE_GLUED else 0, 0.1, 3)
		var is_there := func(it): return it.get_object_transform(upper).is_equal_approx(expected)
		check(is_there.call(client), "the carrier sees it at once")
		await until(func(): return host.get_object_transform(lower) == at(2, 0, 3), "it is carried")
		same(await answer(client, client.release(lower, at(2, 0, 3))), 0, "putting it down")
		await until(func(): return worlds.all(is_there), "the upper one is right in mode %d" % mode)


func test_world_rigid_bodies_fall_on_the_server_and_glide_on_a_client():
	var worlds := await pair({mode = EvoWorld3D.MODE_RIGID})
	var client = worlds[1]
	same(client.mode, EvoWorld3D.MODE_RIGID, "the client's mode")
	var id: int = await plant(client, at(0, 4, 3))
	var heights := {}
	var rests := []
	client.object_changed.connect(rests.append)
	var has_landed := func():
		heights[client.get_object_transform(id).origin.y] = true
		return id in rests
	await until(has_landed, "it comes to rest")
	var height: float = client.get_object_transform(id).origin.y - GROUND
	check(height > -0.3 and height < 1.1, "it lies on the ground: %f" % height)
	check(heights.size() > 3, "it is seen on the way down")
	await until(func(): return client.get_digest() == worlds[0].get_digest(), "both agree")


func test_world_shares_the_games_peer_with_its_rpcs():
	var sides := []
	for index in 3:
		var world = new_world()
		var viewport: Node = world.get_parent()
		get_tree().set_multiplayer(SceneMultiplayer.new(), viewport.get_path())
		var game := Game.new()
		game.name = "Game"
		viewport.add_child(game)
		var peer := ENetMultiplayerPeer.new()
		peer.set_bind_ip("127.0.0.1")
		if sides:
			peer.create_client("127.0.0.1", sides[0].peer.host.get_local_port())
		else:
			peer.create_server(0)
		game.multiplayer.multiplayer_peer = peer
		sides.append({world = world, game = game, peer = peer})
	sides[2].world.free()
	sides[1].world.use_multiplayer()
	await until(func(): return sides[0].game.multiplayer.get_peers().size() == 2, "they connect")
	await get_tree().create_timer(0.3).timeout
	sides[0].world.use_multiplayer()
	await until(sides[1].world.is_playable, "a client that was early joins")
	await answer(sides[1].world, sides[1].world.pick_up(seeds_of(sides[1].world)[0]))
	sides[1].world.use_multiplayer()
	await until(func(): return sides[1].world.get_inventory().size() == 1, "it joins again")
	sides[0].world.free()
	await until(func(): return not sides[1].world.is_joined(), "it hears that the world is gone")
	sides[0].game.count.rpc()
	await until(func(): return sides[1].game.calls + sides[2].game.calls == 2, "RPCs still arrive")
	for side in sides:
		var path: NodePath = side.game.get_parent().get_path()
		# Release templates log an error if a node with RPCs outlives its multiplayer.
		side.game.free()
		side.peer.close()
		get_tree().set_multiplayer(null, path)
