#include "core/render/paving.h"

#include "core/network/sage_units.h"
#include "core/render/ribbons.h"
#include "core/render/road_bands.h"

namespace chicane {
namespace {

class Paver {
public:
    Paver(WorldCanvas& canvas, const Network& network, TextureStore& textures)
        : m_canvas(canvas), m_view(canvas.projector()), m_network(network), m_document(network.document()),
          m_textures(textures)
    {
    }

    void addRoad(const RoadShape& road, bool surface)
    {
        const bool hairline = isHairline(road, m_view) && m_canvas.textured();
        if (hairline || m_canvas.shading() == Shading::Mask) {
            if (surface)
                addPlainRoad(road, hairline);
            return;
        }
        const std::vector<Rib> ribs = ribsOf(road);
        for (const Band& band : bandsOf(m_network, road.id, m_textures)) {
            if (band.surface == surface && (surface || m_canvas.textured()))
                addBand(surface ? pavedPart(road, ribs) : ribs, band);
        }
        for (const size_t end : {0, 1}) {
            const Rib& rib = end == 0 ? ribs.front() : ribs.back();
            if (surface && m_canvas.shading() == Shading::Wireframe && road.endings[end] == Ending::Mouth)
                m_canvas.addLine({rib.at(-rib.halfWidth), rib.height}, {rib.at(rib.halfWidth), rib.height},
                                 DrawList::wireMouth);
        }
    }

    void addKerbVerges(const RoadsInView::Site& site)
    {
        const RoadType& type = m_document[site.junction->type];
        for (const std::vector<Rib>& kerb : kerbRibs(*site.junction, site.height)) {
            if (const std::optional<Band> verge =
                    vergeBand(type.right, 1, {0, 1 / vergeRepeatMetres}, m_textures, type.filtering))
                addBand(kerb, *verge);
        }
    }

    void addSite(const RoadsInView::Site& site)
    {
        if (!site.junction) {
            for (const Sheet& sheet :
                 m_canvas.shading() == Shading::Mask ? std::vector<Sheet>() : sheetsAt(m_network, site.node))
                addSheet(sheet);
        } else if (site.junction->piece && m_canvas.shading() != Shading::Mask) {
            addSheet(levelSheet(*site.junction->piece, site.junction->type, site.height));
        } else {
            addPatch(site);
        }
    }

    void addSheet(const Sheet& sheet)
    {
        const Atlas& atlas = m_textures.atlas(m_document[sheet.type]);
        const auto vertex = [&](Vec2 point, double z, Vec2 uv) {
            return WorldVertex{{point, z}, atlas.toPiece(sheet.kind, uv)};
        };
        for (size_t i = 1; i < sheet.ribs.size(); ++i) {
            const sage::Rib& a = sheet.ribs[i - 1];
            const sage::Rib& b = sheet.ribs[i];
            addSurface({vertex(a.top, a.z, a.topUv), vertex(b.top, b.z, b.topUv), vertex(b.bottom, b.z, b.bottomUv),
                        vertex(a.bottom, a.z, a.bottomUv)},
                       atlas.piece(sheet.kind),
                       sheet.kind == sage::PieceKind::Straight ? DrawList::wireRoad : DrawList::wirePiece);
        }
    }

private:
    void addSurface(const Face& face, const Texture& texture, Pixel wire)
    {
        if (m_canvas.shading() == Shading::Wireframe)
            m_canvas.addOutline(face, wire);
        else
            m_canvas.add(face, m_canvas.textured() ? Look{&texture} : Look{nullptr, white});
    }

    /// A cap that lies along another road turns its own road's end to match.
    std::vector<Rib> ribsOf(const RoadShape& road) const
    {
        std::vector<Rib> ribs = road.ribs;
        const Road& record = m_document[road.id];
        for (const auto& [node, rib] : {std::pair(record.from, &ribs.front()), std::pair(record.to, &ribs.back())}) {
            if (const std::optional<EndCap> end = record.flagsAt(node).cap ? capAt(m_network, node) : std::nullopt) {
                const Vec2 ahead = leftOf(rib->right);
                rib->right = rightOf(end->cap.socket.direction) * (node == record.from ? 1 : -1);
                rib->skew = dot(rib->right, ahead);
            }
        }
        return ribs;
    }

    /// Leaves out what wedges pave, but for one step that runs on under them and so closes the seam.
    static std::span<const Rib> pavedPart(const RoadShape& road, std::span<const Rib> ribs)
    {
        constexpr double rounding = 1e-9;
        const double straightStart = road.line.curves[0].length;
        while (road.endings[0] == Ending::Wedges && ribs.size() > 2 && ribs[1].distance < straightStart - rounding)
            ribs = ribs.subspan(1);
        while (road.endings[1] == Ending::Wedges && ribs.size() > 2 &&
               ribs[ribs.size() - 2].distance > straightStart + road.line.curves[1].length + rounding)
            ribs = ribs.first(ribs.size() - 1);
        return ribs;
    }

    /// `shown` is the part of the texture's width to draw.
    void addBand(std::span<const Rib> ribs, const Band& band, Range shown = {0, 1})
    {
        const auto corner = [&](const Rib& rib, bool outer) {
            // A pixel past the texture, whose transparent border then smooths the edge.
            const double pixels = band.width(rib.halfWidth) * m_view.scaleAt({rib.centre, rib.height});
            const double margin = m_canvas.textured() ? std::min(0.5, 1 / pixels) : 0;
            const double offset =
                rib.reach.clamp(band.offsetAt(outer ? shown.max + margin : shown.min - margin, rib.halfWidth));
            const double start = band.offsetAt(0, rib.halfWidth);
            const double across = (offset - start) / (band.offsetAt(1, rib.halfWidth) - start);
            return WorldVertex{{rib.at(offset), rib.height}, {across, band.run.at(rib.distance + rib.skew * offset)}};
        };
        const Rib* last = nullptr;
        Face face;
        const auto addFace = [&](const Rib& from, const Rib& to) {
            const bool joins = std::exchange(last, &to) == &from;
            face = {joins ? face[3] : corner(from, false), joins ? face[2] : corner(from, true), corner(to, true),
                    corner(to, false)};
            addSurface(face, *band.texture, DrawList::wireRoad);
        };
        if (m_canvas.textured() && m_view.hasPerspective())
            forEachChord(ribs, m_view, addFace);
        else
            forEachRibPair(ribs, m_view, addFace);
    }

    void addPlainRoad(const RoadShape& road, bool hairline)
    {
        const auto corner = [&](const Rib& rib, bool right) {
            const double halfWidth = hairline ? leastRoadPixels / 2 / m_view.scale : rib.halfWidth;
            // With no crossings drawn, a line runs on to its nodes.
            const bool first = &rib == &road.ribs.front();
            const bool toNode =
                hairline && (first || &rib == &road.ribs.back()) && road.endings[first ? 0 : 1] == Ending::Mouth;
            const Vec2 shift =
                toNode ? (first ? road.line.curves[0].start : road.line.curves[2].end()).position - rib.centre : Vec2();
            return WorldVertex{{rib.at(right ? halfWidth : -halfWidth) + shift, rib.height}};
        };
        forEachRibPair(road.ribs, m_view, [&](const Rib& from, const Rib& to) {
            m_canvas.add(faceBetween(from, to, corner), {nullptr, hairline ? distantRoadColour : white});
        });
    }

    /// Plain surface, with the straight's own edge laid round the kerbs.
    void addPatch(const RoadsInView::Site& site)
    {
        constexpr double edgeMetres = 0.6;
        const RoadType& type = m_document[site.junction->type];
        const Atlas& atlas = m_textures.atlas(type);
        for (Face face : fanFaces(*site.junction, site.height)) {
            for (WorldVertex& vertex : face)
                vertex.uv = vertex.uv / (Atlas::plainRepeatWidths * type.width);
            if (m_canvas.shading() == Shading::Wireframe)
                m_canvas.addLine(face[2].point, face[3].point, DrawList::wirePiece);
            else
                addSurface(face, atlas.plain(), 0);
        }
        if (!m_canvas.textured())
            return;
        const Band edge{
            &atlas.piece(sage::PieceKind::Straight), true, {}, {0, -type.drawnWidth()}, {0, 1 / type.repeatLength()}};
        for (const std::vector<Rib>& kerb : kerbRibs(*site.junction, site.height))
            addBand(kerb, edge, {0, std::min(0.2, edgeMetres / type.drawnWidth())});
    }

    WorldCanvas& m_canvas;
    const Projector& m_view;
    const Network& m_network;
    const Document& m_document;
    TextureStore& m_textures;
};

} // namespace

void addPaving(WorldCanvas& canvas, const Network& network, const RoadsInView& view, TextureStore& textures)
{
    // Higher over lower, in steps of about a storey; then type over type; then a node's piece over its arms.
    struct Item {
        std::tuple<double, qsizetype, bool> order;
        const RoadShape* road;
        const RoadsInView::Site* site;
    };
    const auto storey = [](double height) { return std::round(height / 4); };
    const Document& document = network.document();
    Paver paver(canvas, network, textures);
    std::vector<Item> items;
    for (const RoadShape* road : view.roads) {
        paver.addRoad(*road, false);
        items.push_back(
            {{storey(road->lift.valueAt(road->line.length() / 2)), network.layerOf(road->type), false}, road, nullptr});
    }
    for (const RoadsInView::Site& site : view.sites) {
        if (site.junction && canvas.textured())
            paver.addKerbVerges(site);
        Item item{{storey(document[site.node].height), 0, true}, nullptr, &site};
        for (const RoadId arm : document.armsOf(site.node))
            std::get<1>(item.order) = std::max(std::get<1>(item.order), network.layerOf(document[arm].type));
        items.push_back(item);
    }
    std::stable_sort(items.begin(), items.end(), [](const Item& a, const Item& b) { return a.order < b.order; });
    for (const Item& item : items) {
        if (item.road)
            paver.addRoad(*item.road, true);
        else
            paver.addSite(*item.site);
    }
}

void addSagePaving(WorldCanvas& canvas, const Network& network, TextureStore& textures)
{
    Paver paver(canvas, network, textures);
    for (const Sheet& sheet : network.sageSheets()) {
        const sage::Rib& first = sheet.ribs.front();
        const sage::Rib& last = sheet.ribs.back();
        if (Bounds::between(first.top, first.bottom)
                .include(last.top)
                .include(last.bottom)
                .overlaps(canvas.projector().area))
            paver.addSheet(sheet);
    }
}

} // namespace chicane
