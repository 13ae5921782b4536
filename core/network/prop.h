#pragma once

#include "core/network/network.h"

namespace chicane {

/// Which layers show: a stage's, or without one all of them.
class LayerChoice {
public:
    LayerChoice() = default;
    LayerChoice(const Document& document, StageId stage) : m_stage(stage)
    {
        if (const Stage* record = document.find(stage))
            m_layers = record->layers;
    }

    StageId stage() const { return m_stage; }
    bool shows(LayerId layer) const { return !layer || !m_layers || m_layers->contains(layer); }

private:
    StageId m_stage;
    std::optional<QList<LayerId>> m_layers;
};

/// One thing that stands in the world: an object, a part of a prefab, or what a span puts along its road.
struct Prop {
    RecordId owner; ///< An object or a span.
    /// Tells it from its owner's others on its road, for as long as it is there.
    std::int64_t number = 0;
    int part = 0;      ///< Which of a prefab's.
    ObjectTypeId type; ///< Never a prefab, once it has left expanded().
    Footing footing;
    RoadId road;      ///< None for a free object.
    double along = 0; ///< Where it is anchored on the road.
    double ahead = 0; ///< How much further on a prefab's part stands.
    double offset = 0;
    double scale = 1;
    bool mirrored = false;
    Colour tint = untinted;
    double lift = 0;
    std::optional<double> ownCollisionWidth = {};
    LayerId layer = {};
    QList<LayerId> coveredOn = {}; ///< The layers that have water or a tunnel where it stands.

    bool operator==(const Prop&) const = default;

    bool isCoveredWith(const LayerChoice& layers) const
    {
        return std::any_of(coveredOn.begin(), coveredOn.end(), [&](LayerId other) { return layers.shows(other); });
    }

    double collisionWidth(const Document& document) const
    {
        return ownCollisionWidth.value_or(document[type].collisionWidth * scale);
    }
};

inline bool isShownMirrored(const ObjectType& type, bool mirrored, bool leftOfRoad)
{
    return mirrored != (type.facesRoad && leftOfRoad);
}

using Props = QVarLengthArray<Prop, 1>;

/// The prop itself, or if it is a prefab its parts.
Props expanded(const Document& document, const Prop& prop);
Props propsOf(const Network& network, const Object& object);

void forEachPropOf(const Network& network, ObjectId id, const LayerChoice& layers, const auto& visit)
{
    const Object& object = network.document()[id];
    for (const Prop& prop : layers.shows(object.layer) ? propsOf(network, object) : Props())
        visit(prop);
}

/// A building's corners on the plan, counter-clockwise.
std::array<Vec2, 4> footprintOf(const Footing& footing, const Block& block, double scale);

} // namespace chicane
