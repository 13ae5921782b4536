#pragma once

#include "core/edit/spans.h"
#include "core/geometry/dice.h"

namespace chicane {

/// What to generate. The same recipe always gives the same stage.
struct Recipe {
    enum class Kind { Highway, Circuit };
    static constexpr Range lengths{600, 200'000};
    static constexpr Range durations{20, 3600};
    static constexpr Range strengths{0, 2};

    Kind kind = Kind::Highway;
    std::uint64_t seed = 1;
    double length = 3600;
    std::optional<double> seconds = {}; ///< A driving time to aim at, in place of the length.
    // From 0 for none to 2 for twice the usual.
    double bends = 1;
    double hills = 1;
    double scenery = 1;
    double traffic = 1;
};

/// Adds a dressed stage on roads of its own, east of all that the project has. It takes the place of stages that have
/// no road.
Made<Stage> addGenerated(const Document& document, const Recipe& recipe);

/// Each kind's two steps. The road has `usualLength`'s number of bends, and is then scaled to the recipe's length.
Stage layHighway(Document& document, const Recipe& recipe, double usualLength);
Stage layCircuit(Document& document, const Recipe& recipe, double usualLength);

/// Adds spans and objects to a stage that is laid.
class Dresser {
public:
    Dresser(Document& document, StageId stage, const Recipe& recipe);

    Document& document() const { return m_document; }
    const Recipe& recipe() const { return m_recipe; }
    const StagePath& path() const { return m_path; }
    Dice& dice() { return m_dice; }

    /// Adds a bundled span, changed by `adjust`. Scatters are as thick as the recipe says.
    void add(const QString& preset, Range distances, const std::function<void(Span&)>& adjust = {});
    void place(const QString& type, double distance, double fromEdge);
    /// A start gate, and a checkpoint about every kilometre where `isFree` says that there is room.
    void addGates(const std::function<bool(double)>& isFree);
    void addTraffic(double usualDensity, double speed, const QStringList& types);

private:
    Document& m_document;
    const Recipe& m_recipe;
    StagePath m_path;
    Dice m_dice;
};

void dressHighway(Dresser& dresser);
void dressCircuit(Dresser& dresser);

} // namespace chicane
