#include "ui/numbers/SplitDiagram.h"

#include "core/appraisal/Wording.h"
#include "core/base/Literals.h"
#include "ui/common/Tones.h"

#include <QPainter>

namespace caveat {
namespace {

constexpr int arrowLength = 20;
constexpr int boxPadding = 5;
constexpr int boxGap = 8;

} // namespace

void SplitDiagram::setSplit(const SplitInput &input, const QList<SplitProblem> &problems)
{
    m_input = input;
    m_problems = problems;
    m_trunk.clear();
    m_sets.clear();
    if (input.groups.contains(Group::Assessed) || input.groups.contains(Group::Excluded))
        m_trunk << boxOf(Group::Assessed);
    m_trunk << boxOf(Group::Included) << methodBox();
    for (const Group group : {Group::Training, Group::Tuning, Group::Test, Group::SecondTest, Group::External}) {
        const bool isUsual =
            group == Group::Training || (group == Group::Test && !input.groups.contains(Group::External));
        if (isUsual || input.groups.contains(group))
            m_sets << boxOf(group);
    }
    int height =
        arrowLength / 2 + heightOf(std::ranges::max(m_sets, {}, [this](const Box &box) { return heightOf(box); }));
    QStringList described;
    for (const Box &box : std::as_const(m_trunk))
        height += heightOf(box) + arrowLength;
    for (const Box &box : m_trunk + m_sets)
        described << (QStringList(box.title) + box.lines).join(", "_L1);
    setFixedHeight(height + 2);
    setAccessibleName(tr("Flow diagram"));
    setAccessibleDescription(described.join(u'\n'));
    update();
}

SplitDiagram::Box SplitDiagram::boxOf(Group group) const
{
    Box box{label(group)};
    const GroupSize counts = m_input.groups.value(group);
    std::optional<qint64> size = m_input.groups.contains(group) ? std::optional(counts.size) : std::nullopt;
    if (group == Group::Included)
        size = m_input.included();
    box.lines << (size ? tr("n = %1").arg(countText(*size)) : tr("size not given"));
    if (const QString events = eventsText(counts); !events.isEmpty())
        box.lines << events;
    if (group == Group::Test && m_input.testUse)
        box.lines << (m_input.testUse == TestUse::Once ? tr("used once") : tr("used more than once"));
    if (const auto worst = std::ranges::find(m_problems, group, &SplitProblem::group); worst != m_problems.end())
        box.severity = worst->severity;
    return box;
}

SplitDiagram::Box SplitDiagram::methodBox() const
{
    Box box{tr("Split")};
    QStringList how;
    if (m_input.assignment)
        how << label(*m_input.assignment);
    if (m_input.level)
        how << label(*m_input.level);
    box.lines << (how.isEmpty() ? tr("method not given") : how.join(u" · "_s));
    for (const FittedStep step : m_input.stepsFittedOn(FittedOn::TestDataToo))
        box.lines << tr("%1 used the test data").arg(label(step));
    if (const auto worst = std::ranges::find_if(m_problems, [](const SplitProblem &problem) { return !problem.group; });
        worst != m_problems.end())
        box.severity = worst->severity;
    return box;
}

int SplitDiagram::heightOf(const Box &box) const
{
    return static_cast<int>(1 + box.lines.size()) * fontMetrics().height() + 2 * boxPadding;
}

void SplitDiagram::draw(QPainter &painter, const Box &box, const QRectF &rect) const
{
    const Tone tone = box.severity ? toneOf(*box.severity) : Tone::Muted;
    painter.setPen(QPen(toneColor(tone, palette()), box.severity ? 1.6 : 0.8));
    painter.setBrush(toneBackground(tone, palette()));
    painter.drawRoundedRect(rect, 4, 4);
    QRectF line(rect.left() + 2, rect.top() + boxPadding, rect.width() - 4, fontMetrics().height());
    const auto write = [&](const QString &text, bool isTitle) {
        QFont face = font();
        face.setBold(isTitle);
        // Five sets side by side leave little room, and a count must not be cut off.
        const double needed = QFontMetricsF(face).horizontalAdvance(text);
        face.setPointSizeF(face.pointSizeF() * std::min(1.0, line.width() / (needed + 2)));
        painter.setFont(face);
        painter.setPen(isTitle && box.severity ? toneColor(tone, palette()) : palette().color(QPalette::Text));
        painter.drawText(line, Qt::AlignCenter | Qt::TextDontClip, text);
        line.translate(0, line.height());
    };
    write(box.severity ? u"%1 %2"_s.arg(symbol(*box.severity), box.title) : box.title, true);
    for (const QString &text : box.lines)
        write(text, false);
}

void SplitDiagram::drawArrow(QPainter &painter, const QPolygonF &path) const
{
    const QColor colour = toneColor(Tone::Muted, palette());
    painter.setPen(QPen(colour, 1.1));
    painter.drawPolyline(path);
    QLineF back(path.last(), path.at(path.size() - 2));
    back.setLength(6);
    const QPointF across = QPointF(back.dy(), -back.dx()) / 2;
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF{back.p1(), back.p2() + across, back.p2() - across});
}

void SplitDiagram::paintEvent(QPaintEvent * /*event*/)
{
    if (m_sets.isEmpty())
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double whole = width() - 2;
    const double middle = 1 + whole / 2;
    double top = 1;
    for (qsizetype i = 0; i < m_trunk.size(); ++i) {
        const bool isLast = i + 1 == m_trunk.size();
        const double boxWidth = whole * (isLast ? 0.7 : 0.38);
        const QRectF rect(middle - boxWidth / 2, top, boxWidth, heightOf(m_trunk[i]));
        draw(painter, m_trunk[i], rect);
        top = rect.bottom() + arrowLength;
        if (!isLast)
            drawArrow(painter, {{middle, rect.bottom()}, {middle, top}});
        if (i == 0 && m_input.groups.contains(Group::Excluded)) {
            const Box excluded = boxOf(Group::Excluded);
            const double level = rect.bottom() + arrowLength * 0.4;
            const QRectF side(whole * 0.73, level - heightOf(excluded) / 2.0, whole * 0.27, heightOf(excluded));
            draw(painter, excluded, side);
            drawArrow(painter, {{middle, level}, {side.left(), level}});
        }
    }
    const double pitch = std::min(whole * 0.42, (whole + boxGap) / static_cast<double>(m_sets.size()));
    const double setsTop = top + arrowLength / 2.0;
    QRectF rect(middle - (pitch * static_cast<double>(m_sets.size()) - boxGap) / 2, setsTop, pitch - boxGap,
                height() - setsTop - 1);
    for (qsizetype i = 0; i < m_sets.size(); ++i, rect.translate(pitch, 0)) {
        draw(painter, m_sets[i], rect);
        const double fork = top - arrowLength * 0.4;
        const double x = rect.center().x();
        if (i + 1 < m_sets.size() || !m_input.groups.contains(Group::External))
            drawArrow(painter, {{middle, top - arrowLength}, {middle, fork}, {x, fork}, {x, setsTop}});
    }
}

} // namespace caveat
