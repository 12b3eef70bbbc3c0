// Reads the binary glTF that Evoforge writes: one mesh, whose parts share their vertices.

/**
 * @typedef {object} Model
 * @property {Record<string, Float32Array>} attributes
 * @property {{ indices: Uint32Array, image: number | undefined }[]} parts
 * @property {ImageBitmap[]} images
 */

const ARRAYS = { 5123: Uint16Array, 5125: Uint32Array, 5126: Float32Array };
const JSON_START = 20;
const CHUNK_HEADER = 8;

/** @param {ArrayBuffer} file @returns {Promise<Model>} */
export async function readGlb(file) {
  const jsonEnd = JSON_START + new DataView(file).getUint32(12, true);
  const root = JSON.parse(new TextDecoder().decode(file.slice(JSON_START, jsonEnd)));
  const bytes = (/** @type {number} */ view) => {
    const { byteOffset = 0, byteLength } = root.bufferViews[view];
    const start = jsonEnd + CHUNK_HEADER + byteOffset;
    return file.slice(start, start + byteLength);
  };
  const numbers = (/** @type {number} */ accessor) => {
    const { bufferView, componentType } = root.accessors[accessor];
    return new ARRAYS[/** @type {keyof ARRAYS} */ (componentType)](bytes(bufferView));
  };
  /** @type {{ attributes: Record<string, number>, indices: number, material: number }[]} */
  const primitives = root.meshes[0].primitives;
  const attributes = Object.entries(primitives[0].attributes).map(([name, at]) => [name, numbers(at)]);
  const parts = primitives.map(({ indices, material }) => {
    const texture = root.materials[material].pbrMetallicRoughness?.baseColorTexture;
    return { indices: Uint32Array.from(numbers(indices)), image: root.textures?.[texture?.index]?.source };
  });
  const decode = (/** @type {{ bufferView: number }} */ image) =>
    createImageBitmap(new Blob([bytes(image.bufferView)]), { premultiplyAlpha: "none" });
  const images = await Promise.all((root.images ?? []).map(decode));
  return { attributes: Object.fromEntries(attributes), parts, images };
}
