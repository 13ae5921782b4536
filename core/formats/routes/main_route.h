#pragma once

#include "core/model/document.h"

namespace chicane {

/// A long drive through a network that keeps to its widest roads and to one-way rules, and never doubles back.
Route mainRouteOf(const Document& document);

} // namespace chicane
