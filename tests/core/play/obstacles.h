#pragma once

#include "core/edit/profile.h"
#include "core/model/catalogue.h"
#include "tests/support/fixtures.h"

namespace chicane {

/// With barriers, each 2.1 m wide, side by side across the first stage.
inline Document withBarriers(Document document, double distance, const std::vector<double>& offsets)
{
    for (const double offset : offsets) {
        Object barrier;
        barrier.type = adopt(document, bundledObjectType("Barrier"));
        barrier.place = placeOnStage(firstPath(document), distance);
        barrier.offset = offset;
        document.add(barrier);
    }
    return document;
}

} // namespace chicane
