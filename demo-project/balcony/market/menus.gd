class_name NurseryMenus
extends Node
## What the player can do with the flowers that the server keeps.

var _promenade: Promenade
var _market: EvoMarket
var _menu: PotMenu
var _portraits: Portraits


func _init(promenade: Promenade) -> void:
	_promenade = promenade
	_market = promenade.market
	_menu = promenade.balcony.menu
	_portraits = promenade.balcony.portraits
	promenade.nursery.flower_clicked.connect(_open_flower)
	promenade.nursery.empty_pot_clicked.connect(_open_empty_pot)
	promenade.tray.item_pressed.connect(_open_flower)


func _open_flower(item: EvoMarket.Item) -> void:
	var origin: String = "Bred by " + item.breeder.name if item.breeder else "A starter"
	if not item.is_tradable:
		origin = "Home-bred: it can be given, but not sold"
	var age: String = "in bloom" if item.growth >= 1.0 else "%d%% grown" % (item.growth * 100.0)
	var facts: String = "Generation %d, %s\n%s" % [item.genome.generation, age, origin]
	_menu.open(_portraits.title(item.genome), facts)
	if item.pot >= 0:
		_menu.add_action("Water", _promenade.with_account.bind(_water.bind(item)))
	if _promenade.is_me(item.owner):
		_add_owners_actions(item)
	else:
		_menu.add_action("Like", _promenade.with_account.bind(_like.bind(item)))
		if item.listing:
			_menu.add_action("See the stall", _promenade.open_stall.bind(item.owner))
	_menu.add_action("Family tree", _promenade.show_family.bind(item))


func _add_owners_actions(item: EvoMarket.Item) -> void:
	var dealings: MarketDealings = _promenade.dealings
	if item.pot >= 0:
		var is_adult: bool = item.growth >= 1.0
		var can_cross: bool = is_adult and not _partners(item).is_empty()
		_menu.add_action("Pollinate", _act.bind(_market.pollinate.bind(item.id)), is_adult)
		_menu.add_action("Cross-pollinate", _pick_partner.bind(item), can_cross)
		_menu.add_action("Clone", _act.bind(_market.clone.bind(item.id)), is_adult)
		_menu.add_action("Store", _act.bind(_market.store.bind(item.id)))
	else:
		_menu.add_action("Sow", _act.bind(_market.sow.bind(item.id)))
		_menu.add_action("Throw away", _act.bind(_market.discard.bind(item.id)))
	if item.listing:
		_menu.add_action("Withdraw from sale", _act.bind(_market.withdraw.bind(item.listing)))
	elif item.is_gift:
		_menu.add_action("Take the gift back", _act.bind(_market.take_back_gift.bind(item.id)))
	else:
		_menu.add_action("Sell", dealings.ask_for_price.bind(item), item.is_tradable)
		_menu.add_action("Give", dealings.ask_for_greeting.bind(item))
	var has_room: bool = not _promenade.balcony.inventory.is_full()
	_menu.add_action("Take a cutting home", _take_home.bind(item), has_room)


func _open_empty_pot(index: int) -> void:
	if not _promenade.is_me(_promenade.host):
		return
	var seeds: Array[Button] = []
	for item: EvoMarket.Item in _promenade.tray.items.slice(0, 16):
		seeds.append(_portraits.button(item.genome, _act.bind(_market.sow.bind(item.id, index))))
	_menu.open("Empty pot", "Sow a seed" if seeds else "You have no seeds")
	_menu.add_grid(seeds)
	_menu.add_action("Buy seeds", _promenade.go_to.bind("market"))


func _partners(item: EvoMarket.Item) -> Array:
	var can_cross: Callable = func(other: EvoMarket.Item) -> bool:
		return other.id != item.id and other.growth >= 1.0
	return _promenade.nursery.items.values().filter(can_cross)


func _pick_partner(item: EvoMarket.Item) -> void:
	var partners: Array[Button] = []
	for other: EvoMarket.Item in _partners(item):
		var cross: Callable = _act.bind(_market.cross.bind(item.id, other.id))
		partners.append(_portraits.button(other.genome, cross))
	_menu.open(_portraits.title(item.genome), "Cross it with")
	_menu.add_grid(partners)


func _water(item: EvoMarket.Item) -> void:
	var outcome: EvoMarket.Outcome = await _act(_market.water.bind(item.id))
	if outcome.ok:
		_promenade.nursery.pots[item.pot].water()
		if outcome.earned > 0:
			_promenade.tell("You earned %d coins for helping." % outcome.earned)


func _like(item: EvoMarket.Item) -> void:
	if (await _act(_market.like.bind(item.id))).ok:
		_promenade.nursery.pots[item.pot].liked.emit(Balcony.PLAYER)


func _take_home(item: EvoMarket.Item) -> void:
	_promenade.balcony.inventory.add(item.genome)
	_promenade.tell("A cutting is in your inventory at home.")


func _act(action: Callable) -> EvoMarket.Answer:
	var answer: EvoMarket.Answer = await action.call()
	if answer.ok:
		_promenade.refresh()
	return answer
