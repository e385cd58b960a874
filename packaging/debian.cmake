# The .deb. It holds the components `program` and `debian`; a plain install has `outside-debian` in place of the second.
set(NOISELAB_MAINTAINER "noiselab maintainers <maintainers@noiselab.invalid>" CACHE STRING "Named in the .deb")

set(debian_only COMPONENT debian EXCLUDE_FROM_ALL)
install(FILES completion/noiselab.zsh DESTINATION share/zsh/vendor-completions RENAME _noiselab ${debian_only})
install(FILES copyright DESTINATION share/doc/noiselab ${debian_only})

# Debian wants the manual page and a changelog in its own format, both compressed.
string(TIMESTAMP today "%a, %d %b %Y %H:%M:%S +0000" UTC)
configure_file(changelog.in changelog)
configure_file(noiselab.1 noiselab.1 COPYONLY)
execute_process(COMMAND gzip -9nkf changelog noiselab.1 WORKING_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/changelog.gz DESTINATION share/doc/noiselab ${debian_only})
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/noiselab.1.gz DESTINATION share/man/man1 ${debian_only})

set(CPACK_GENERATOR DEB)
set(CPACK_COMPONENTS_ALL program debian)
set(CPACK_COMPONENTS_GROUPING ALL_COMPONENTS_IN_ONE)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_PACKAGE_CONTACT ${NOISELAB_MAINTAINER})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "GLSL playground to learn, tweak and export procedural noise")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
"A course in English and Chinese leads from floor and fract to clouds, marble
and landscapes. Shaders reload as they are saved, their uniforms become
sliders, and any variable can be inspected. Pictures, video, seamless
textures and engine-ready source are exported from the window or a script.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)

set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What shlibdeps cannot see. libgl1 and libegl1 bring Mesa's drivers, and use another maker's if that is installed.
set(loaded libgl1 libgl1-mesa-dri)
set(linked_fonts fonts-inter fonts-jetbrains-mono fonts-wqy-microhei fonts-font-awesome)
set(programs ffmpeg file glslang-tools spirv-cross xdg-utils)
string(JOIN ", " CPACK_DEBIAN_PACKAGE_DEPENDS ${loaded} ${linked_fonts} ${programs})

include(CPack)
