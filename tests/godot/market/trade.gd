extends "res://support/case.gd"
## EvoMarket against a real server, on which flowers are adult as soon as they are planted.

const StandIn := preload("res://market/stand_in.gd")
const PASSWORD := "a long password"

var _url := OS.get_environment("EVOFORGE_MARKET")


func test_a_flower_is_sold_to_another_account_who_breeds_from_it():
	var ada := await _player("Ada")
	var bo := await _player('Bö "[b]&/?')
	var starter := await _adult(ada)
	var flower: EvoMarket.Item = _ok(await ada.pollinate(starter.id)).seeds[0]
	var before := [await _coins(ada), await _coins(bo)]
	var offer: EvoMarket.Offer = _ok(await ada.sell(flower.id, 50))

	var listing: EvoMarket.Listing = (
		_ok(await bo.browse("newest", "", 5, flower.owner.id)).listings[0]
	)
	same(
		[listing.id, listing.price, listing.seller.name], [offer.listing.id, 50, "Ada"], "the offer"
	)
	var bought: EvoMarket.Item = _ok(await bo.buy(listing.id)).item
	same(bought.genome.id, flower.genome.id, "the bought genome")
	same([await _coins(ada), await _coins(bo)], [before[0] + 45, before[1] - 50], "the coins")
	same(
		_ok(await bo.get_ledger()).entries.filter(func(it): return it.amount == -50).size(),
		1,
		"paid"
	)
	same((await ada.sell(flower.id, 50)).error, "forbidden", "selling it again")

	_ok(await bo.sow(bought.id))
	var child: EvoMarket.Item = _ok(await bo.pollinate(bought.id, {count = 2})).seeds[1]
	same(child.genome.parents, PackedStringArray([flower.genome.id]), "the child's parents")
	check(child.is_tradable and child.genome.to_mesh().get_surface_count() > 0, "it grows")
	var lineage: EvoLineage = _ok(await ada.get_family(child.id)).to_lineage()
	var breeders := lineage.get_breeders(child.genome)
	check("Ada" in breeders and 'Bö "[b]&/?' in breeders, "both bred it: %s" % breeders)
	check(not _ok(await ada.get_statistics()).market.is_empty(), "there are statistics")


func test_a_purchase_whose_answer_is_lost_is_charged_once():
	var relay: StandIn = add(StandIn.new())
	var lose := func(request): return StandIn.HANG_UP if await _forward(request) else ""
	relay.replies = [_forward, _forward, _forward, lose, _forward, _forward]
	var market := await _player("Cy", relay.url)
	var price: int = _ok(await market.get_starters()).starters[0].price
	var coins := await _coins(market)
	_ok(await market.buy_starter(0))
	var account: EvoMarket.Account = _ok(await market.get_account())
	same(relay.requests.size(), 6, "the requests, with the retry")
	same([account.coins, account.inventory.size()], [coins - price, 1], "coins and seeds")


func test_listings_come_sorted_and_in_pages_until_withdrawn():
	var market := await _player("Di")
	var parent := await _adult(market)
	var seeds: Array = _ok(await market.clone(parent.id, {count = 3})).seeds
	for index in 3:
		_ok(await market.sell(seeds[index].id, [30, 10, 20][index]))
	var first: EvoMarket.Listings = _ok(await market.browse("cheapest", "", 2, parent.owner.id))
	var last: EvoMarket.Listings = _ok(
		await market.browse("cheapest", first.next, 2, parent.owner.id)
	)
	same((first.listings + last.listings).map(func(it): return it.price), [10, 20, 30], "prices")
	same(last.next, "", "what follows the last page")
	_ok(await market.withdraw(first.listings[0].id))
	same(_ok(await market.get_item(seeds[1].id)).listing, "", "the withdrawn listing")
	var rules: EvoMarket.Rules = _ok(await market.get_rules())
	same((await market.sell(parent.id, rules.max_price + 1)).error, "invalid", "too dear")
	_ok(await market.discard(seeds[1].id))
	same(_ok(await market.store(parent.id)).item.pot, -1, "the stored flower's pot")


func test_neighbours_help_and_give_but_sell_nothing_bred_offline():
	var ed := await _player("Ed")
	var flo := await _player("Flo")
	var own := await _adult(ed)
	check(_ok(await ed.harvest(own.id)).earned > 0, "growing earns coins")
	var genome := EvoGenome.random("flower", 3)
	var brought: EvoMarket.Item = _ok(await ed.bring(genome)).item
	_ok(await ed.sow(brought.id, 3))
	var hybrid: EvoMarket.Item = _ok(await ed.cross(own.id, brought.id)).seeds[0]
	same((await ed.sell(hybrid.id, 20)).error, "not_tradable", "selling its child")

	var host: EvoMarket.Player = _ok(await flo.get_neighbours()).neighbours[1]
	same(_ok(await flo.visit(host.id)).balcony.map(func(it): return it.pot), [0, 3], "Ed's pots")
	check(_ok(await flo.water(own.id)).item.wetness > 0.0, "watering wets the soil")
	same(_ok(await flo.like(own.id)).item.likes, 1, "the likes")

	var old: EvoMarket.GiftLink = _ok(await ed.give(own.id))
	_ok(await ed.take_back_gift(own.id))
	check(not (await flo.claim_gift(old.token)).ok, "a gift that was taken back is gone")
	var link: EvoMarket.GiftLink = _ok(await ed.give(brought.id, "For you"))
	same(_ok(await flo.get_gift(link.url)).greeting, "For you", "the greeting")
	same(_ok(await flo.claim_gift(link.url)).item.genome.id, genome.id, "the gift")

	_ok(await flo.sign_out())
	same((await flo.get_account()).error, "unauthorized", "the account after signing out")
	same((await flo.sign_in("Flo", "the wrong password")).error, "unauthorized", "a wrong password")
	same(_ok(await flo.sign_in("Flo", PASSWORD)).player.name, "Flo", "who signed in")


func _player(player_name: String, url := _url) -> EvoMarket:
	var market := EvoMarket.new()
	market.url = url
	market.timeout = 60.0
	add(market)
	_ok(await market.sign_up(player_name, PASSWORD))
	return market


func _adult(market: EvoMarket) -> EvoMarket.Item:
	return _ok(await market.sow(_ok(await market.buy_starter(0)).item.id)).item


func _coins(market: EvoMarket) -> int:
	return _ok(await market.get_account()).coins


func _ok(answer: EvoMarket.Answer):
	check(answer.ok, "%s: %s" % [answer.error, answer.message])
	return answer


## The real server's raw answer to a raw request.
func _forward(request: String) -> String:
	var peer := StreamPeerTCP.new()
	peer.connect_to_host("127.0.0.1", _url.get_slice(":", 2).to_int())
	while peer.poll() == OK and peer.get_status() == StreamPeerTCP.STATUS_CONNECTING:
		await get_tree().process_frame
	var host := StandIn.header(request, "Host")
	peer.put_data(request.replace(host, _url.trim_prefix("http://")).to_utf8_buffer())
	var answer := ""
	while not StandIn.is_whole(answer):
		await get_tree().process_frame
		answer += peer.get_string(peer.get_available_bytes())
	return answer
