#pragma once

#include "core/base/result.h"
#include "core/model/records.h"

#include <QImage>

namespace chicane {

/// A height grid from a grey picture with north up: one pixel to a cell, black at 0 and white at `tallest` metres.
Result<Terrain> terrainFromImage(const QImage& image, Vec2 centre, double tallest);

/// The terrain stretched upwards so that it spans so many metres.
Terrain withRelief(Terrain terrain, double relief);
double reliefOf(const Terrain& terrain);

} // namespace chicane
