
import { OrbitControls } from "three/addons/controls/OrbitControls.js";

const camera = new THREE.PerspectiveCamera();
camera.position.fromArray(stage.camera);
const controls = new OrbitControls(camera, canvas);
controls.target.fromArray(stage.target);

const turntable = new THREE.Group();
for (const [order, part] of stage.parts.entries()) {
  const vertices = new THREE.InterleavedBuffer(new Float32Array(await unpack(part.vertices)), 8);
  const geometry = new THREE.InstancedBufferGeometry()
    .setIndex(new THREE.BufferAttribute(new Uint32Array(await unpack(part.triangles)), 1))
    .setAttribute("position", new THREE.InterleavedBufferAttribute(vertices, 3, 0))
    .setAttribute("normal", new THREE.InterleavedBufferAttribute(vertices, 3, 3))
    .setAttribute("uv", new THREE.InterleavedBufferAttribute(vertices, 2, 6));
  geometry.instanceCount = part.instances;
  const material = Object.assign(passes[part.pass].material, {
    side: part.bothSides ? THREE.DoubleSide : THREE.FrontSide,
    alphaToCoverage: stage.cutout && !part.multiplies,
    ...(part.multiplies && { blending: THREE.CustomBlending, blendSrc: THREE.ZeroFactor, blendDst: THREE.SrcColorFactor }),
  });
  // A vertex shader may take the mesh out of its bounds.
  turntable.add(Object.assign(new THREE.Mesh(geometry, material), { frustumCulled: false, renderOrder: order }));
}

const backdrop = new THREE.ShaderMaterial({
  uniforms: { bottom: { value: stage.backdrop[0] }, top: { value: stage.backdrop[1] } },
  vertexShader: "varying float y; void main() { y = uv.y; gl_Position = vec4(position, 1.0); }",
  fragmentShader: "uniform vec3 bottom, top; varying float y; void main() { gl_FragColor = vec4(mix(bottom, top, y), 1.0); }",
  depthWrite: false,
});

drawPicture = () => {
  controls.update();
  const distance = controls.getDistance();
  const aspect = canvas.width / canvas.height;
  // The field of view is across the shorter side.
  const halfField = Math.atan(Math.tan(THREE.MathUtils.degToRad(stage.fieldOfView / 2)) / Math.min(aspect, 1));
  Object.assign(camera, { aspect, fov: 2 * THREE.MathUtils.radToDeg(halfField), near: distance / 40, far: distance * 40 + 10 });
  camera.updateProjectionMatrix();
  camera.updateMatrixWorld();
  turntable.rotation.y = stage.turntable ? (2 * Math.PI * clock.time) / stage.turntable : 0;
  turntable.updateMatrixWorld();

  const modelView = camera.matrixWorldInverse.clone().multiply(turntable.matrixWorld);
  const scene = {
    model: turntable.matrixWorld.elements, view: camera.matrixWorldInverse.elements, modelView: modelView.elements,
    projection: camera.projectionMatrix.elements, inverseProjection: camera.projectionMatrixInverse.elements,
    modelViewProjection: camera.projectionMatrix.clone().multiply(modelView).elements,
    inverseView: camera.matrixWorld.elements, normalMatrix: new THREE.Matrix3().getNormalMatrix(modelView).elements,
    cameraPosition: camera.position.toArray(), cameraTarget: controls.target.toArray(), cameraDistance: [distance],
    nearClip: [camera.near], farClip: [camera.far], density: [stage.density], relief: [stage.relief], one: [1, 1, 1],
    towardsLight: stage.light, fromLight: stage.light.map((n) => -n), lightPosition: stage.light.map((n) => 100 * n),
  };
  for (const { pass, uvAspect } of stage.parts) {
    // A flat shader sees a picture of the surface's own shape.
    feed(passes[pass], uvAspect ? Math.round(canvas.height * uvAspect) : canvas.width, canvas.height, scene);
  }
  drawQuad(backdrop, null);
  renderer.render(turntable, camera);
};
