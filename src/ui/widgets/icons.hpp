#pragma once

#include <array>
#include <string_view>

/// Font Awesome's glyphs.
namespace noiselab::ui::icon {

inline constexpr std::string_view play = "\uf04b";
inline constexpr std::string_view pause = "\uf04c";
inline constexpr std::string_view stepBack = "\uf048";
inline constexpr std::string_view stepForward = "\uf051";
inline constexpr std::string_view rewind = "\uf049";
inline constexpr std::string_view folder = "\uf07b";
inline constexpr std::string_view open = "\uf07c";
inline constexpr std::string_view file = "\uf016";
inline constexpr std::string_view code = "\uf1c9";
inline constexpr std::string_view picture = "\uf1c5";
inline constexpr std::string_view plus = "\uf067";
inline constexpr std::string_view camera = "\uf030";
inline constexpr std::string_view help = "\uf128";
inline constexpr std::string_view reset = "\uf0e2";
inline constexpr std::string_view list = "\uf0c9";
inline constexpr std::string_view sliders = "\uf1de";
inline constexpr std::string_view zen = "\uf065";
inline constexpr std::string_view close = "\uf00d";
inline constexpr std::string_view up = "\uf062";
inline constexpr std::string_view home = "\uf015";
inline constexpr std::string_view warning = "\uf071";
inline constexpr std::string_view error = "\uf057";
inline constexpr std::string_view info = "\uf05a";
inline constexpr std::string_view check = "\uf00c";
inline constexpr std::string_view link = "\uf0c1";
inline constexpr std::string_view external = "\uf08e";
inline constexpr std::string_view search = "\uf002";
inline constexpr std::string_view down = "\uf063";
inline constexpr std::string_view eye = "\uf06e";
inline constexpr std::string_view forward = "\uf105";
inline constexpr std::string_view tiles = "\uf009";
inline constexpr std::string_view back = "\uf104";
inline constexpr std::string_view cube = "\uf1b2";
inline constexpr std::string_view terrain = "\uf1fe";
inline constexpr std::string_view more = "\uf107";
inline constexpr std::string_view lock = "\uf023";
inline constexpr std::string_view sideways = "\uf07e";
inline constexpr std::string_view drop = "\uf043";

inline constexpr std::string_view into = "\uf149";
inline constexpr std::string_view outOf = "\uf148";
inline constexpr std::string_view pin = "\uf08d";

/// These are loaded at the start, so that the first use of an icon does not rebuild the atlas.
inline constexpr std::array all{play,     pause, stepBack, stepForward, rewind, folder, open,    file,     code,
                                picture,  plus,  camera,   help,        reset,  list,   sliders, zen,      close,
                                up,       home,  warning,  error,       info,   check,  link,    external, search,
                                down,     eye,   forward,  tiles,       back,   cube,   terrain, more,     lock,
                                sideways, drop,  into,     outOf,       pin};

} // namespace noiselab::ui::icon
