#include "ui/reports/PointForm.h"

#include "core/base/Literals.h"
#include "core/report/Parts.h"
#include "ui/common/Banner.h"
#include "ui/common/TypingSaver.h"

#include <QPlainTextEdit>
#include <QPushButton>
#include <QVBoxLayout>

namespace caveat {

QPlainTextEdit *addTextBox(QVBoxLayout *column, const QString &label, const char *name, int stretch)
{
    auto *box = new QPlainTextEdit;
    box->setObjectName(QLatin1StringView(name));
    box->setAccessibleName(label);
    box->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    box->setMinimumHeight(2 * box->fontMetrics().lineSpacing() + 12);
    column->addWidget(new Label(label, TextStyle::Strong));
    column->addWidget(box, stretch);
    return box;
}

PointForm::PointForm() : m_state(new Banner("pointState")), m_quotes(new Label({}, TextStyle::Small, Tone::Muted))
{
    m_quotes->setObjectName("pointQuotes"_L1);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addLayout(makeButtons());
    column->addWidget(m_state);
    addField(column, &PointText::heading, tr("Heading"), "pointHeading", 1);
    addField(column, &PointText::observation, tr("What you found"), "pointObservation", 4);
    column->addWidget(m_quotes);
    addField(column, &PointText::why, tr("Why it matters"), "pointWhy", 2);
    addField(column, &PointText::request, tr("What you ask of the authors"), "pointRequest", 3);
}

void PointForm::addField(QVBoxLayout *column, Part part, const QString &label, const char *name, int stretch)
{
    QPlainTextEdit *box = addTextBox(column, label, name, stretch);
    const auto store = [this, part, box](const QString &text) { emit typed(part, text, box->objectName()); };
    m_fields.append({part, new TypingSaver(box, store)});
}

QLayout *PointForm::makeButtons()
{
    auto *row = new QHBoxLayout;
    const auto addMove = [&](const QString &text, const char *name, const QKeySequence &key, int step) {
        QPushButton *move = button(text, name);
        move->setShortcut(key);
        move->setToolTip(tr("From the end of its group, a point passes into the next (%1)")
                             .arg(key.toString(QKeySequence::NativeText)));
        connect(move, &QPushButton::clicked, this, [this, step] { emit moveWanted(step); });
        row->addWidget(move);
    };
    addMove(tr("Move up"), "movePointUp", Qt::ALT | Qt::Key_Up, -1);
    addMove(tr("Move down"), "movePointDown", Qt::ALT | Qt::Key_Down, 1);
    m_drop = button({}, "dropPoint");
    m_reset = button(tr("Reset"), "resetPoint");
    m_reset->setToolTip(tr("Go back to the wording that your answers give"));
    connect(m_drop, &QPushButton::clicked, this, [this] { emit dropWanted(!m_dropped); });
    connect(m_reset, &QPushButton::clicked, this, &PointForm::resetWanted);
    row->addWidget(m_drop);
    row->addStretch();
    row->addWidget(m_reset);
    return row;
}

void PointForm::showPoint(const RefereePoint &point, const Paper &paper)
{
    for (const auto &[part, saver] : std::as_const(m_fields))
        saver->show(point.text.*part);
    m_dropped = point.dropped;
    m_drop->setText(point.dropped ? tr("Restore") : tr("Drop"));
    // With no flag there is nothing to go back to, and the point would be lost.
    m_reset->setEnabled(point.reworded && !point.flagGone);
    const auto quotes = static_cast<int>(point.text.quotes.size());
    const QString places = report::placesOf(point.text.quotes, paper);
    const QString count = tr("Followed by %n quote(s)", nullptr, quotes);
    m_quotes->setTextOrHide(quotes == 0 ? QString() : places.isEmpty() ? count : tr("%1: %2").arg(count, places));
    showState(point);
}

void PointForm::showState(const RefereePoint &point)
{
    if (point.undecided) {
        m_state->state(Tone::Major, tr("No answer raises this point any more. It is left out unless you keep it."),
                       {{tr("Keep it"), "keepPoint", [this] { emit dropWanted(false); }}});
    } else if (point.dropped) {
        m_state->state(Tone::Muted, tr("Dropped: this point is not in the report."));
    } else if (point.flagGone) {
        m_state->state(Tone::Muted, tr("You kept this point, though no answer raises it any more."));
    } else if (point.outdated) {
        const QString words = point.proposed.heading + u'\n' + point.proposed.observation;
        m_state->state(Tone::Major, tr("Your answers have changed since you reworded this."),
                       {{tr("It still holds"), "confirmPoint", [this] { emit confirmWanted(); }}});
        m_state->setToolTip(plainToolTip(words.trimmed()));
        return;
    } else {
        m_state->hide();
    }
    m_state->setToolTip({});
}

} // namespace caveat
