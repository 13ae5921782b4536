#include "core/edit/bend_numbers.h"

#include "core/base/text.h"
#include "core/edit/bend_laying.h"
#include "core/edit/bend_list.h"
#include "core/edit/bend_settling.h"

#include "core/stage/forks.h"

#include <QSet>

namespace chicane {
namespace {

constexpr double distanceTolerance = 0.002;
constexpr double turnTolerance = radians(0.001);

/// One bend of one stage, and the ways to lay it again with other numbers.
class BendEdit {
public:
    BendEdit(const Document& document, Route route, const Bend& bend, BendChain chain)
        : m_document(document), m_route(std::move(route)), m_bend(bend), m_chain(std::move(chain)),
          m_kind(cornerAt(document, bend.nodes.front()).kind)
    {
        Surveyor surveyor(document);
        m_entry = surveyor.centreLine(bend.in.road).curves[1];
        m_room = m_entry.length;
        m_entry = bend.in.reversed ? m_entry.reversed() : m_entry;

        // A squeezed neighbour would grow into any room that this edit frees, and so change its own numbers.
        for (const NodeId neighbour : {previous(), next()}) {
            const std::optional<CornerShape> shape = surveyor.corner(neighbour);
            if (shape && shape->scale < 1 && !hasSageCorner(document, neighbour) && !longBendAt(document, neighbour))
                m_document.change(neighbour, [&](Node& node) { node.corner.size *= shape->scale; });
        }
    }

    Result<Document> lay(BendField field, double value, Following following) const
    {
        if (following == Following::IsCarried && !carriedNodes().contains(next()))
            return failure(Text::tr("it leads to the loop's start, which cannot be carried along; choose Stays"));
        BendNumbers numbers{m_bend.start, m_bend.end, m_bend.turn};
        if (field == BendField::Straight && following == Following::IsCarried)
            numbers.end += value - numbers.start;
        (field == BendField::Turn ? numbers.turn : field == BendField::End ? numbers.end : numbers.start) = value;
        if (following == Following::Stays && !aimAtNext(numbers, field))
            return failure(Text::tr("the bend cannot have that value while what follows stays in place"));
        if (const Status valid = checkBendNumbers(numbers); !valid)
            return failure(valid.error());
        if (numbers.start < m_bend.start - m_room - distanceTolerance)
            return failure(Text::tr("the bend would start at %1 m, and there is no room for it before %2 m")
                               .arg(roundedNumber(numbers.start, 2), roundedNumber(m_bend.start - m_room, 2)));

        Document result = m_document;
        const Curve curve = curveFor(numbers);
        const Pose oldEnd = curveFor(m_bend).end();
        const Pose newEnd = curve.end();
        for (const NodeId id : following == Following::IsCarried ? carriedNodes() : QSet<NodeId>())
            result.change(
                id, [&](Node& node) { node.position = roundTo(newEnd.toPlan(oldEnd.toLocal(node.position)), 1e-9); });
        layBend(m_document, result, m_chain, curve);
        if (following == Following::Stays && longBendAt(m_document, next()))
            settleBends(Document(result), result, {next()});
        return result;
    }

private:
    NodeId previous() const { return m_document.startOf(m_chain.legs.front()); }
    NodeId next() const { return m_document.endOf(m_chain.legs.back()); }

    Curve curveFor(const BendNumbers& numbers) const
    {
        return {m_entry.poseAt(m_room + numbers.start - m_bend.start), numbers.length(), numbers.turn, m_kind};
    }

    /// Changes the numbers other than `typed` so that the bend leaves towards the next node. How far it misses that
    /// node is linear in its start and in its length, so this takes no search.
    bool aimAtNext(BendNumbers& numbers, BendField typed) const
    {
        const auto miss = [&](double start, double end) {
            return curveFor({start, end, numbers.turn}).end().toLocal(m_document[next()].position).x;
        };
        const double now = miss(numbers.start, numbers.end);
        const double byStart = miss(numbers.start + 1, numbers.end) - now;
        const double byEnd = miss(numbers.start, numbers.end + 1) - now;

        // A new turn slides the bend along its straight, except near a half turn, where sliding does not help.
        const bool slides =
            typed == BendField::Turn && (nodeCountFor(numbers.turn) == 1 || std::abs(byStart + byEnd) > 0.5);
        const bool movesStart = slides || typed == BendField::End;
        const bool movesEnd = typed != BendField::End;
        const double rate = (movesStart ? byStart : 0) + (movesEnd ? byEnd : 0);
        if (std::abs(rate) < 1e-9)
            return std::abs(now) < distanceTolerance;
        numbers.start -= movesStart ? now / rate : 0;
        numbers.end -= movesEnd ? now / rate : 0;
        return numbers.start >= 0 && numbers.length() >= 0;
    }

    /// The nodes that the stage reaches only after the bend.
    QSet<NodeId> carriedNodes() const
    {
        const qsizetype out = m_route.indexOf(m_chain.legs.back());
        QSet<NodeId> nodes;
        for (qsizetype i = out; i > 0 && i < m_route.size(); ++i)
            nodes.insert(m_document.endOf(m_route[i]));
        for (qsizetype i = 0; i <= out; ++i)
            nodes.remove(m_document.startOf(m_route[i]));
        return nodes;
    }

    Document m_document;
    Route m_route;
    Bend m_bend;
    BendChain m_chain;
    CurveKind m_kind;
    Curve m_entry; ///< The straight before the bend.
    double m_room = 0;
};

bool neighboursKeepTheirSize(const Document& before, const Document& after, const BendChain& chain)
{
    Surveyor then(before);
    Surveyor now(after);
    const auto keepsSize = [&](NodeId node) {
        const std::optional<CornerShape> old = then.corner(node);
        const std::optional<CornerShape> fresh = now.corner(node);
        return !old || !fresh || fresh->scale >= old->scale;
    };
    return keepsSize(before.startOf(chain.legs.front())) && keepsSize(before.endOf(chain.legs.back()));
}

} // namespace

double valueOf(const std::vector<Bend>& bends, size_t index, BendField field)
{
    const Bend& bend = bends[index];
    switch (field) {
    case BendField::Straight:
        return std::max(0.0, bend.start - (index > 0 ? bends[index - 1].end : 0));
    case BendField::Start:
        return bend.start;
    case BendField::End:
        return bend.end;
    case BendField::Turn:
        break;
    }
    return bend.turn;
}

Result<Document> setBendNumber(const Document& document, StageId stage, size_t index, BendField field, double value,
                               Following following, const BranchChoice& taken)
{
    const Route route = routeTaking(document, document[stage], taken);
    const auto refuse = [&](const QString& cause) {
        return failure(Text::tr("Bend %1: %2").arg(index + 1).arg(cause));
    };
    const std::vector<Bend> bends = bendsOf(document, StagePath(document, stage, taken));
    const Bend& bend = bends[index];
    const std::optional<BendChain> chain = bend.in.road ? bendAfter(document, bend.in) : std::nullopt;
    if (!chain || chain->nodes != bend.nodes || !route.contains(chain->legs.back()))
        return refuse(
            Text::tr("it lies at a crossing or past an end of the stage, so it can only be moved on the plan"));

    if (std::any_of(bend.nodes.begin(), bend.nodes.end(),
                    [&](NodeId node) { return document.armsOf(node).size() > 2; }))
        return refuse(Text::tr("a duplicate road, or one of no length, also ends there; delete that first"));
    if (document.settings().asSage)
        return refuse(Text::tr("SAGE's bends have fixed sizes; turn off \"As SAGE draws it\" to type numbers"));

    const double tolerance = field == BendField::Turn ? turnTolerance : distanceTolerance;
    const BendEdit edit(document, route, bend, *chain);
    double aim = field == BendField::Straight ? bend.start + value - valueOf(bends, index, field) : value;

    // Changing a bend can shift a loop's start line or swing a hairpin after it, so measure and aim again (secant
    // method).
    constexpr int mostTries = 12;
    std::optional<Vec2> lastAimAndError;
    for (int tries = 0; tries < mostTries; ++tries) {
        Result<Document> result = edit.lay(field, aim, following);
        if (!result)
            return refuse(result.error().message);
        if (field == BendField::Turn && std::abs(value) < leastTurn)
            return result;
        const std::vector<Bend> laid = bendsOf(*result, StagePath(*result, stage, taken));
        const auto same = std::find_if(laid.begin(), laid.end(),
                                       [&](const Bend& other) { return other.nodes.front() == bend.nodes.front(); });
        if (same == laid.end() || !neighboursKeepTheirSize(document, *result, *chain))
            break;
        const double error = value - valueOf(laid, size_t(same - laid.begin()), field);
        if (std::abs(error) <= tolerance)
            return result;
        const double gain = lastAimAndError ? (lastAimAndError->y - error) / (aim - lastAimAndError->x) : 1;
        if (std::abs(gain) < 0.05)
            break;
        lastAimAndError = {aim, error};
        aim += error / gain;
    }
    return refuse(Text::tr("there is no room for that before the next node or bend"));
}

} // namespace chicane
