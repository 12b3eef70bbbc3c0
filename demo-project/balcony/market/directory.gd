class_name NeighbourDirectory
extends MarketSheet
## Everyone on the server, with a glimpse of each balcony.

const PAGE: int = 6

var gift_button: Button


func _init(promenade: Promenade) -> void:
	super(promenade)
	grid.columns = 2
	MarketWidgets.filler(heading, "Neighbours", 22, MarketWidgets.GOLD)
	var open_gift: Callable = promenade.with_account.bind(promenade.dealings.ask_for_gift)
	gift_button = MarketWidgets.button(heading, "Open a gift link", open_gift)


func _fetch(after: String) -> EvoMarket.Answer:
	return await _promenade.market.get_neighbours(after, PAGE)


func _fill(page: EvoMarket.Answer) -> String:
	for player: EvoMarket.Player in page.neighbours.slice(0, PAGE):
		var card: VBoxContainer = _add_card()
		var line: HBoxContainer = MarketWidgets.row(card)
		var suffix: String = " (you)" if _promenade.is_me(player) else ""
		MarketWidgets.filler(line, player.name + suffix, 18, Color.WHITE)
		MarketWidgets.button(line, "Stall", _promenade.open_stall.bind(player))
		MarketWidgets.button(line, "Visit", _promenade.visit.bind(player), true).name = "Visit"
		var flowers: HBoxContainer = MarketWidgets.row(card)
		flowers.custom_minimum_size.y = 96
		_glimpse(player, flowers)
	return "Watering a neighbour's dry flowers earns coins."


func _glimpse(player: EvoMarket.Player, flowers: Control) -> void:
	var neighbour: EvoMarket.Neighbour = await _promenade.market.visit(player.id)
	if not is_instance_valid(flowers):
		return
	for item: EvoMarket.Item in neighbour.balcony.filter(Nursery.is_flower).slice(0, 5):
		flowers.add_child(MarketWidgets.Picture.new(item.genome, 88))
	if neighbour.ok and flowers.get_child_count() == 0:
		MarketWidgets.label(flowers, "No flowers yet.")
