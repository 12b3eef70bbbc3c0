@tool
extends RefCounted
## Builds the plain nodes that stand in for Evoforge's. It changes nothing in the scene.

const Contents := preload("contents.gd")
const EvoPlainResources := preload("plain_resources.gd")

var resources: EvoPlainResources = EvoPlainResources.new()


static func can_replace(node: Node) -> bool:
	var is_shown: bool = node is EvoModel3D or node is EvoSprite2D
	var is_pot: bool = node is EvoFlowerPot2D or node is EvoFlowerPot3D
	return is_shown or is_pot or node is EvoArtefact3D or node is EvoSeed3D


## The engine's class that a node is built on.
static func plain_class(node: Node) -> StringName:
	var type: StringName = node.get_class()
	while Contents.is_ours(type):
		type = ClassDB.get_parent_class(type)
	return type


## A node of the plain class, with the same properties, script and metadata.
func twin(node: Node) -> Node:
	var plain: Node = _with_properties(node)
	if node.name:
		plain.name = node.name
	var inherent: Array[StringName] = Contents.stored(plain)
	plain.set_script(node.get_script())
	var scripted: Array[StringName] = Contents.stored(plain)
	for property: StringName in Contents.stored(node):
		# Such as "metadata/price" and "surface_material_override/0".
		if "/" in property or (property in scripted and property not in inherent):
			plain.set(property, resources.of(node.get(property)))
	return plain


## New children for what a body or an area draws and collides with by itself.
func children(node: Node) -> Array[Node]:
	var made: Array[Node] = []
	if not (node is CollisionObject2D or node is CollisionObject3D):
		return made
	# This also draws a pot that has never been in the tree.
	var flower: Node = node.get_plant() if node.has_method(&"get_plant") else null
	var own: Array[Node] = node.get_children(true).filter(
		func(child: Node) -> bool: return child not in node.get_children()
	)
	for child: Node in own:
		var plain: Node = _drawing(child, node.style)
		if plain:
			var is_pot: bool = flower and own.find(child) < own.find(flower)
			plain.name = "Pot" if is_pot else "Flower" if child == flower else "Seedling"
			if child is EvoModel3D:
				plain.name = child.name
			made.append(plain)
	for holder: int in node.get_shape_owners():
		var giver: Object = node.shape_owner_get_owner(holder)
		if (giver == node or giver in own) and not node.is_shape_owner_disabled(holder):
			for index: int in node.shape_owner_get_shape_count(holder):
				var shape: Resource = node.shape_owner_get_shape(holder, index)
				made.append(_collider(shape, node.shape_owner_get_transform(holder)))
	return made


## New siblings for the shapes that a model or a sprite lends to its parent.
func siblings(node: Node) -> Array[Node]:
	var shapes: Array = []
	if node is EvoModel3D and node.get_parent() is CollisionObject3D:
		shapes = [node.get_collision_shape()] if node.get_collision_shape() else []
	elif node is EvoSprite2D and node.get_parent() is CollisionObject2D:
		shapes = node.get_collision_shapes()
	var made: Array[Node] = []
	for shape: Resource in shapes:
		made.append(_collider(shape, node.transform))
		made.back().name = node.name + "Shape"
	return made


func _drawing(child: Node, style: EvoStyle) -> Node:
	var plain: Node = null
	if child is MeshInstance3D and child.mesh:
		plain = _with_properties(child)
		if not child is EvoModel3D:
			plain.mesh = resources.of_grown_mesh(child.mesh, style)
	elif child is Sprite2D and child.texture:
		plain = _with_properties(child)
		plain.texture = resources.of_grown_texture(child.texture)
	return plain


func _with_properties(node: Node) -> Node:
	var plain: Node = ClassDB.instantiate(plain_class(node))
	if node is EvoModel3D:
		plain.mesh = resources.of_model(node)
	elif node is EvoSprite2D:
		plain.texture = resources.of_sprite(node)
	# The class's list, because the node's own hides what it sets by itself, such as an offset.
	for property: Dictionary in ClassDB.class_get_property_list(plain.get_class()):
		if property.usage & PROPERTY_USAGE_STORAGE and property.name not in ["mesh", "texture"]:
			var value: Variant = node.get(property.name)
			if not is_same(value, plain.get(property.name)):
				plain.set(property.name, resources.of(value))
	return plain


func _collider(shape: Resource, transform: Variant) -> Node:
	var type: StringName = &"CollisionShape2D" if shape is Shape2D else &"CollisionShape3D"
	var collider: Node = ClassDB.instantiate(type)
	collider.name = "Shape"
	collider.shape = shape.duplicate()
	collider.transform = transform
	return collider
