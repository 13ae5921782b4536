#include "core/art/painter_fields.h"

#include "core/base/text.h"

#include <QFileInfo>

namespace chicane {
namespace {

using paint::RoadLook;

constexpr Range paintedWidths{2, 40};
constexpr Range paintedLanes{1, 8};

class LookFields {
public:
    LookFields(const RoadLook& look, std::function<void(const RoadLook&)> change)
        : m_look(look), m_change(std::move(change))
    {
    }

    Fields take() { return std::move(m_fields); }

    void heading(const QString& text) { m_fields.push_back({Field::Kind::Heading, {}, text}); }

    /// `modify(look, value)` sets it.
    Field& add(Field::Kind kind, const QString& key, const QString& label, const QVariant& shown, auto modify)
    {
        const auto set = [look = m_look, change = m_change, modify](const Document& document, const QVariant& value) {
            RoadLook changed = look;
            modify(changed, value);
            change(changed);
            return document;
        };
        return m_fields.emplace_back(Field{kind, "look." + key, label, shown, set});
    }

    template <class Number>
    Field& slider(const QString& key, const QString& label, Range range, int places, Number RoadLook::*number)
    {
        Field& field = add(Field::Kind::Slider, key, label, double(m_look.*number),
                           [number](RoadLook& look, const QVariant& value) { look.*number = value.value<Number>(); });
        field.range = range;
        return field.withSlider(range, places);
    }

    template <class Enum>
    Field& choice(const QString& key, const QString& label, const QStringList& choices, Enum RoadLook::*kind)
    {
        Field& field = add(Field::Kind::Choice, key, label, int(m_look.*kind),
                           [kind](RoadLook& look, const QVariant& value) { look.*kind = Enum(value.toInt()); });
        field.choices = choices;
        return field;
    }

    Field& colour(const QString& key, const QString& label, QColor RoadLook::*paint)
    {
        return add(Field::Kind::Colour, key, label, (m_look.*paint).name(),
                   [paint](RoadLook& look, const QVariant& value) { look.*paint = QColor(value.toString()); });
    }

private:
    RoadLook m_look;
    std::function<void(const RoadLook&)> m_change;
    Fields m_fields;
};

/// Another surface brings its own colours, markings and edge, which would otherwise all have to be set to suit it.
void changeSurface(RoadLook& look, const QVariant& surface)
{
    RoadLook usual =
        paint::bundledRoadLooks().at(QStringList{"two-lane", "gravel", "dirt", "cobbles"}.at(surface.toInt()));
    usual.widthMetres = look.widthMetres;
    usual.widthInTexture = look.widthInTexture;
    usual.lanes = look.lanes;
    look = usual.surface == look.surface ? look : usual;
}

} // namespace

RoadLook startingLook(const RoadType& type)
{
    const std::map<QString, RoadLook> bundled = paint::bundledRoadLooks();
    const auto own = bundled.find(type.texture.isBundled() ? QFileInfo(type.texture.path).baseName() : QString());
    RoadLook look = own != bundled.end() ? own->second : RoadLook();
    look.widthInTexture = std::clamp(type.widthInTexture, 0.5, 1.0);
    look.widthMetres = paintedWidths.clamp(type.drawnWidth() / look.widthInTexture);
    if (own == bundled.end() && !type.lanes.isEmpty())
        look.lanes = int(paintedLanes.clamp(double(type.lanes.size())));
    return look;
}

RoadType paintedType(RoadType type, const RoadLook& look, const Asset& atlas)
{
    if (look.lanes != startingLook(type).lanes) {
        type.lanes = QList<LaneDirection>(look.lanes / 2, LaneDirection::Backward) +
                     QList<LaneDirection>(look.lanes - look.lanes / 2, LaneDirection::Forward);
    }
    type.texture = atlas;
    type.width = look.widthMetres;
    type.widthInTexture = look.widthInTexture;
    return type;
}

Fields painterFields(const RoadLook& look, const std::function<void(const RoadLook&)>& change)
{
    const QStringList lines{Text::tr("None"), Text::tr("Dashed"), Text::tr("Solid"), Text::tr("Double")};
    LookFields fields(look, change);
    fields.heading(Text::tr("Surface"));
    fields.add(Field::Kind::Choice, "surface", Text::tr("Material"), int(look.surface), changeSurface).choices =
        QStringList{Text::tr("Asphalt"), Text::tr("Gravel"), Text::tr("Dirt"), Text::tr("Cobbles")};
    fields.colour("colour", Text::tr("Colour"), &RoadLook::colour);
    fields.colour("accent", Text::tr("Accent"), &RoadLook::accent)
        .explained(Text::tr("Dust on asphalt, stones on gravel, weeds on dirt, the warmer stones among cobbles"));
    fields.choice("edge", Text::tr("Edges"), {Text::tr("Clean"), Text::tr("Bordered"), Text::tr("Frayed")},
                  &RoadLook::edge);
    fields.slider("wear", Text::tr("Wear"), {0, 1}, 2, &RoadLook::wear);
    fields.slider("seed", Text::tr("Variation"), {1, 99}, 0, &RoadLook::seed);
    fields.heading(Text::tr("Layout"));
    fields.slider("width", Text::tr("Width"), paintedWidths, 1, &RoadLook::widthMetres).unit = Text::tr("m");
    fields.slider("widthInTexture", Text::tr("In texture"), {0.5, 1}, 2, &RoadLook::widthInTexture);
    fields.slider("lanes", Text::tr("Lanes"), paintedLanes, 0, &RoadLook::lanes);
    fields.heading(Text::tr("Markings"));
    fields.choice("centreLine", Text::tr("Centre line"), lines, &RoadLook::centreLine)
        .explained(Text::tr("Between an even number of lanes"));
    fields.colour("centreColour", Text::tr("Its colour"), &RoadLook::centreColour);
    fields.choice("laneLines", Text::tr("Lane lines"), lines, &RoadLook::laneLines);
    fields.choice("edgeLines", Text::tr("Edge lines"), lines, &RoadLook::edgeLines);
    fields.colour("lineColour", Text::tr("Their colour"), &RoadLook::lineColour);
    return fields.take();
}

} // namespace chicane
