#pragma once

#include <QColor>
#include <QImage>

#include <cstdint>

namespace chicane::paint {

enum class VergeKind {
    Gravel,   ///< A loose shoulder that frays to transparent at its outer edge.
    Kerb,     ///< Opaque racing kerb in blocks of 2 m.
    Pavement, ///< Opaque slabs behind a kerbstone.
};

struct VergeLook {
    VergeKind kind = VergeKind::Gravel;
    QColor colour{0xd0, 0xbf, 0x98};
    /// Stones on gravel, every other block of a kerb, a pavement's kerbstone.
    QColor accent{0xdd, 0xd4, 0xbe};
    double widthMetres = 1.5; ///< The width at which stones look round and slabs square. Positive.
    std::uint32_t seed = 1;
};

/// Paints a strip of 128 by 512 texels. Column 0 touches the road; the rows run along it and repeat every 8 m.
/// Alpha is not premultiplied.
QImage paintVerge(const VergeLook& look);

} // namespace chicane::paint
