# One static library a folder. USES is the whole rule for which folder may include which:
# scripts/check-layers reads it from here.
function(noiselab_folder name)
    cmake_parse_arguments(arg "" "" "USES;PUBLIC;PRIVATE" ${ARGN})
    file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp)
    list(TRANSFORM arg_USES PREPEND noiselab_)
    list(TRANSFORM arg_PUBLIC PREPEND third_party::)
    list(TRANSFORM arg_PRIVATE PREPEND third_party::)
    add_library(noiselab_${name} STATIC ${sources})
    target_include_directories(noiselab_${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(noiselab_${name} PUBLIC ${arg_USES} ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
endfunction()

noiselab_folder(base PUBLIC spdlog glm PRIVATE utf8proc)
noiselab_folder(os USES base PRIVATE uv)
noiselab_folder(image USES base PRIVATE isal zlib stb tinyexr exif)
noiselab_folder(glsl USES base)
noiselab_folder(sketch USES glsl image PRIVATE json)
noiselab_folder(gl USES image PUBLIC glad PRIVATE egl)
noiselab_folder(render USES sketch gl)
noiselab_folder(output USES render os)
noiselab_folder(lesson USES render)
noiselab_folder(cli USES output lesson PRIVATE cli11)

target_compile_definitions(noiselab_cli PRIVATE NOISELAB_VERSION="${PROJECT_VERSION}")

add_executable(noiselab main.cpp)
target_link_libraries(noiselab PRIVATE noiselab_cli)
