#include "app/exchange/route_import.h"

#include "app/models/typed_number.h"
#include "core/base/text.h"
#include "core/network/topology.h"

namespace chicane {

Result<Fit> fitFrom(const SourceFile& file, const ImportOptions& options, const Progress& progress)
{
    const Result<Import> import = importFrom(file, options, progress.step(0, 0.7));
    if (!import)
        return failure(import.error());
    if (file.format->fitting == Fitting::None)
        return Fit{*import, {}, Derived::forOpening(import->document)};
    return roadLinesOf(import->document, progress.step(0.7, 0.8)).map([&](std::vector<RoadLine> roads) {
        return Fit{*import, std::move(roads), Derived::forOpening(import->document)};
    });
}

void RouteImport::begin(const SourceFile& file, Fit fit, const FitOptions& options)
{
    m_file = file;
    m_options = m_fitted = options;
    m_beforeScrub.reset();
    m_fit = std::move(fit);
    m_problem.clear();
    m_acceptWhenReady = false;
    emit fitChanged();
    emit changed();
}

QString RouteImport::tolerance() const
{
    return m_options.tolerance ? exactNumber(*m_options.tolerance) : QString();
}

QString RouteImport::scale() const
{
    return exactNumber(m_options.scale);
}

QString RouteImport::closeWithin() const
{
    return exactNumber(m_options.closeWithin);
}

double RouteImport::gapToClose() const
{
    // With a wider gap than this share of its length, a road was never a lap.
    constexpr double mostShare = 0.25;
    const Document& document = m_fit.import.document;
    std::set<double> gaps;
    for (const Stage& stage : document.all<Stage>()) {
        Vec2 across;
        double length = 0;
        for (const Leg leg : stage.route) {
            across += chordOf(document, leg);
            length += norm(chordOf(document, leg));
        }
        if (!document.isLoop(stage.route) && norm(across) < mostShare * length)
            gaps.insert(std::floor(norm(across) / m_fitted.scale) + 1);
    }
    const auto next = gaps.upper_bound(m_options.closeWithin);
    return hasEnds() && next != gaps.end() && FitOptions::gaps.contains(*next) ? *next : 0;
}

QStringList RouteImport::findings() const
{
    const Import& import = m_fit.import;
    const Table<Stage>& stages = import.document.all<Stage>();
    size_t points = 0;
    for (const std::vector<Vec2>& line : import.sourceLines)
        points += line.size();
    double length = 0;
    for (const RoadLine& road : m_fit.roads)
        length += road.length;
    const auto loops = std::count_if(stages.begin(), stages.end(),
                                     [&](const Stage& stage) { return import.document.isLoop(stage.route); });
    return QStringList{tr("Nodes: %1, from %2 points").arg(import.document.all<Node>().size()).arg(points),
                       tr("Length: %1 km").arg(roundedNumber(length / 1000, 2)),
                       tr("Furthest from the source: %1 m").arg(roundedNumber(import.largestDeviation, 2)),
                       tr("Stages: %1 closed, %2 open").arg(loops).arg(stages.size() - loops)} +
           import.notes;
}

std::optional<double> RouteImport::numberIn(const QString& field, const QString& text, const QString& unit, Range range)
{
    const Result<double> number = typedNumber(text, unit);
    if (number && range.contains(*number))
        return *number;
    const QString cause = number ? tr("%1 is not between %2 and %3")
                                       .arg(quoted(text), roundedNumber(range.min, 3), roundedNumber(range.max, 3))
                                 : number.error().message;
    m_problem = field + ": " + cause;
    emit changed();
    return {};
}

void RouteImport::typeTolerance(const QString& text)
{
    const bool automatic = text.trimmed().isEmpty();
    const std::optional<double> metres =
        automatic ? std::nullopt : numberIn(tr("Tolerance"), text, "m", FitOptions::tolerances);
    if (metres || automatic) {
        m_options.tolerance = metres;
        refit();
    }
}

void RouteImport::typeScale(const QString& text)
{
    if (const std::optional<double> factor = numberIn(tr("Scale"), text, "×", FitOptions::scales)) {
        m_options.scale = *factor;
        refit();
    }
}

void RouteImport::typeCloseWithin(const QString& text)
{
    if (const std::optional<double> metres = numberIn(tr("Close gaps up to"), text, "m", FitOptions::gaps)) {
        m_options.closeWithin = *metres;
        refit();
    }
}

void RouteImport::setJoinParts(bool join)
{
    m_options.joinParts = join;
    refit();
}

void RouteImport::scrub(Number number, double pixels)
{
    constexpr double pixelsToDouble = 50;
    const FitOptions before = m_beforeScrub.value_or(m_options);
    m_beforeScrub = before;
    const auto grown = [&](double value, Range range) {
        return range.clamp(QString::number(value * std::exp2(pixels / pixelsToDouble), 'g', 2).toDouble());
    };
    if (number == Number::Tolerance) {
        m_options.tolerance = grown(before.tolerance.value_or(1), FitOptions::tolerances);
    } else if (number == Number::Scale) {
        m_options.scale = grown(before.scale, FitOptions::scales);
    } else {
        m_options.closeWithin = FitOptions::gaps.clamp(std::round(before.closeWithin + pixels));
    }
    emit changed();
}

void RouteImport::endScrub(bool kept)
{
    if (const std::optional<FitOptions> before = std::exchange(m_beforeScrub, {})) {
        m_options = kept ? m_options : *before;
        refit();
    }
}

void RouteImport::refit()
{
    // A field that loses the focus as the dialog closes still reports what was typed.
    if (!showing())
        return;
    m_problem.clear();
    m_acceptWhenReady = false;
    m_job.run(
        {},
        [file = m_file, options = m_options](const Progress& progress) {
            return fitFrom(file, {.fit = options}, progress);
        },
        [this](const Result<Fit>& fit) {
            if (fit) {
                m_fit = *fit;
                m_fitted = m_options;
                emit fitChanged();
            } else {
                m_problem = fit.error().message;
            }
            emit changed();
            if (std::exchange(m_acceptWhenReady, false))
                accept();
        });
    emit changed();
}

void RouteImport::accept()
{
    m_acceptWhenReady = m_job.running();
    if (!showing() || m_job.running() || !ready())
        return;
    const SourceFile file = m_file;
    const Fit fit = std::move(m_fit);
    dismiss();
    emit accepted(file, fit.import.document, fit.derived);
}

void RouteImport::dismiss()
{
    m_job.cancel();
    begin({}, {});
}

} // namespace chicane
