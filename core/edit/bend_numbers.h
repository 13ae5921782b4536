#pragma once

#include "core/base/result.h"
#include "core/stage/bends.h"

namespace chicane {

enum class BendField {
    Straight, ///< The length of the straight before the bend.
    Start,
    End,
    Turn, ///< In radians.
};

/// What becomes of the rest of a stage when a bend changes.
enum class Following {
    Stays,     ///< Later nodes keep their places, and the bend's other numbers give way.
    IsCarried, ///< The bend's other numbers hold, and later nodes move with its end.
};

double valueOf(const std::vector<Bend>& bends, size_t index, BendField field);

/// Gives one number of a stage's bend a new value, or says why it cannot have it. What comes before is kept.
Result<Document> setBendNumber(const Document& document, StageId stage, size_t index, BendField field, double value,
                               Following following, const BranchChoice& taken = {});

} // namespace chicane
