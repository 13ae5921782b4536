#pragma once

#include "core/network/network.h"

// Copying and pasting. A fragment is a small document of its own, so it travels as a project file's text.

namespace chicane {

/// The selection, with the roads between its nodes, all that is on its roads, and the types that they use.
Document fragmentOf(const Network& network, const RecordSet& selection);

struct Pasted {
    Document document;
    RecordSet records;
};

/// Adds a copy under new ids, with its middle at `centre`. It is never joined to anything that is there.
Pasted paste(const Network& network, const Document& fragment, Vec2 centre);

} // namespace chicane
