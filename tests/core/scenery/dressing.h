#pragma once

#include "core/edit/spans.h"
#include "core/model/catalogue.h"
#include "core/stage/stage_spans.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace chicane {

/// Adds a bundled span to the first stage.
inline SpanId dress(Document& document, const QString& preset, Range distances,
                    const std::function<void(Span&)>& adjust = {})
{
    const SpanId id = addSpan(document, bundledSpan(preset), firstPath(document), distances);
    if (adjust)
        document.change(id, adjust);
    return id;
}

/// All that stands in the project with the first stage's layers.
inline std::vector<Prop> allProps(const Document& document)
{
    const Network network(document);
    std::vector<Prop> props;
    network.scenery().forEachPropIn(network.bounds().grown(1000), {document, firstStage(document)},
                                    [&](const Prop& prop) { props.push_back(prop); });
    return props;
}

/// Where the first stage first meets a span.
inline Range distancesOf(const Document& document, SpanId id)
{
    const Network network(document);
    for (const SpanOnStage& met : spansOn(network, StagePath(network, firstStage(document)))) {
        if (met.span->id == id)
            return met.distances;
    }
    return {-1, -1};
}

} // namespace chicane
