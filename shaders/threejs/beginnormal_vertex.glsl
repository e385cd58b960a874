// Stands in for three.js's chunk of this name.
vec3 objectNormal = vec3(normal);
