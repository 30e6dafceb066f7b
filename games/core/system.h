#pragma once

#include "games/core/enum_names.h"

#include <QtGlobal>

namespace tricade {

/// The operating systems that games are exported for.
enum class System { Linux, Windows };

inline constexpr EnumNames<System, 2> systemNames{{{System::Linux, "linux"}, {System::Windows, "windows"}}};

#ifdef Q_OS_WIN
inline constexpr System thisSystem = System::Windows;
#else
inline constexpr System thisSystem = System::Linux;
#endif

} // namespace tricade
