extends RefCounted
## What the calls of [EvoMarket] give. After a failure, only `error` and `message` are set.

const EvoFields := preload("fields.gd")
const Tokens := preload("tokens.gd")


## Whether a call worked.
class EvoAnswer:
	## Empty after a success.
	var error: StringName = &""
	## A sentence for the player, if it failed.
	var message: String = ""
	var ok: bool:
		get:
			return error.is_empty()

	func _read(_from: EvoFields) -> void:
		pass


class EvoPlayer:
	extends EvoAnswer
	var id: String
	var name: String

	func _read(from: EvoFields) -> void:
		id = from.text("id")
		name = from.text("name")


class EvoSession:
	extends EvoAnswer
	var token: String
	var player: EvoPlayer

	func _read(from: EvoFields) -> void:
		token = from.text("token")
		if not Tokens.is_well_formed(token):
			from.faults.append("token")
		player = from.record("player", EvoPlayer)


## One flower, sword or the like.
class EvoItem:
	extends EvoAnswer
	var id: String
	var genome: EvoGenome
	## Either may be null.
	var owner: EvoPlayer
	var breeder: EvoPlayer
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

	func _read(from: EvoFields) -> void:
		id = from.text("id")
		from.genome_for(self)
		owner = from.optional_record("owner", EvoPlayer)
		breeder = from.optional_record("breeder", EvoPlayer)
		is_tradable = from.flag("tradable")
		likes = from.integer("likes")
		pot = from.integer("pot") if from.has("pot") else -1
		growth = from.number("growth", 0.0, 1.0)
		wetness = from.number("wetness", 0.0, 1.0)
		is_harvestable = from.flag("harvestable")
		listing = from.optional_text("listing")
		is_gift = from.flag("gift")


## A player and what stands in their pots.
class EvoNeighbour:
	extends EvoPlayer
	var pots: int
	var balcony: Array[EvoItem]

	func _read(from: EvoFields) -> void:
		super(from)
		pots = from.integer("pots")
		balcony.assign(from.records("balcony", EvoItem))


class EvoAccount:
	extends EvoNeighbour
	var coins: int
	var inventory: Array[EvoItem]

	func _read(from: EvoFields) -> void:
		super(from)
		coins = from.integer("coins")
		inventory.assign(from.records("inventory", EvoItem))


class EvoOutcome:
	extends EvoAnswer
	## The balance afterwards.
	var coins: int
	var earned: int
	var item: EvoItem

	func _read(from: EvoFields) -> void:
		coins = from.integer("coins")
		earned = int(from.number("earned"))
		item = from.record("item", EvoItem)


class EvoLitter:
	extends EvoAnswer
	var seeds: Array[EvoItem]

	func _read(from: EvoFields) -> void:
		seeds.assign(from.records("seeds", EvoItem))


class EvoListing:
	extends EvoAnswer
	var id: String
	var price: int
	var seller: EvoPlayer
	## Both in Unix seconds.
	var listed_at: float
	var expires_at: float
	var likes: int
	var item: EvoItem

	func _read(from: EvoFields) -> void:
		id = from.text("id")
		price = from.integer("price")
		seller = from.record("seller", EvoPlayer)
		listed_at = from.time("listed_at")
		expires_at = from.time("expires_at")
		likes = from.integer("likes")
		item = from.record("item", EvoItem)


class EvoOffer:
	extends EvoAnswer
	var coins: int
	var fee: int
	var listing: EvoListing

	func _read(from: EvoFields) -> void:
		coins = from.integer("coins")
		fee = from.integer("fee")
		listing = from.record("listing", EvoListing)


class EvoPage:
	extends EvoAnswer
	## Pass it as `after` for the next page. It is empty on the last.
	var next: String

	func _read(from: EvoFields) -> void:
		next = from.optional_text("next")


class EvoListings:
	extends EvoPage
	var listings: Array[EvoListing]

	func _read(from: EvoFields) -> void:
		super(from)
		listings.assign(from.records("listings", EvoListing))


class EvoNeighbours:
	extends EvoPage
	var neighbours: Array[EvoPlayer]

	func _read(from: EvoFields) -> void:
		super(from)
		neighbours.assign(from.records("neighbours", EvoPlayer))


class EvoPayment:
	## In Unix seconds.
	var at: float
	var amount: int
	var reason: String

	func _read(from: EvoFields) -> void:
		at = from.time("at")
		amount = int(from.number("amount"))
		reason = from.text("reason")


class EvoLedger:
	extends EvoPage
	var entries: Array[EvoPayment]

	func _read(from: EvoFields) -> void:
		super(from)
		entries.assign(from.records("entries", EvoPayment))


class EvoStarter:
	var index: int
	var name: String
	var price: int
	var genome: EvoGenome

	func _read(from: EvoFields) -> void:
		index = from.integer("index")
		name = from.text("name")
		price = from.integer("price")
		from.genome_for(self)


class EvoStarters:
	extends EvoAnswer
	var starters: Array[EvoStarter]

	func _read(from: EvoFields) -> void:
		starters.assign(from.records("starters", EvoStarter))


class EvoRelative:
	var item: EvoItem
	## Negative for an ancestor, and positive for a descendant.
	var step: int

	func _read(from: EvoFields) -> void:
		item = from.record("item", EvoItem)
		step = int(from.number("step"))


class EvoFamily:
	extends EvoAnswer
	var breeders: Array[EvoPlayer]
	var relatives: Array[EvoRelative]

	## For an [EvoFamilyTree].
	func to_lineage() -> EvoLineage:
		var lineage: EvoLineage = EvoLineage.new()
		for relative: EvoRelative in relatives:
			lineage.add(relative.item.genome)
		return lineage

	func _read(from: EvoFields) -> void:
		breeders.assign(from.records("breeders", EvoPlayer))
		relatives.assign(from.records("relatives", EvoRelative))


class EvoGiftLink:
	extends EvoAnswer
	var token: String
	var url: String

	func _read(from: EvoFields) -> void:
		token = from.text("token")
		url = from.text("url")


class EvoGift:
	extends EvoAnswer
	var giver: EvoPlayer
	var greeting: String
	var is_claimed: bool
	var item: EvoItem

	func _read(from: EvoFields) -> void:
		giver = from.record("giver", EvoPlayer)
		greeting = from.optional_text("greeting")
		is_claimed = from.flag("claimed")
		item = from.record("item", EvoItem)


class EvoRules:
	extends EvoAnswer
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

	func _read(from: EvoFields) -> void:
		min_price = from.integer("min_price")
		max_price = from.integer("max_price")
		fee_percent = from.number("fee_percent", 0.0)
		listing_seconds = from.number("listing_seconds", 0.0)
		grow_seconds = from.number("grow_seconds", 0.0)
		wet_seconds = from.number("wet_seconds", 0.0)
		wet_speed = from.number("wet_speed", 0.0)
		dry_speed = from.number("dry_speed", 0.0)
		all = from.data


class EvoStatistics:
	extends EvoAnswer
	## Each holds numbers by name.
	var users: Dictionary
	var evolution: Dictionary
	var market: Dictionary

	func _read(from: EvoFields) -> void:
		users = from.table("users")
		evolution = from.table("evolution")
		market = from.table("market")
