extends MultiMeshInstance3D
## A shaft of light over each wild seed, which would otherwise be lost in the grass.

const SHADER: Shader = preload("res://sandbox/beacon.gdshader")
const RANGE: float = 45.0
const SECONDS_BETWEEN_LOOKS: float = 0.2

@export var world: EvoWorld3D

var _wait: float = 0.0


func _ready() -> void:
	var material: ShaderMaterial = ShaderMaterial.new()
	material.shader = SHADER
	var shaft: QuadMesh = QuadMesh.new()
	shaft.size = Vector2(0.7, 2.4)
	shaft.center_offset.y = shaft.size.y / 2.0
	shaft.material = material
	multimesh = MultiMesh.new()
	multimesh.transform_format = MultiMesh.TRANSFORM_3D
	multimesh.mesh = shaft


func _process(delta: float) -> void:
	_wait -= delta
	if _wait > 0.0:
		return
	_wait = SECONDS_BETWEEN_LOOKS
	var places: Array[Vector3] = []
	for id: int in world.get_objects_near(world.player.global_position, RANGE):
		if world.is_seed(id) and world.get_object_info(id).owner == 0:
			places.append(world.get_object_transform(id).origin)
	multimesh.instance_count = places.size()
	for index: int in places.size():
		multimesh.set_instance_transform(index, Transform3D(Basis(), places[index]))
