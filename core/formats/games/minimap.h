#pragma once

#include "core/formats/format.h"

// The stage over its neighbouring roads, north up, on a clear background. Without a stage, all roads.

namespace chicane {

Result<QByteArray> writeMinimapSvg(const ExportSource& source);
Result<QByteArray> writeMinimapPng(const ExportSource& source);

} // namespace chicane
