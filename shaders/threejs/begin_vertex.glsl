// Stands in for three.js's chunk of this name.
vec3 transformed = vec3(position);
