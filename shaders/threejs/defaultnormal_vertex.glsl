// Stands in for three.js's chunk of this name.
vec3 transformedNormal = normalMatrix * objectNormal;
