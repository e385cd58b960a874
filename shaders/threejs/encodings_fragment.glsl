// The older name of this chunk.
#include "colorspace_fragment.glsl"
