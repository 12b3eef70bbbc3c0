# gdlint: disable=max-public-methods,constant-name
@icon("../icons/market.svg")
class_name EvoMarket
extends Node
## The client of [code]evoforge serve[/code]: accounts, a market, neighbours and gifts.
##
## Await any call for its answer, which is never null. Unless its [code]ok[/code] is true, it holds
## only an [code]error[/code] code and a [code]message[/code] for the player. None blocks a frame.
## [codeblock]
## var market: EvoMarket = $EvoMarket
## await market.sign_in("Ada", "her password")
## var page := await market.browse("cheapest")
## if page.ok and page.listings:
##     var purchase := await market.buy(page.listings[0].id)
##     if purchase.ok:
##         $EvoFlowerPot3D.sow(purchase.item.genome)
## [/codeblock]

## A call failed. Its answer says the same.
signal failed(error: StringName, message: String)
## The player signed up or in.
signal signed_in(player: EvoMarket.Player)
## The player signed out, or the server no longer accepts the token.
signal signed_out
## An answer told of another balance.
signal coins_changed(coins: int)
## The player bought this, which is now in the inventory.
signal bought(item: EvoMarket.Item)
## The player put something on sale.
signal listed(listing: EvoMarket.Listing)
## The server bred these for the player.
signal bred(seeds: Array[EvoMarket.Item])

## Holds the types of the answers.
const Answers := preload("answers.gd")
## Carries the calls.
const EvoCourier := preload("courier.gd")
## Keeps tokens on disk.
const Tokens := preload("tokens.gd")

## What every answer has: [code]ok[/code], [code]error[/code] and [code]message[/code].
const Answer := Answers.EvoAnswer
## An [code]id[/code] and a [code]name[/code].
const Player := Answers.EvoPlayer
## A [code]player[/code] who has signed in.
const Session := Answers.EvoSession
## A [code]genome[/code] on the server, with its [code]id[/code], owner, pot, growth and likes.
const Item := Answers.EvoItem
## A player, with the items on their [code]balcony[/code].
const Neighbour := Answers.EvoNeighbour
## A neighbour, with [code]coins[/code] and an [code]inventory[/code].
const Account := Answers.EvoAccount
## The [code]item[/code] after an action, the [code]coins[/code] left, and what it earned.
const Outcome := Answers.EvoOutcome
## New [code]seeds[/code].
const Litter := Answers.EvoLitter
## An [code]item[/code] on sale, with an [code]id[/code], a [code]price[/code] and a seller.
const Listing := Answers.EvoListing
## A new [code]listing[/code] and its [code]fee[/code].
const Offer := Answers.EvoOffer
## A page of [code]listings[/code], and where the [code]next[/code] starts.
const Listings := Answers.EvoListings
## A page of [code]neighbours[/code], and where the [code]next[/code] starts.
const Neighbours := Answers.EvoNeighbours
## A page of [code]entries[/code], each with a time, an amount and a reason.
const Ledger := Answers.EvoLedger
## A [code]genome[/code] that is always on sale, with its [code]index[/code], name and price.
const Starter := Answers.EvoStarter
## The [code]starters[/code] of a species.
const Starters := Answers.EvoStarters
## An item's [code]relatives[/code] and [code]breeders[/code]. It has [code]to_lineage()[/code].
const Family := Answers.EvoFamily
## A gift's [code]url[/code] and [code]token[/code].
const GiftLink := Answers.EvoGiftLink
## An [code]item[/code] with its [code]giver[/code] and [code]greeting[/code].
const Gift := Answers.EvoGift
## The server's prices, fee and growing times.
const Rules := Answers.EvoRules
## Numbers on [code]users[/code], [code]evolution[/code] and the [code]market[/code].
const Statistics := Answers.EvoStatistics

## The server, such as [code]https://example.org[/code]. A change cancels the calls under way and
## drops the token.
@export var url: String = "":
	set(value):
		if value != url:
			url = value
			_token = ""
			_has_recalled = false
			_coins = -1
			cancel()
## Where to keep the token between runs, such as [code]user://market[/code]. Each server has its own
## file. If it is empty, nothing is kept. The password never is.
@export var token_folder: String = ""
## How long one attempt may take.
@export_range(0.1, 120.0, 0.1, "suffix:s") var timeout: float = 10.0
## How often to repeat a purchase, listing or breeding that got no verdict. It happens once at most.
@export_range(0, 8) var retries: int = 2
## A longer answer is refused.
@export_range(1024, 67108864, 1, "suffix:bytes") var most_answer_bytes: int = 4194304

var _courier: EvoCourier = EvoCourier.new()
var _token: String = ""
var _has_recalled: bool = false
var _coins: int = -1
var _is_in_tree: bool = false


func _notification(what: int) -> void:
	match what:
		NOTIFICATION_ENTER_TREE:
			_is_in_tree = true
			set_process_internal(true)
			# A market is often opened from a pause menu.
			if process_mode == PROCESS_MODE_INHERIT:
				process_mode = PROCESS_MODE_ALWAYS
		NOTIFICATION_INTERNAL_PROCESS:
			# Deferred, so that whoever gets an answer may free this node.
			_courier.poll.call_deferred()
		NOTIFICATION_EXIT_TREE:
			# Those who wait are answered now, while their scene is still whole.
			_is_in_tree = false
			cancel()


## Ends every call under way with the error [code]cancelled[/code], as leaving the tree does.
## The server may still carry it out.
func cancel() -> void:
	_courier.cancel()


## Whether there is a token, perhaps a remembered one. [method get_account] shows if it still holds.
func is_signed_in() -> bool:
	if not _has_recalled and token_folder:
		_has_recalled = true
		_token = Tokens.read(token_folder, url)
	return not _token.is_empty()


## Makes an account and signs in to it.
func sign_up(player_name: String, password: String) -> EvoMarket.Session:
	return await _start_session("/api/accounts", player_name, password)


## Signs in to an account.
func sign_in(player_name: String, password: String) -> EvoMarket.Session:
	return await _start_session("/api/sessions", player_name, password)


## Ends the session. The token is forgotten even if the server cannot be told.
func sign_out() -> EvoMarket.Answer:
	var request: EvoCourier.EvoCall = _request(HTTPClient.METHOD_DELETE, "/api/sessions")
	if is_signed_in():
		_keep_token("")
		signed_out.emit()
	return await _send(request, Answer)


## Whether the server is up.
func check_health() -> EvoMarket.Answer:
	return await _look(Answer, "/health")


## The rules of this server.
func get_rules() -> EvoMarket.Rules:
	return await _look(Rules, "/api/rules")


## How the server's players breed and trade.
func get_statistics() -> EvoMarket.Statistics:
	return await _look(Statistics, "/api/statistics")


## The player's coins, balcony and inventory.
func get_account() -> EvoMarket.Account:
	return await _send(_request(HTTPClient.METHOD_GET, "/api/me"), Account)


## A page of what the player earned and spent.
func get_ledger(after: String = "") -> EvoMarket.Ledger:
	var path: String = "/api/me/ledger" + _query({"after": after})
	return await _send(_request(HTTPClient.METHOD_GET, path), Ledger)


## A page of everyone on the server, the newest first.
func get_neighbours(after: String = "", limit: int = 24) -> EvoMarket.Neighbours:
	return await _look(Neighbours, "/api/neighbours", {"after": after, "limit": limit})


## A player's balcony.
func visit(player_id: String) -> EvoMarket.Neighbour:
	return await _look(Neighbour, "/api/neighbours/" + player_id.uri_encode())


## What is always on sale.
func get_starters(species: String = "flower") -> EvoMarket.Starters:
	return await _look(Starters, "/api/starters/" + species.uri_encode())


## Buys a seed of a starter.
func buy_starter(index: int, species: String = "flower") -> EvoMarket.Outcome:
	return await _buy("/api/starters/%s/%d/buy" % [species.uri_encode(), index])


## A page of listings, sorted by [code]newest[/code], [code]oldest[/code], [code]cheapest[/code],
## [code]dearest[/code] or [code]likes[/code]. A seller's id or a species narrows it.
func browse(
	sort: String = "newest",
	after: String = "",
	limit: int = 24,
	seller_id: String = "",
	species: String = ""
) -> EvoMarket.Listings:
	var wanted: Dictionary = {
		"sort": sort, "after": after, "limit": limit, "seller": seller_id, "species": species
	}
	return await _look(Listings, "/api/listings", wanted)


## Buys a listed item, which arrives as a seed.
func buy(listing_id: String) -> EvoMarket.Outcome:
	return await _buy("/api/listings/%s/buy" % listing_id.uri_encode())


## Puts an item on sale, for a fee. With 0 seconds, it stays as long as the rules allow.
func sell(item_id: String, price: int, seconds: int = 0) -> EvoMarket.Offer:
	var body: Dictionary = {"item": item_id, "price": price}
	if seconds != 0:
		body["seconds"] = seconds
	var offer: EvoMarket.Offer = await _post_once(Offer, "/api/listings", body)
	if offer.ok:
		listed.emit(offer.listing)
	return offer


## Takes a listing off the market. The fee is not returned.
func withdraw(listing_id: String) -> EvoMarket.Answer:
	return await _delete("/api/listings/" + listing_id.uri_encode())


## Adds a genome that was bred offline. It and its descendants can be shown and given, but not sold.
func bring(genome: EvoGenome, growth: float = 0.0) -> EvoMarket.Outcome:
	var code: String = genome.to_code() if genome else ""
	return await _post_once(Outcome, "/api/items", {"code": code, "growth": growth})


## Anyone's item.
func get_item(item_id: String) -> EvoMarket.Item:
	return await _look(Item, _item(item_id))


## An item's kin, whoever owns them, up to so many generations away.
func get_family(item_id: String, up: int = 4, down: int = 2) -> EvoMarket.Family:
	return await _look(Family, _item(item_id, "/family"), {"up": up, "down": down})


## Moves an item to a pot, where it grows. -1 is the first free one.
func sow(item_id: String, pot: int = -1) -> EvoMarket.Outcome:
	return await _post(Outcome, _item(item_id, "/sow"), {} if pot == -1 else {"pot": pot})


## Moves an item to the inventory.
func store(item_id: String) -> EvoMarket.Outcome:
	return await _post(Outcome, _item(item_id, "/store"))


## Collects the coins for having grown an item.
func harvest(item_id: String) -> EvoMarket.Outcome:
	return await _post(Outcome, _item(item_id, "/harvest"))


## Throws an item away.
func discard(item_id: String) -> EvoMarket.Answer:
	return await _delete(_item(item_id))


## Waters anyone's potted item. Helping a neighbour may earn coins.
func water(item_id: String) -> EvoMarket.Outcome:
	return await _post(Outcome, _item(item_id, "/water"))


## Likes someone else's item, once.
func like(item_id: String) -> EvoMarket.Outcome:
	return await _post(Outcome, _item(item_id, "/like"))


## Has the server breed seeds from an adult. [param options] may hold [code]count[/code] and
## [code]strength[/code].
func pollinate(item_id: String, options: Dictionary = {}) -> EvoMarket.Litter:
	return await _breed(item_id, options.merged({"how": "pollinate"}, true))


## Like [method pollinate], with another of the player's adults as the second parent.
func cross(item_id: String, partner_id: String, options: Dictionary = {}) -> EvoMarket.Litter:
	return await _breed(item_id, options.merged({"how": "cross", "partner": partner_id}, true))


## Like [method pollinate], but the seeds have the item's own genes.
func clone(item_id: String, options: Dictionary = {}) -> EvoMarket.Litter:
	return await _breed(item_id, options.merged({"how": "clone"}, true))


## A link that shows the item to anyone, and gives it to the first who claims it.
func give(item_id: String, greeting: String = "") -> EvoMarket.GiftLink:
	return await _post(GiftLink, _item(item_id, "/gift"), {"greeting": greeting})


## Ends an item's gift link.
func take_back_gift(item_id: String) -> EvoMarket.Answer:
	return await _delete(_item(item_id, "/gift"))


## What a gift's link or token holds. Only [member url] is asked, whatever the link says.
func get_gift(link: String) -> EvoMarket.Gift:
	return await _look(Gift, _gift(link))


## Takes the gift of a link or token.
func claim_gift(link: String) -> EvoMarket.Outcome:
	return await _post(Outcome, _gift(link) + "/claim")


func _start_session(path: String, player_name: String, password: String) -> EvoMarket.Session:
	var body: Dictionary = {"name": player_name, "password": password}
	var request: EvoCourier.EvoCall = _request(HTTPClient.METHOD_POST, path, body)
	request.token = ""
	var session: EvoMarket.Session = await _send(request, Session)
	if session.ok:
		_keep_token(session.token)
		signed_in.emit(session.player)
	return session


func _keep_token(token: String) -> void:
	_token = token
	_has_recalled = true
	_coins = -1
	if token_folder:
		Tokens.write(token_folder, url, token)


func _buy(path: String) -> EvoMarket.Outcome:
	var outcome: EvoMarket.Outcome = await _post_once(Outcome, path, {})
	if outcome.ok:
		bought.emit(outcome.item)
	return outcome


func _breed(item_id: String, body: Dictionary) -> EvoMarket.Litter:
	var litter: EvoMarket.Litter = await _post_once(Litter, _item(item_id, "/breed"), body)
	if litter.ok:
		bred.emit(litter.seeds)
	return litter


func _look(type: GDScript, path: String, query: Dictionary = {}) -> EvoMarket.Answer:
	var request: EvoCourier.EvoCall = _request(HTTPClient.METHOD_GET, path + _query(query))
	request.token = ""
	return await _send(request, type)


func _delete(path: String) -> EvoMarket.Answer:
	return await _send(_request(HTTPClient.METHOD_DELETE, path), Answer)


func _post(type: GDScript, path: String, body: Dictionary = {}) -> EvoMarket.Answer:
	return await _send(_request(HTTPClient.METHOD_POST, path, body), type)


func _post_once(type: GDScript, path: String, body: Dictionary) -> EvoMarket.Answer:
	var request: EvoCourier.EvoCall = _request(HTTPClient.METHOD_POST, path, body)
	request.is_keyed = true
	request.retries = maxi(retries, 0)
	return await _send(request, type)


func _request(method: int, path: String, body: Dictionary = {}) -> EvoCourier.EvoCall:
	var request: EvoCourier.EvoCall = EvoCourier.EvoCall.new()
	request.url = url
	request.method = method
	request.path = path
	request.body = JSON.stringify(body) if method == HTTPClient.METHOD_POST else ""
	request.token = _token if is_signed_in() else ""
	request.timeout = timeout
	request.most_bytes = most_answer_bytes
	return request


func _send(request: EvoCourier.EvoCall, type: GDScript) -> EvoMarket.Answer:
	var answer: EvoMarket.Answer
	if _is_in_tree:
		answer = await _courier.deliver(request, type)
	else:
		answer = EvoCourier.failure(type, &"not_in_tree", "Add the EvoMarket to the scene first.")
	# An answer to an earlier player says nothing about this one.
	if request.token and request.token == _token:
		if answer.error == &"unauthorized":
			_keep_token("")
			signed_out.emit()
		elif answer.ok and "coins" in answer and answer.get("coins") != _coins:
			_coins = answer.get("coins")
			coins_changed.emit(_coins)
	if not answer.ok and answer.error not in [&"cancelled", &"not_in_tree"]:
		failed.emit(answer.error, answer.message)
	return answer


static func _item(id: String, action: String = "") -> String:
	return "/api/items/" + id.uri_encode() + action


static func _gift(link: String) -> String:
	return "/api/gifts/" + link.strip_edges().get_file().uri_encode()


static func _query(values: Dictionary) -> String:
	var pairs: PackedStringArray = []
	for key: String in values:
		if str(values[key]):
			pairs.append("%s=%s" % [key, str(values[key]).uri_encode()])
	return "?" + "&".join(pairs) if pairs else ""
