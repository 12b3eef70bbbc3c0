extends RefCounted
## What the calls of [EvoMarket] give. After a failure, only `error` and `message` are set.

const Fields := preload("fields.gd")
const Tokens := preload("tokens.gd")


## Whether a call worked.
class Answer:
	## Empty after a success.
	var error: StringName = &""
	## A sentence for the player, if it failed.
	var message: String = ""
	var ok: bool:
		get:
			return error.is_empty()

	func _read(_from: Fields) -> void:
		pass


class Player:
	extends Answer
	var id: String
	var name: String

	func _read(from: Fields) -> void:
		id = from.text("id")
		name = from.text("name")


class Session:
	extends Answer
	var token: String
	var player: Player

	func _read(from: Fields) -> void:
		token = from.text("token")
		if not Tokens.is_well_formed(token):
			from.faults.append("token")
		player = from.record("player", Player)


## One flower, sword or the like.
class Item:
	extends Answer
	var id: String
	var genome: EvoGenome
	## Either may be null.
	var owner: Player
	var breeder: Player
	## False if it or an ancestor was bred offline.
	var is_tradable: bool
	var likes: int
	## -1 in the inventory.
	var pot: int = -1
	var growth: float
	var wetness: float
	var is_harvestable: bool
	## Its listing's id, if it is on sale.
	var listing: String
	var is_gift: bool

	func _read(from: Fields) -> void:
		id = from.text("id")
		from.genome_for(self)
		owner = from.optional_record("owner", Player)
		breeder = from.optional_record("breeder", Player)
		is_tradable = from.flag("tradable")
		likes = from.integer("likes")
		pot = from.integer("pot") if from.has("pot") else -1
		growth = from.number("growth", 0.0, 1.0)
		wetness = from.number("wetness", 0.0, 1.0)
		is_harvestable = from.flag("harvestable")
		listing = from.optional_text("listing")
		is_gift = from.flag("gift")


## A player and what stands in their pots.
class Neighbour:
	extends Player
	var pots: int
	var balcony: Array[Item]

	func _read(from: Fields) -> void:
		super(from)
		pots = from.integer("pots")
		balcony.assign(from.records("balcony", Item))


class Account:
	extends Neighbour
	var coins: int
	var inventory: Array[Item]

	func _read(from: Fields) -> void:
		super(from)
		coins = from.integer("coins")
		inventory.assign(from.records("inventory", Item))


class Outcome:
	extends Answer
	## The balance afterwards.
	var coins: int
	var earned: int
	var item: Item

	func _read(from: Fields) -> void:
		coins = from.integer("coins")
		earned = int(from.number("earned"))
		item = from.record("item", Item)


class Litter:
	extends Answer
	var seeds: Array[Item]

	func _read(from: Fields) -> void:
		seeds.assign(from.records("seeds", Item))


class Listing:
	extends Answer
	var id: String
	var price: int
	var seller: Player
	## Both in Unix seconds.
	var listed_at: float
	var expires_at: float
	var likes: int
	var item: Item

	func _read(from: Fields) -> void:
		id = from.text("id")
		price = from.integer("price")
		seller = from.record("seller", Player)
		listed_at = from.time("listed_at")
		expires_at = from.time("expires_at")
		likes = from.integer("likes")
		item = from.record("item", Item)


class Offer:
	extends Answer
	var coins: int
	var fee: int
	var listing: Listing

	func _read(from: Fields) -> void:
		coins = from.integer("coins")
		fee = from.integer("fee")
		listing = from.record("listing", Listing)


class Page:
	extends Answer
	## Pass it as `after` for the next page. It is empty on the last.
	var next: String

	func _read(from: Fields) -> void:
		next = from.optional_text("next")


class Listings:
	extends Page
	var listings: Array[Listing]

	func _read(from: Fields) -> void:
		super(from)
		listings.assign(from.records("listings", Listing))


class Neighbours:
	extends Page
	var neighbours: Array[Player]

	func _read(from: Fields) -> void:
		super(from)
		neighbours.assign(from.records("neighbours", Player))


class Payment:
	## In Unix seconds.
	var at: float
	var amount: int
	var reason: String

	func _read(from: Fields) -> void:
		at = from.time("at")
		amount = int(from.number("amount"))
		reason = from.text("reason")


class Ledger:
	extends Page
	var entries: Array[Payment]

	func _read(from: Fields) -> void:
		super(from)
		entries.assign(from.records("entries", Payment))


class Starter:
	var index: int
	var name: String
	var price: int
	var genome: EvoGenome

	func _read(from: Fields) -> void:
		index = from.integer("index")
		name = from.text("name")
		price = from.integer("price")
		from.genome_for(self)


class Starters:
	extends Answer
	var starters: Array[Starter]

	func _read(from: Fields) -> void:
		starters.assign(from.records("starters", Starter))


class Relative:
	var item: Item
	## Negative for an ancestor, and positive for a descendant.
	var step: int

	func _read(from: Fields) -> void:
		item = from.record("item", Item)
		step = int(from.number("step"))


class Family:
	extends Answer
	var breeders: Array[Player]
	var relatives: Array[Relative]

	## For an [EvoFamilyTree].
	func to_lineage() -> EvoLineage:
		var lineage: EvoLineage = EvoLineage.new()
		for relative: Relative in relatives:
			lineage.add(relative.item.genome)
		return lineage

	func _read(from: Fields) -> void:
		breeders.assign(from.records("breeders", Player))
		relatives.assign(from.records("relatives", Relative))


class GiftLink:
	extends Answer
	var token: String
	var url: String

	func _read(from: Fields) -> void:
		token = from.text("token")
		url = from.text("url")


class Gift:
	extends Answer
	var giver: Player
	var greeting: String
	var is_claimed: bool
	var item: Item

	func _read(from: Fields) -> void:
		giver = from.record("from", Player)
		greeting = from.optional_text("message")
		is_claimed = from.flag("claimed")
		item = from.record("item", Item)


class Rules:
	extends Answer
	var min_price: int
	var max_price: int
	var fee_percent: float
	var listing_seconds: float
	var grow_seconds: float
	var wet_seconds: float
	var wet_speed: float
	var dry_speed: float
	## Every rule by name, unchecked.
	var all: Dictionary

	func _read(from: Fields) -> void:
		min_price = from.integer("min_price")
		max_price = from.integer("max_price")
		fee_percent = from.number("fee_percent", 0.0)
		listing_seconds = from.number("listing_seconds", 0.0)
		grow_seconds = from.number("grow_seconds", 0.0)
		wet_seconds = from.number("wet_seconds", 0.0)
		wet_speed = from.number("wet_speed", 0.0)
		dry_speed = from.number("dry_speed", 0.0)
		all = from.data


class Statistics:
	extends Answer
	## Each holds numbers by name.
	var users: Dictionary
	var evolution: Dictionary
	var market: Dictionary

	func _read(from: Fields) -> void:
		users = from.table("users")
		evolution = from.table("evolution")
		market = from.table("market")
