#pragma once

#include "app/exchange/background_job.h"
#include "core/formats/formats.h"
#include "core/formats/road_lines.h"
#include "core/tools/editor.h"

namespace chicane {

/// An import, with its roads as lines to draw over the source's.
struct Fit {
    Import import;
    std::vector<RoadLine> roads = {};
    Derived derived = {};
};

/// Runs on a worker. A file that is not fitted gets no lines.
Result<Fit> fitFrom(const SourceFile& file, const ImportOptions& options, const Progress& progress);

/// The state of the import dialog: a file of real roads, which is fitted again whenever an option changes.
class RouteImport : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The project's files own this")
    Q_PROPERTY(bool showing READ showing NOTIFY changed)
    Q_PROPERTY(QString fileName READ fileName NOTIFY changed)
    Q_PROPERTY(bool hasEnds READ hasEnds NOTIFY changed)
    Q_PROPERTY(bool hasParts READ hasParts NOTIFY changed)
    Q_PROPERTY(QString tolerance READ tolerance NOTIFY changed)
    Q_PROPERTY(QString scale READ scale NOTIFY changed)
    Q_PROPERTY(QString closeWithin READ closeWithin NOTIFY changed)
    Q_PROPERTY(bool joinParts READ joinParts WRITE setJoinParts NOTIFY changed)
    Q_PROPERTY(double gapToClose READ gapToClose NOTIFY changed)
    Q_PROPERTY(QStringList findings READ findings NOTIFY changed)
    Q_PROPERTY(QString problem READ problem NOTIFY changed)
    Q_PROPERTY(bool ready READ ready NOTIFY changed)
    Q_PROPERTY(chicane::BackgroundJob* job READ job CONSTANT)

public:
    enum class Number { Tolerance, Scale, CloseWithin };
    Q_ENUM(Number)

    void begin(const SourceFile& file, Fit fit, const FitOptions& options = {});

    bool showing() const { return m_file.format != nullptr; }
    QString fileName() const { return QFileInfo(m_file.path).fileName(); }
    bool hasEnds() const { return showing() && m_file.format->fitting == Fitting::Routes; }
    bool hasParts() const { return hasEnds() && (m_fitted.joinParts || m_fit.import.document.all<Stage>().size() > 1); }
    /// Empty while the reader chooses.
    QString tolerance() const;
    QString scale() const;
    QString closeWithin() const;
    bool joinParts() const { return m_options.joinParts; }
    /// The narrowest that leaves a lap open, in whole metres of the source. 0 if there is none.
    double gapToClose() const;
    QStringList findings() const;
    QString problem() const { return m_problem; }
    /// The fit is the one for the options as they are shown.
    bool ready() const { return m_fitted == m_options; }
    BackgroundJob* job() { return &m_job; }
    const Fit& fit() const { return m_fit; }

    Q_INVOKABLE void typeTolerance(const QString& text);
    Q_INVOKABLE void typeScale(const QString& text);
    Q_INVOKABLE void typeCloseWithin(const QString& text);
    void setJoinParts(bool join);
    /// Only the number follows a drag. The fit is made at its end.
    Q_INVOKABLE void scrub(chicane::RouteImport::Number number, double pixels);
    Q_INVOKABLE void endScrub(bool kept);

    /// Waits for a fit that is under way.
    Q_INVOKABLE void accept();
    Q_INVOKABLE void dismiss();

signals:
    void changed();
    void fitChanged();
    void accepted(const chicane::SourceFile& file, const chicane::Document& document, const chicane::Derived& ready);

private:
    std::optional<double> numberIn(const QString& field, const QString& text, const QString& unit, Range range);
    void refit();

    SourceFile m_file;
    FitOptions m_options;
    FitOptions m_fitted;
    std::optional<FitOptions> m_beforeScrub;
    Fit m_fit;
    QString m_problem;
    bool m_acceptWhenReady = false;
    BackgroundJob m_job{std::chrono::milliseconds(60)};
};

} // namespace chicane
