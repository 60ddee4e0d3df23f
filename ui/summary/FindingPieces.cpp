#include "ui/summary/FindingPieces.h"

#include "core/appraisal/Wording.h"
#include "core/base/Tr.h"
#include "core/report/Parts.h"
#include "ui/common/Tones.h"
#include "ui/summary/InlineEditor.h"
#include "ui/summary/TextLink.h"

#include <QGridLayout>
#include <QPushButton>

namespace caveat {
namespace {

using Pieces = QList<ColumnPiece>;

ColumnPiece headingPiece(const QString &text)
{
    return {{text}, [text] {
                auto *heading = new Label(text, TextStyle::Heading);
                heading->setContentsMargins(0, 8, 0, 0);
                return heading;
            }};
}

Pieces underHeading(const QString &heading, const Pieces &pieces)
{
    return pieces.isEmpty() ? pieces : Pieces{headingPiece(heading)} + pieces;
}

/// A heading with a button that adds a flag or strength of the reviewer's own.
QWidget *addingHeading(const QString &text, RemarkKind kind, SummaryActions *actions)
{
    auto *host = new QWidget;
    auto *layout = new QVBoxLayout(host);
    layout->setContentsMargins(0, 6, 0, 0);
    auto *row = new QHBoxLayout;
    layout->addLayout(row);
    row->addWidget(new Label(text, TextStyle::Heading), 1);
    QPushButton *add = kind == RemarkKind::Flag ? button(Tr::tr("Add a flag…"), "addFlag")
                                                : button(Tr::tr("Add a strength…"), "addStrength");
    row->addWidget(add);
    QObject::connect(add, &QPushButton::clicked, host, [=] {
        const Remark blank{.kind = kind, .severity = kind == RemarkKind::Flag ? Severity::Major : Severity::Minor};
        InlineEditor::forRemark(blank, *actions)->openIn(host, add);
    });
    return host;
}

Pieces pointPieces(const QList<Point> &points, PointKind kind, const CardContext &context)
{
    Pieces pieces;
    for (const Point &point : points)
        pieces << pointPiece(point, kind, context);
    return pieces;
}

Pieces withOwnRemarks(const QString &heading, RemarkKind kind, const Pieces &pieces, const CardContext &context)
{
    if (!context.editable)
        return underHeading(heading, pieces);
    return Pieces{{{heading}, [=] { return addingHeading(heading, kind, context.actions); }}} + pieces;
}

struct LinkedLine
{
    QString text;
    AnswerId answer;
};

Pieces linkCard(const QList<LinkedLine> &lines, const char *name, const CardContext &context)
{
    if (lines.isEmpty())
        return {};
    QStringList key{QString::fromLatin1(name)};
    for (const LinkedLine &line : lines)
        key << line.text << keyOf(line.answer);
    return {{key, [=] {
                 auto *card = new Card;
                 card->setObjectName(name);
                 auto *layout = new QVBoxLayout(card);
                 for (const LinkedLine &line : lines)
                     layout->addWidget(questionLink(wrappingLabel(line.text), line.answer, context));
                 return card;
             }}};
}

Pieces looseEndPieces(const CardContext &context)
{
    const Findings &findings = *context.findings;
    QList<LinkedLine> revisit;
    for (const AnswerId &id : findings.summary.toRevisit)
        revisit.append({questionName(findings, id), id});
    Pieces contradictions;
    for (const auto &[one, other] : findings.summary.contradictions)
        contradictions << linkCard({{describe(one), one.answer}, {describe(other), other.answer}}, "contradictionCard",
                                   context);
    QList<LinkedLine> conflicts;
    for (const AnswerId &id : findings.summary.conflicts)
        conflicts.append({conflictText(findings, id), id});
    return underHeading(Tr::tr("To come back to"), linkCard(revisit, "revisitCard", context))
           + underHeading(Tr::tr("Answers that contradict each other"), contradictions)
           + underHeading(Tr::tr("Answers changed in two places and not yet settled"),
                          linkCard(conflicts, "conflictCard", context));
}

QWidget *judgementCard(const JudgementTable &table, const CardContext &context)
{
    auto *card = new Card;
    card->setObjectName("judgementCard");
    auto *grid = new QGridLayout(card);
    grid->setHorizontalSpacing(12);
    int column = 0;
    for (const QString &title : QStringList{table.checklist} + table.results) {
        grid->setColumnStretch(column, column == 0 ? 3 : 2);
        grid->addWidget(wrappingLabel(title, TextStyle::Strong), 0, column++);
    }
    for (const JudgementTable::Judgement &judgement : table.judgements) {
        const int row = grid->rowCount();
        grid->addWidget(wrappingLabel(judgement.title), row, column = 0);
        for (const JudgementTable::Rating &rating : judgement.ratings) {
            Label *label = wrappingLabel(report::answerRun(rating.text, rating.meaning).text, TextStyle::Body,
                                         rating.meaning ? toneOf(*rating.meaning) : Tone::Muted);
            grid->addWidget(questionLink(label, rating.answer, context), row, ++column);
        }
    }
    return card;
}

Pieces judgementPieces(const CardContext &context)
{
    Pieces pieces;
    for (const JudgementTable &table : judgementTables(*context.findings)) {
        QStringList key = QStringList{table.checklist} + table.results;
        for (const JudgementTable::Judgement &judgement : table.judgements) {
            for (const JudgementTable::Rating &rating : judgement.ratings)
                key << keyOf(rating.answer) << rating.text;
        }
        pieces.append({key, [=] { return judgementCard(table, context); }});
    }
    if (const QString &asked = context.findings->reviewQuestion; !pieces.isEmpty() && !asked.isEmpty()) {
        const QString text = Tr::tr("Review question: %1").arg(asked);
        pieces.prepend({{text}, [text] { return wrappingLabel(text); }});
    }
    return pieces;
}

} // namespace

QList<ColumnPiece> findingPieces(const CardContext &context)
{
    const Summary &summary = context.findings->summary;
    return withOwnRemarks(Tr::tr("Flags"), RemarkKind::Flag, pointPieces(summary.flags, PointKind::Flag, context),
                          context)
           + underHeading(Tr::tr("Queries for the authors"), pointPieces(summary.queries, PointKind::Query, context))
           + underHeading(Tr::tr("Judgements"), judgementPieces(context)) + looseEndPieces(context)
           + withOwnRemarks(Tr::tr("Strengths"), RemarkKind::Strength,
                            pointPieces(summary.strengths, PointKind::Strength, context), context);
}

} // namespace caveat
