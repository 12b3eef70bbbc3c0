extends Node
## Gives an empty market some made-up gardeners, through the same calls as any player's.
## It needs a server on which flowers are adult as soon as they are planted.

## Public, so these accounts belong only on the demo's own server.
const PASSWORD: String = "demo gardener"
## Each starts from two starters and a flower bought from the gardener before.
const GARDENERS: Dictionary[String, Array] = {
	"Demo Fox": [0, 5],
	"Demo Jay": [1, 7],
	"Demo Owl": [2, 9],
	"Demo Bee": [3, 10],
	"Demo Elk": [4, 11],
}
const LISTINGS_EACH: int = 4

var _market: EvoMarket = EvoMarket.new()
var _has_failed: bool = false


func move_in(url: String) -> void:
	_market.url = url
	_market.timeout = 60.0
	add_child(_market)
	if _checked(await _market.browse("newest", "", 1)).listings.is_empty():
		for gardener: String in GARDENERS:
			await _settle(gardener)


func _settle(gardener: String) -> void:
	if (await _market.sign_up(gardener, PASSWORD)).ok:
		await _plant_balcony(GARDENERS[gardener])
	# Listings expire, so those who are already here return to restock.
	elif not (await _market.sign_in(gardener, PASSWORD)).ok:
		return
	var balcony: Array[EvoMarket.Item] = _checked(await _market.get_account()).balcony
	for item: EvoMarket.Item in balcony.slice(-LISTINGS_EACH):
		await _market.sell(item.id, 15 + 5 * randi_range(0, 10))
	await _market.sign_out()


func _plant_balcony(starters: Array) -> void:
	var parents: Array[EvoMarket.Item] = []
	for index: int in starters:
		parents.append(await _plant(_checked(await _market.buy_starter(index)).item))
	var on_sale: Array[EvoMarket.Listing] = _checked(await _market.browse()).listings
	for listing: EvoMarket.Listing in on_sale:
		if randf() < 0.45:
			_checked(await _market.like(listing.item.id))
	if on_sale:
		parents.append(await _plant(_checked(await _market.buy(on_sale[0].id)).item))
	while parents.size() < 7 and not _has_failed:
		# The last is a cross with the bought flower, so that a line runs through every gardener.
		var first: EvoMarket.Item = parents[parents.size() % 2]
		var options: Dictionary = {"count": 1, "strength": 0.6}
		var litter: EvoMarket.Litter
		if parents.size() in [3, 4]:
			litter = await _market.pollinate(first.id, options)
		else:
			litter = await _market.cross(first.id, parents[mini(2, parents.size() - 1)].id, options)
		for child: EvoMarket.Item in _checked(litter).seeds:
			parents.append(await _plant(child))


func _plant(item: EvoMarket.Item) -> EvoMarket.Item:
	if not item or not _checked(await _market.sow(item.id)).ok:
		return null
	return _checked(await _market.harvest(item.id)).item


func _checked(answer: EvoMarket.Answer) -> EvoMarket.Answer:
	if not answer.ok:
		_has_failed = true
		push_error("Cannot settle the demo's neighbours: " + answer.message)
	return answer
