#include "core/render/surroundings.h"

#include <QColor>

namespace chicane {
namespace {

double weightOf(const SpanOnStage& met, const StagePath& path, double distance)
{
    constexpr double rounding = 0.01;
    const double length = met.distances.size();
    if (length > path.length() - rounding)
        return 1;
    // Where a stage starts or finishes inside the span, there is nothing to blend with.
    const double into = met.into(path, distance);
    const bool hasStart = path.repeats() || met.distances.min > rounding;
    const bool hasEnd = path.repeats() || met.distances.max < path.length() - rounding;
    const double inside = std::min(hasStart ? into : length, hasEnd ? length - into : length);
    return eased(inside / std::max(rounding, std::min(met.span->blend, length / 2)));
}

Pixel withHueTurned(Pixel colour, double angle)
{
    const QColor own = QColor(colour).toHsv();
    if (angle == 0 || own.hsvHueF() < 0)
        return colour;
    return QColor::fromHsvF(float(std::fmod(own.hsvHueF() + angle / 360 + 1, 1)), own.hsvSaturationF(), own.valueF())
        .rgb();
}

} // namespace

Surroundings::Surroundings(const Document& document, const StagePath& path, const std::vector<SpanOnStage>& spans,
                           double distance, double seconds)
{
    const Stage* stage = document.find(path.stage());
    shares.append({&document.environment(stage ? stage->environment : EnvironmentId())});
    for (const SpanOnStage& met : spans) {
        const double weight = met.span->kind == SpanKind::Environment ? weightOf(met, path, distance) : 0;
        if (weight == 0)
            continue;
        for (Share& share : shares)
            share.weight *= 1 - weight;
        shares.removeIf([](const Share& share) { return share.weight == 0; });
        shares.append({&document[met.span->environment], weight});
    }

    const auto number = [&](double Environment::*field) {
        double sum = 0;
        for (const auto& [environment, weight] : shares)
            sum += environment->*field * weight;
        return sum;
    };
    const auto colour = [&](Colour Environment::*field) {
        Pixel blend = 0;
        double total = 0;
        for (const auto& [environment, weight] : shares)
            blend = mixColours(blend, (environment->*field).rgb, weight / (total += weight));
        return blend;
    };
    constexpr double driftSeconds = 48;
    const double drift = number(&Environment::hueDrift) * std::sin(2 * pi * seconds / driftSeconds);
    sky = withHueTurned(colour(&Environment::sky), drift);
    haze = withHueTurned(colour(&Environment::haze), drift);
    groundTint = colour(&Environment::groundTint);
    fog = number(&Environment::fog);
    stars = number(&Environment::stars);
    glow = number(&Environment::glow);
    groundLines = number(&Environment::groundLines);
    lighting = {colour(&Environment::light), number(&Environment::lamps), seconds};
}

QVarLengthArray<std::pair<Asset, double>, 3> Surroundings::grounds() const
{
    QVarLengthArray<std::pair<Asset, double>, 3> layers;
    double total = 0;
    for (const auto& [environment, weight] : shares) {
        total += weight;
        if (layers.size() != 1 || layers.front().first != environment->ground)
            layers.append({environment->ground, weight / total});
    }
    return layers;
}

} // namespace chicane
