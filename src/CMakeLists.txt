# One static library a folder. USES is the whole rule for which folder may include which. ROOMS lists a folder's
# sub-folders, and each may include those before it. scripts/check-layers reads both from here.
function(noiselab_folder name)
    cmake_parse_arguments(arg "" "" "USES;ROOMS;PUBLIC;PRIVATE" ${ARGN})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
    list(TRANSFORM arg_USES PREPEND noiselab_)
    list(TRANSFORM arg_PUBLIC PREPEND third_party::)
    list(TRANSFORM arg_PRIVATE PREPEND third_party::)
    add_library(noiselab_${name} STATIC ${sources})
    target_include_directories(noiselab_${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(noiselab_${name} PUBLIC ${arg_USES} ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
endfunction()

noiselab_folder(base PUBLIC spdlog glm PRIVATE utf8proc json isal)
noiselab_folder(os USES base PRIVATE uv)
noiselab_folder(image USES base PRIVATE isal zlib jpeg png openexr exif)
noiselab_folder(analysis USES image PRIVATE kissfft)
noiselab_folder(mesh USES base PRIVATE tinyobj)
noiselab_folder(glsl USES base
    ROOMS preprocess syntax semantics hosts controls rewrite debug translate errors service)
noiselab_folder(language USES glsl)
noiselab_folder(lsp USES language os PRIVATE json)
noiselab_folder(sketch USES glsl image mesh PRIVATE json)
noiselab_folder(gl USES image PUBLIC glad PRIVATE egl)
noiselab_folder(render USES sketch gl)
noiselab_folder(debugger USES render
    ROOMS results draw)
noiselab_folder(port USES sketch os PRIVATE json b64)
noiselab_folder(output USES debugger port analysis os PRIVATE json
    ROOMS request metadata jobs)
noiselab_folder(lesson USES render analysis language PRIVATE json md4c)
noiselab_folder(remote USES output lesson PRIVATE cereal
    ROOMS protocol server client)
noiselab_folder(workspace USES remote PRIVATE json
    ROOMS playback state reload text editing inspect debug course model commands export interface)
noiselab_folder(ui USES workspace PRIVATE glfw imgui unibreak x11
    ROOMS platform widgets editor debug dialogs panels app)
noiselab_folder(cli USES output lesson lsp PRIVATE cli11 json)

# Xlib defines words such as Status and None as macros, which must not reach the other files.
set_source_files_properties(ui/platform/xim_client.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(noiselab_gl PRIVATE ${CMAKE_DL_LIBS})
target_compile_definitions(noiselab_cli PRIVATE NOISELAB_VERSION="${PROJECT_VERSION}")

add_executable(noiselab main.cpp)
target_link_libraries(noiselab PRIVATE noiselab_cli noiselab_remote noiselab_ui)
