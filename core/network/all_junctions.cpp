#include "core/network/all_junctions.h"

#include "core/base/parallel.h"

#include <span>

namespace chicane {
namespace {

/// Brings the nodes' arms and roads into the cache. In these short loops the processor waits for many at once, whereas
/// building a junction waits for each in turn.
void fetchArmsOf(const Document& document, std::span<const NodeId> nodes)
{
    std::vector<const Document::Arms*> arms;
    arms.reserve(nodes.size());
    for (const NodeId node : nodes)
        arms.push_back(&document.armsOf(node));
    for (const Document::Arms* roads : arms) {
        for (const RoadId road : *roads)
            [[maybe_unused]] const volatile std::uint64_t fetched = document[road].to.value;
    }
}

} // namespace

std::vector<std::optional<Junction>> allJunctions(const Document& document)
{
    constexpr size_t batchSize = 128;
    std::vector<NodeId> nodes;
    for (const Node& node : document.all<Node>())
        nodes.push_back(node.id);
    std::vector<std::optional<Junction>> junctions(nodes.size());
    parallelFor(int((nodes.size() + batchSize - 1) / batchSize), [&](int batch) {
        const size_t first = size_t(batch) * batchSize;
        const size_t end = std::min(first + batchSize, nodes.size());
        fetchArmsOf(document, std::span(nodes).subspan(first, end - first));
        for (size_t i = first; i < end; ++i)
            junctions[i] = junctionAt(document, nodes[i]);
    });
    return junctions;
}

} // namespace chicane
