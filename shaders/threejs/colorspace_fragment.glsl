// Stands in for three.js's chunk of this name, inside main: encodes linear light to sRGB.
gl_FragColor.rgb = mix(12.92 * gl_FragColor.rgb,
                       1.055 * pow(max(gl_FragColor.rgb, 0.0), vec3(1.0 / 2.4)) - 0.055,
                       greaterThan(gl_FragColor.rgb, vec3(0.0031308)));
