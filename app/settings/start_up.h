#pragma once

#include <functional>

// The settings that hold from a start to the next.
namespace tricade {

/// Qt reads its scale only while the application object is made, which `makeApplication` does.
void withTextSize(const std::function<void()>& makeApplication);
/// Needs an application object.
void installPlayersLanguage();

int textPercentInUse();
bool needsRestart();

} // namespace tricade
