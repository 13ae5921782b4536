#pragma once

#include "core/art/atlas_regions.h"
#include "core/model/document.h"

#include <QImage>

namespace chicane {

struct SeamCheck {
    enum class Kind { Repeat, Joint, Fringe, Cropped, Decal };

    Kind kind = Kind::Repeat;
    AtlasPart part = AtlasPart::Straight;
    bool fault = true;
    double amount = 0; ///< From 0 to 1: a mismatch as a share of full contrast, or the share of an edge or a width.
    QString title;
    QString advice;
    Bounds place; ///< In the texture; for a decal, on the plan.
};

using SeamReport = std::vector<SeamCheck>;

/// The faults, then the seams that were measured and are sound. The type need not be in the document.
SeamReport seamReport(const QImage& atlas, const RoadType& type, const Document& document);

// The checks, of an atlas in ARGB32 or its premultiplied form.

/// Where the straight repeats, and each joint.
void measureSeams(const QImage& atlas, double widthInTexture, SeamReport& report);
void findFringes(const QImage& atlas, double widthInTexture, SeamReport& report);
void findCroppedArt(const QImage& atlas, double widthInTexture, SeamReport& report);

} // namespace chicane
