#pragma once

#include "core/render/draw_list.h"

namespace chicane {

/// Draws the list into `frame`, which is made the right size and format if it is not. Bands of rows are shared out
/// among the cores, and the picture does not depend on how many there are.
void rasterise(const DrawList& list, QImage& frame);

QImage rasterise(const DrawList& list);

/// Lets a painter draw on a finished picture.
void paintOver(QImage& frame, const BandPainter& painter);

} // namespace chicane
