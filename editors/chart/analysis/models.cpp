#include "editors/chart/analysis/models.h"

#include "games/core/files.h"

namespace tricade::taptap {
namespace {

JsonFields modelAt(const QString& path) {
    return {parseJsonObject(readFile(path), path), path};
}

} // namespace

DraftModels::DraftModels(const QString& folder)
    : beats(modelAt(folder + "/beats.json")), steps(modelAt(folder + "/steps.json")),
      habits(modelAt(folder + "/habits.json")) {}

const DraftModels& DraftModels::builtIn() {
    static const DraftModels models(":/drafting");
    return models;
}

} // namespace tricade::taptap
