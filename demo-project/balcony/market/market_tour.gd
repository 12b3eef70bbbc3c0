extends Tour
## The part of the balcony's tour that needs the server.

const PLAYER: String = "Robin"

var _balcony: Balcony
var _promenade: Promenade


func play() -> void:
	await _reopen()
	await _open_market()
	await _buy()
	await _breed_and_sell()
	await _help_a_neighbour()
	await _reopen()
	await until(func() -> bool: return _promenade.account != null, "the player is remembered")
	await get_tree().process_frame
	await press(_promenade.signs.sign_out_button)
	var tokens: String = _promenade.market.token_folder
	expect(DirAccess.remove_absolute(tokens) == OK, "signing out leaves no token")
	await _lose_the_server()


func _open_market() -> void:
	var command: String = LocalMarket.command
	LocalMarket.command = folder.path_join("missing")
	await LocalMarket.open(folder.path_join("market"), 0.5)
	await press(_promenade.signs.places["market"])
	await _told("There is no market")
	LocalMarket.command = command
	await LocalMarket.open(folder.path_join("market"), 0.5)
	expect(not _promenade.market.url.is_empty(), "the market opens: " + LocalMarket.excuse)


func _buy() -> void:
	var stalls: MarketStalls = _promenade.stalls
	await _go("market")
	await _loaded(stalls)
	await press(stalls.next_button)
	await _loaded(stalls)
	expect(stalls.get_cards().size() == 4, "sixteen flowers are on sale, on two pages")
	await press(stalls.sorts.get_node("newest"))
	await _loaded(stalls)
	await press(stalls.get_cards()[0].get_child(0).get_child(-1))
	await _fill_in({"Name": PLAYER, "Password": "short"}, "Sign up")
	await until(
		func() -> bool: return not _promenade.form.entries["Sign up"].disabled, "it answers"
	)
	expect(not _promenade.market.is_signed_in(), "a short password is refused")
	await _fill_in({"Password": "a longer secret"}, "Sign up")
	await _told("The seed is yours")
	expect(_promenade.signs.coins.text.to_int() < 200, "the purchase is paid for")
	await _loaded(stalls)
	await screenshot("balcony-market-1-stalls")


func _breed_and_sell() -> void:
	var tray: SeedTray = _promenade.tray
	await _go("nursery")
	await _choose(tray.slots[0], "Sow")
	await until(func() -> bool: return _is_adult(0), "the bought seed grows up")
	await _choose(_promenade.nursery.pots[0], "Pollinate")
	await _holds(5)
	await _choose(tray.slots[4], "Sow")
	await _told("has bloomed")
	await _holds(4)
	await _choose(tray.slots[0], "Sell")
	await _fill_in({"Price": "50"}, "Sell")
	await until(func() -> bool: return tray.items[0].listing != "", "a seed is on sale")
	await _choose(tray.slots[1], "Give")
	await _fill_in({"Greeting": "For you"}, "Make a link")
	await until(func() -> bool: return _promenade.form.entries.has("Link"), "a gift has a link")
	await _fill_in({}, "Close")
	await _choose(_promenade.nursery.pots[0], "Family tree")
	await until(_balcony.family.is_visible, "the family tree opens")
	var kin: EvoLineage = _balcony.family_tree.lineage
	expect(kin.get_breeders(_balcony.family_tree.genome).size() > 2, "it spans owners")
	await press(_balcony.get_node("%Close"))

	await _go("home")
	await _choose(_balcony.pots[2], "Copy to nursery")
	await _told("cannot be sold")
	await _go("nursery")
	await _choose(tray.slots[0], "Sow")
	await until(_is_adult.bind(2), "the copy is planted")
	await _click_on(_promenade.nursery.pots[2])
	expect(_balcony.menu.entries["Sell"].disabled, "a home-bred flower cannot be sold")
	await screenshot("balcony-market-2-nursery")
	await tap(KEY_ESCAPE)


func _help_a_neighbour() -> void:
	var nursery: Nursery = _promenade.nursery
	await _go("neighbours")
	await _loaded(_promenade.directory)
	await screenshot("balcony-market-3-neighbours")
	await press(_promenade.directory.get_cards()[2].find_child("Visit", true, false))
	await until(func() -> bool: return _promenade.place == "visit", "a neighbour can be visited")
	var likes: int = nursery.items[5].likes
	await _choose(nursery.pots[5], "Like")
	await until(func() -> bool: return nursery.items[5].likes == likes + 1, "the like counts")
	await _choose(nursery.pots[1], "Water")
	await _told("for helping")
	await screenshot("balcony-market-4-visit")


func _lose_the_server() -> void:
	var listener: TCPServer = TCPServer.new()
	listener.listen(0, "127.0.0.1")
	_promenade.market.url = "http://127.0.0.1:%d" % listener.get_local_port()
	await _go("market")
	await until(listener.is_connection_available, "the market calls its server")
	listener.stop()
	await _told("works without it")
	await _choose(_balcony.pots[2], "Water")
	expect(_balcony.pots[2].get_wetness() > 0.0, "the balcony works without the server")


func _reopen() -> void:
	_balcony = await open("res://balcony/balcony.tscn", 4)
	_promenade = _balcony.promenade


func _go(place: String) -> void:
	await press(_promenade.signs.places[place])
	await until(func() -> bool: return _promenade.place == place, "a sign leads to " + place)


func _loaded(sheet: MarketSheet) -> void:
	await until(func() -> bool: return not sheet.is_loading, "a page arrives")
	await _frames(6)
	var is_blank: Callable = func(picture: TextureRect) -> bool: return picture.texture == null
	var are_drawn: Callable = func() -> bool:
		return not sheet.find_children("", "TextureRect", true, false).any(is_blank)
	await until(are_drawn, "its pictures grow")


func _told(news: String) -> void:
	await until(func() -> bool: return news in _promenade.signs.news.text, "it says: " + news)


func _holds(count: int) -> void:
	await until(func() -> bool: return _promenade.tray.items.size() == count, "the tray changes")


func _is_adult(pot: int) -> bool:
	return _promenade.nursery.items.has(pot) and _promenade.nursery.items[pot].growth >= 1.0


func _fill_in(texts: Dictionary[String, String], button: String) -> void:
	for caption: String in texts:
		_promenade.form.entries[caption].text = texts[caption]
	await _frames(3)
	await press(_promenade.form.entries[button])


func _choose(target: Node, entry: String) -> void:
	await _click_on(target)
	await press(_balcony.menu.entries[entry])


func _click_on(target: Node) -> void:
	if target is Control:
		await _frames(1)
		await press(target)
	else:
		await click(_balcony.camera.unproject_position(target.global_position + Vector3.UP * 0.15))
