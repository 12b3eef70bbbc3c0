// Draws models with the page's one WebGL context, since browsers allow only a few.

/** @import { Model } from "./glb.js" */
/** @typedef {{ yaw: number, pitch: number, roll: number, shadow: boolean }} Pose */

const ATTRIBUTES = { POSITION: 3, NORMAL: 3, COLOR_0: 3, TEXCOORD_0: 2 };

const VERTEX = `#version 300 es
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 color;
layout(location = 3) in vec2 uv;
uniform vec4 sphere;
uniform vec3 angles;
uniform float ground, shadow;
out vec3 facing, tint;
out vec2 texel;
mat2 turn(float angle) { return mat2(cos(angle), sin(angle), -sin(angle), cos(angle)); }
vec3 tilt(vec3 v) { v.yz = turn(angles.y) * v.yz; v.xy = turn(angles.z) * v.xy; return v; }
void main() {
  vec3 p = (position - sphere.xyz) / sphere.w, n = normal;
  p.xz = turn(angles.x) * p.xz;
  n.xz = turn(angles.x) * n.xz;
  p += shadow * (p.y - ground) * vec3(0.38, -1.0, -0.3);
  p = tilt(p);
  facing = tilt(n);
  tint = color;
  texel = uv;
  gl_Position = vec4(p.xy * 0.89, -0.3 * p.z, 1.0 - 0.2 * p.z);
}`;

const FRAGMENT = `#version 300 es
precision highp float;
uniform sampler2D image;
uniform float shadow;
in vec3 facing, tint;
in vec2 texel;
out vec4 pixel;
void main() {
  if (shadow > 0.0) { pixel = vec4(0.0, 0.0, 0.02, 0.26); return; }
  vec3 n = normalize(facing), sun = normalize(vec3(-0.5, 0.65, 0.6));
  vec3 sky = mix(vec3(0.26, 0.24, 0.25), vec3(0.46, 0.5, 0.6), 0.5 + 0.5 * n.y);
  vec3 light = sky + vec3(0.9, 0.82, 0.68) * max(dot(n, sun), 0.0);
  float gleam = 0.07 * pow(max(dot(n, normalize(sun + vec3(0, 0, 1))), 0.0), 40.0);
  pixel = vec4(pow(tint * texture(image, texel, -0.7).rgb * light + gleam, vec3(1.0 / 2.2)), 1.0);
}`;

export class Renderer {
  /** Null where the browser has no WebGL 2. */
  static create() {
    const gl = document.createElement("canvas").getContext("webgl2");
    return gl && new Renderer(gl);
  }

  /** @param {WebGL2RenderingContext} gl */
  constructor(gl) {
    this.gl = gl;
    this.canvas = /** @type {HTMLCanvasElement} */ (gl.canvas);
    const program = gl.createProgram();
    for (const [kind, source] of /** @type {const} */ ([[gl.VERTEX_SHADER, VERTEX], [gl.FRAGMENT_SHADER, FRAGMENT]])) {
      const shader = /** @type {WebGLShader} */ (gl.createShader(kind));
      gl.shaderSource(shader, source);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
    }
    gl.linkProgram(program);
    gl.useProgram(program);
    const names = ["sphere", "angles", "ground", "shadow"];
    this.uniforms = Object.fromEntries(names.map((name) => [name, gl.getUniformLocation(program, name)]));
    this.white = this.texture(new ImageData(new Uint8ClampedArray(4).fill(255), 1));
    gl.enable(gl.CULL_FACE);
  }

  /** @param {TexImageSource} image */
  texture(image) {
    const { gl } = this;
    const texture = gl.createTexture();
    gl.bindTexture(gl.TEXTURE_2D, texture);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.SRGB8_ALPHA8, gl.RGBA, gl.UNSIGNED_BYTE, image);
    gl.generateMipmap(gl.TEXTURE_2D);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR_MIPMAP_LINEAR);
    return texture;
  }

  /** Puts a model on the graphics card until `free` is called. @param {Model} model */
  upload(model) {
    const { gl } = this;
    /** @type {WebGLBuffer[]} */
    const buffers = [];
    const store = (/** @type {number} */ target, /** @type {ArrayBufferView} */ data) => {
      const buffer = gl.createBuffer();
      buffers.push(buffer);
      gl.bindBuffer(target, buffer);
      gl.bufferData(target, data, gl.STATIC_DRAW);
      return buffer;
    };
    const vertices = gl.createVertexArray();
    gl.bindVertexArray(vertices);
    Object.entries(ATTRIBUTES).forEach(([name, size], location) => {
      if (!model.attributes[name]) return;
      store(gl.ARRAY_BUFFER, model.attributes[name]);
      gl.enableVertexAttribArray(location);
      gl.vertexAttribPointer(location, size, gl.FLOAT, false, 0, 0);
    });
    const textures = model.images.map((image) => this.texture(image));
    const parts = model.parts.map(({ indices, image }) => ({
      buffer: store(gl.ELEMENT_ARRAY_BUFFER, indices),
      count: indices.length,
      texture: image === undefined ? this.white : textures[image],
    }));
    const free = () => {
      buffers.forEach((buffer) => gl.deleteBuffer(buffer));
      textures.forEach((texture) => gl.deleteTexture(texture));
      gl.deleteVertexArray(vertices);
    };
    return { vertices, parts, free, ...measure(model.attributes.POSITION) };
  }

  /** @param {ReturnType<Renderer["upload"]>} solid @param {Pose} pose @param {HTMLCanvasElement} target */
  draw(solid, pose, target) {
    const { gl, canvas, uniforms } = this;
    const side = target.width;
    if (canvas.width !== side || canvas.height !== side) canvas.width = canvas.height = side;
    gl.viewport(0, 0, side, side);
    gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
    gl.bindVertexArray(solid.vertices);
    gl.uniform4fv(uniforms.sphere, solid.sphere);
    gl.uniform3f(uniforms.angles, pose.yaw, pose.pitch, pose.roll);
    gl.uniform1f(uniforms.ground, solid.ground);
    for (const shadow of pose.shadow ? [1, 0] : [0]) {
      gl.uniform1f(uniforms.shadow, shadow);
      if (shadow) gl.disable(gl.DEPTH_TEST);
      else gl.enable(gl.DEPTH_TEST);
      for (const part of solid.parts) {
        gl.bindTexture(gl.TEXTURE_2D, part.texture);
        gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, part.buffer);
        gl.drawElements(gl.TRIANGLES, part.count, gl.UNSIGNED_INT, 0);
      }
    }
    const context = target.getContext("2d");
    context?.clearRect(0, 0, side, side);
    context?.drawImage(canvas, 0, 0);
  }
}

/** A sphere around the model, and the height of its foot in radii. @param {Float32Array} positions */
function measure(positions) {
  const [low, high] = [Array(3).fill(Infinity), Array(3).fill(-Infinity)];
  positions.forEach((value, index) => {
    low[index % 3] = Math.min(low[index % 3], value);
    high[index % 3] = Math.max(high[index % 3], value);
  });
  const [x, y, z] = low.map((value, axis) => (value + high[axis]) / 2);
  let radius = 0;
  for (let at = 0; at < positions.length; at += 3) {
    radius = Math.max(radius, Math.hypot(positions[at] - x, positions[at + 1] - y, positions[at + 2] - z));
  }
  return { sphere: [x, y, z, radius], ground: (low[1] - y) / radius };
}
