#pragma once

#include "core/model/document.h"

#include <QStringList>

namespace chicane {

/// A span or a marker as the library offers it: all but its extent, with what it refers to given by name.
struct SpanPreset {
    QString name;
    Span span;
    QStringList types = {};                ///< Bundled object types.
    double length = 200;                   ///< What a click gives it.
    std::optional<CustomKind> custom = {}; ///< For a span of the project's own kind.

    bool isMarker() const { return custom ? custom->marker : span.kind >= SpanKind::Start; }
    /// The name, translated unless it is one that projects store.
    QString title() const;
};

const QList<SpanPreset>& bundledSpans();
/// The name must be a bundled one.
const SpanPreset& bundledSpan(const QString& name);

/// The bundled ones, and one for each of the project's own kinds.
QList<SpanPreset> availableSpans(const Document& document);

/// The preset's span over an extent, ready to be added. What it refers to is added to the document.
Span spanFrom(Document& document, const SpanPreset& preset, const Extent& extent);

/// What a span is called in lists: its kind, or what it plants or brings in.
QString titleOf(const Document& document, const Span& span);

} // namespace chicane
