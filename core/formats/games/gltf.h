#pragma once

#include "core/formats/format.h"

// The whole network as a binary glTF scene, with one stage's layers and ground.

namespace chicane {

Result<QByteArray> writeGltf(const ExportSource& source);
QStringList gltfLosses(const ExportSource& source);

} // namespace chicane
