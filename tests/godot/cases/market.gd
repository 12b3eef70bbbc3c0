extends "res://support/case.gd"
## EvoMarket against servers that fail. Trade on a real one is in `market/trade.gd`.

const StandIn := preload("res://market/stand_in.gd")
const SESSION := {token = "secret-token", player = {id = "1", name = "Ada"}}

var _server: StandIn
var _market: EvoMarket


func _ready() -> void:
	_server = add(StandIn.new())
	_market = _client(_server.url)


func test_a_market_that_is_down_or_has_no_address_says_so():
	var failures := []
	_market.failed.connect(func(error, _message): failures.append(error))
	_server.stop()
	var page := await _market.browse()
	_failed(page, "unreachable", _server.url)
	same(page.listings, [], "the listings")
	for url in ["", "127.0.0.1:1", "ftp://127.0.0.1", "http://127.0.0.1:99999", _server.url + "\n"]:
		_market.url = url
		_failed(await _market.get_rules(), "bad_url", "Set the market's url")
	same(failures.size(), 6, "the number of signals")
	remove_child(_market)
	_failed(await _market.get_rules(), "not_in_tree", "Add the EvoMarket")
	_market.free()


func test_a_slow_market_times_out_while_frames_go_on_even_in_a_pause():
	_market.timeout = 0.3
	get_tree().paused = true
	var frames := Engine.get_process_frames()
	_failed(await _market.check_health(), "timeout", "0.3 seconds")
	get_tree().paused = false
	check(Engine.get_process_frames() > frames, "frames went by")


func test_nonsense_from_a_market_is_an_error():
	var item := _outcome().item as Dictionary
	var cases := [
		[StandIn.http("<html>"), "bad_answer", "no JSON"],
		[StandIn.http(""), "bad_answer", "no JSON"],
		[StandIn.http("[".repeat(5000)), "bad_answer", "no JSON"],
		[StandIn.http("Bad gateway", 502), "bad_answer", "502"],
		[StandIn.json({error = 7}, 400), "bad_answer", "no reason"],
		[StandIn.json({}), "bad_answer", "'id'"],
		[StandIn.json(item.merged({growth = 7}, true)), "bad_answer", "'growth'"],
		[StandIn.json(item.merged({owner = []}, true)), "bad_answer", "'owner'"],
		[StandIn.json(item).left(-9), "unreachable", "broke off"],
		[StandIn.HANG_UP, "unreachable", "broke off"],
	]
	for case in cases:
		_server.replies = [case[0]]
		var answer := await _market.get_item("1")
		_failed(answer, case[1], case[2])
		same(answer.genome, null, "the genome")
	print("EXPECT ERROR: share code")
	_server.replies = [StandIn.json(item.merged({code = "evo1:AAAA"}, true))]
	_failed(await _market.get_item("1"), "bad_answer", "unreadable genome")
	_server.replies = [StandIn.json(SESSION.merged({token = "a\r\nX: y"}, true))]
	_failed(await _market.sign_in("Ada", "password"), "bad_answer", "'token'")


func test_a_markets_answer_is_bounded():
	_market.most_answer_bytes = 2000
	var chunked := "HTTP/1.1 200 X\r\nTransfer-Encoding: chunked\r\n\r\n%s0\r\n\r\n"
	_server.replies = [
		"HTTP/1.1 200 X\r\nContent-Length: 999999999\r\n\r\n{",
		chunked % ("400\r\n%s\r\n" % " ".repeat(1024)).repeat(3),
		chunked % "1\r\n{\r\n1\r\n}\r\n",
	]
	_failed(await _market.check_health(), "too_large", "2000 bytes")
	_failed(await _market.check_health(), "too_large", "2000 bytes")
	same((await _market.check_health()).message, "", "the complaint about a small answer")


func test_a_market_purchase_keeps_its_key_until_it_has_a_verdict():
	var busy := StandIn.json({error = {code = "busy", message = "Later."}}, 503)
	var sold := StandIn.json(_outcome())
	_market.retries = 1
	_server.replies = [StandIn.HANG_UP, busy, sold, sold]
	_failed(await _market.buy_starter(0), "busy", "Later.")
	check((await _market.buy_starter(0)).ok, "the player's own second try works")
	check((await _market.buy_starter(0)).ok, "and so does another purchase")
	var keys := _server.requests.map(StandIn.header.bind("Idempotency-Key"))
	same(keys.slice(1, 3), [keys[0], keys[0]], "the keys of the retries")
	check(keys[0] and keys[3] != keys[0], "a new purchase has a new key")


func test_a_markets_token_is_remembered_for_its_own_server_only():
	var other: StandIn = add(StandIn.new())
	var folder := scratch("token").get_base_dir()
	_market.token_folder = folder
	_server.replies = [StandIn.json(SESSION), StandIn.http("", 307, "Location: %s\r\n" % other.url)]
	await _market.sign_in("Ada", "her password")
	var files := Array(DirAccess.get_files_at(folder))
	var kept := files.map(func(file): return FileAccess.get_file_as_string(folder.path_join(file)))
	same(kept, [SESSION.token], "all that is kept")

	var later := _client(_server.url)
	later.token_folder = folder
	_failed(await later.get_account(), "bad_answer", "307")
	same(StandIn.header(_server.requests[1], "Authorization"), "Bearer secret-token", "the header")
	same(other.requests, [], "what the redirect's target got")

	var refusal := StandIn.json({error = {code = "unauthorized", message = "Sign in."}}, 401)
	other.replies = [refusal]
	later.url = other.url
	await later.get_account()
	check(SESSION.token not in other.requests[0], "another server gets no token")

	_server.replies = [refusal, refusal]
	await _market.get_gift(other.url + "/gift/abc")
	check(_server.requests[2].begins_with("GET /api/gifts/abc "), "a link's host is ignored")
	var events := []
	_market.signed_out.connect(events.append.bind("out"))
	await _market.get_account()
	same([events, DirAccess.get_files_at(folder).size()], [["out"], 0], "after a refused token")


func test_a_market_can_be_freed_or_redirected_mid_request():
	var errors := []
	var ask := func(market): errors.append((await market.buy("1")).error)
	ask.call(_market)
	await _server.until_asked()
	_market.free()
	_market = _client(_server.url)
	ask.call(_market)
	await _server.until_asked(2)
	_market.url += "/elsewhere"
	same(errors, [&"cancelled", &"cancelled"], "what the callers got")

	var scene := new_scene()
	_market.reparent(scene)
	ask.call(_market)
	await _server.until_asked(3)
	scene.free()
	same(errors.slice(2), [&"cancelled"], "what a caller got when the whole scene went")

	_market = _client(_server.url)
	_server.replies = [StandIn.json({})]
	check((await _market.check_health()).ok, "a new one works, and its answer may free it")
	_market.free()


func test_a_markets_handlers_may_call_back_in():
	var events := []
	_server.replies = [StandIn.json(SESSION), StandIn.json(_outcome()), StandIn.HANG_UP]
	_market.signed_in.connect(func(_player): _market.buy("1"))
	_market.coins_changed.connect(events.append)
	_market.coins_changed.connect(func(_coins): _market.cancel())
	_market.bought.connect(func(item): events.append(item.id))
	_market.bought.connect(func(_item): _market.sign_out())
	_market.signed_out.connect(func(): events.append(_market.is_signed_in()))
	_market.failed.connect(func(error, _message): events.append(error))
	_market.failed.connect(func(_error, _message): _market.queue_free())
	_market.sign_in("Ada", "her password")
	await _market.tree_exited
	same(events, [90, "7", false, &"unreachable"], "the events")


func _client(url: String) -> EvoMarket:
	var market := EvoMarket.new()
	market.url = url
	return add(market)


func _failed(answer: EvoMarket.Answer, error: String, says: String) -> void:
	same(answer.error, error, "the error for " + says)
	check(not answer.ok and says in answer.message, "'%s' says '%s'" % [answer.message, says])


func _outcome() -> Dictionary:
	var item := {id = "7", code = pattern().to_code(), likes = 0, growth = 0, wetness = 0}
	item.merge({tradable = true, harvestable = false, gift = false})
	return {coins = 90, earned = 0, item = item}
