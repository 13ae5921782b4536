#pragma once

#include "core/render/drive_frame.h"

namespace chicane {

/// The sky with its stars and moon, the far land and the backdrops, down to the row `bottom`.
void addSky(DriveFrame& frame, double bottom);

} // namespace chicane
