#pragma once

#include "games/project/project.h"

class QWidget;

// Both ask for a title and a place, and make the project's folder there. Nothing if the user cancels. They
// throw FileError.
namespace tricade {

/// Empty, or from a template.
std::optional<Project> askForNewProject(QWidget* parent);
/// A project of the user's own, from a game file.
std::optional<Project> askToRemix(QWidget* parent, const Project& game);

std::vector<Project> projectTemplates();

} // namespace tricade
