// Plain lighting for meshes. Vectors are of length 1 and in one space; colours are in linear light.
#ifndef STAGE_LIGHTING
#define STAGE_LIGHTING

const vec3 SUN_COLOR = vec3(1.0, 0.9, 0.76);
const vec3 SKY_COLOR = vec3(0.17, 0.23, 0.36);
const vec3 BOUNCE_COLOR = vec3(0.05, 0.045, 0.05);

// The light that falls on a surface: the sun, as far as it is not in shadow, the sky above and the ground below.
vec3 lightOn(vec3 normal, vec3 toLight, float sunlit) {
    return SUN_COLOR * sunlit * max(dot(normal, toLight), 0.0) + mix(BOUNCE_COLOR, SKY_COLOR, 0.5 + 0.5 * normal.y);
}

// What a glossy coat adds: a highlight, and the sky at a grazing angle.
vec3 glossOn(vec3 normal, vec3 toLight, vec3 toEye) {
    float aligned = max(dot(normal, normalize(toLight + toEye)), 0.0);
    float grazing = 1.0 - clamp(dot(normal, toEye), 0.0, 1.0);
    // Schlick's stand-in for a high power.
    float highlight = aligned / (160.0 - 159.0 * aligned);
    return 0.6 * SUN_COLOR * highlight * highlight + 0.8 * SKY_COLOR * grazing * grazing * grazing;
}

#endif
