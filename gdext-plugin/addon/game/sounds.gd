extends Node
## A game's music, the sound of the zone that the player is in, and its effects.

## The plan's effect for each thing that happens, and its pitch.
const EFFECTS: Dictionary[String, Array] = {
	"collected": ["collect", 1.0],
	"destroyed": ["destroy", 1.0],
	"died": ["death", 1.0],
	"exit_opened": ["exit", 1.5],
	"won": ["exit", 1.0],
}
const MUSIC_VOLUME: float = 0.55
const ZONE_VOLUME: float = 0.5
const EFFECT_VOLUME: float = 0.8
const HUSHED_SHARE: float = 0.3
const FADE_SECONDS: float = 1.2

var zone: int = 0
var is_hushed: bool = false

var _bus: StringName = &"Master"
var _music: AudioStreamPlayer
var _zones: Array[AudioStreamPlayer] = []
var _effects: Dictionary[String, AudioStreamPlayer] = {}


func _process(delta: float) -> void:
	var share: float = HUSHED_SHARE if is_hushed else 1.0
	if _music:
		_fade(_music, MUSIC_VOLUME * share, delta)
	for index: int in _zones.size():
		_fade(_zones[index], ZONE_VOLUME * share * float(index == zone), delta)


## Null brings silence.
func take(game: EvoGame, plan: Dictionary) -> void:
	for child: Node in get_children():
		child.free()
	_music = null
	_zones.clear()
	_effects.clear()
	if not game:
		return
	_music = _add(game, plan.music, true)
	for look: Dictionary in plan.zones:
		_zones.append(_add(game, look.sound, true))
	for cause: String in EFFECTS:
		_effects[cause] = _add(game, plan.effects[EFFECTS[cause][0]], false)
		_effects[cause].pitch_scale = EFFECTS[cause][1]


func set_bus(bus: StringName) -> void:
	_bus = bus
	for child: AudioStreamPlayer in get_children():
		child.bus = bus


func play_effect(cause: String) -> void:
	if cause in _effects and _effects[cause].stream:
		_effects[cause].play()


func _add(game: EvoGame, file: String, loops: bool) -> AudioStreamPlayer:
	var player: AudioStreamPlayer = AudioStreamPlayer.new()
	player.stream = _decode(file, game.get_file(file), loops)
	player.bus = _bus
	player.volume_linear = 0.0 if loops else EFFECT_VOLUME
	player.max_polyphony = 1 if loops else 3
	add_child(player)
	return player


func _decode(file: String, bytes: PackedByteArray, loops: bool) -> AudioStream:
	var stream: AudioStream
	match file.get_extension().to_lower():
		"ogg":
			stream = AudioStreamOggVorbis.load_from_buffer(bytes)
		"mp3":
			stream = AudioStreamMP3.load_from_buffer(bytes)
		"wav":
			stream = AudioStreamWAV.load_from_buffer(bytes)
	if stream is AudioStreamWAV:
		stream.loop_mode = AudioStreamWAV.LOOP_FORWARD if loops else AudioStreamWAV.LOOP_DISABLED
		stream.loop_begin = 0
		stream.loop_end = roundi(stream.get_length() * stream.mix_rate) - 1
	elif stream:
		stream.loop = loops
	return stream if stream and stream.get_length() > 0.0 else null


## A loop that has faded out is stopped, so that it costs nothing.
func _fade(player: AudioStreamPlayer, wanted: float, delta: float) -> void:
	var volume: float = move_toward(player.volume_linear, wanted, delta * 0.5 / FADE_SECONDS)
	player.volume_linear = volume
	if player.stream and player.playing != (volume > 0.0):
		player.playing = volume > 0.0
