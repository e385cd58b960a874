#iChannel0 "self"
#iChannel1 "file://self2"
#iChannel0::WrapMode "Repeat"
#iChannel2::Type "CubeMap"
#iUniform float x = 1.0 in { 0.0, 5.0 } step 0.2
#iUniform color3 c = color3(1.0)
void mainImage(out vec4 o, vec2 p) { o = texture(iChannel0, p) + texture(iChannel1, p) + iChannelResolution[2].x; }
