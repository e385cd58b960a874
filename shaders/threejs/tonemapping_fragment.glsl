// Stands in for three.js's chunk of this name, which does nothing unless a tone mapping is chosen.
