#include "ui/appraise/AnswerNotices.h"

#include "core/appraisal/CarryOver.h"
#include "core/appraisal/Wording.h"
#include "core/base/Literals.h"
#include "core/workspace/Sample.h"
#include "ui/common/Parts.h"
#include "ui/common/Tones.h"

namespace caveat {

AnswerNotices::AnswerNotices(Walkthrough &walkthrough) : m_walkthrough(walkthrough), m_layout(column(this))
{
    connect(&walkthrough, &Walkthrough::changed, this, &AnswerNotices::refresh);
}

void AnswerNotices::refresh()
{
    clearLayout(m_layout);
    const Row *row = m_walkthrough.row();
    if (row && !row->applies) {
        addNotice("switchedOff", Tone::Muted, tr("This question does not apply"),
                  tr("The study's profile, the kind of result or an earlier answer has switched it off."));
    } else if (row) {
        addConflict(*row);
        addConsequence(*row);
        addRule(*row);
        addEarlierAnswer(*row);
        addWorkedAnswer(*row);
        addRelated(*row);
    }
    setVisible(m_layout->count() > 0);
}

QVBoxLayout *AnswerNotices::addNotice(const char *name, std::optional<Tone> tone, const QString &heading,
                                      const QString &text)
{
    auto *card = new Card(tone);
    card->setObjectName(QLatin1StringView(name));
    QVBoxLayout *layout = cardColumn(card);
    layout->addWidget(new Label(heading, TextStyle::Strong, tone.value_or(Tone::Muted)));
    if (!text.isEmpty())
        layout->addWidget(new Label(text));
    m_layout->addWidget(card);
    return layout;
}

void AnswerNotices::addConflict(const Row &row)
{
    const auto &conflicts = m_walkthrough.paper().conflicts;
    const auto conflict = conflicts.find(row.own.id);
    if (conflict == conflicts.end())
        return;
    QVBoxLayout *layout =
        addNotice("conflict", Tone::Major, tr("This answer was changed in two places"), tr("Choose the one to keep."));
    for (const Answer &version : conflict->second) {
        const Option *option = row.item->option(version.value);
        QStringList parts{option ? option->label : tr("Unanswered"), version.note, version.privateNote};
        if (!version.quotes.isEmpty())
            parts << tr("%n quote(s)", nullptr, static_cast<int>(version.quotes.size()));
        parts.removeAll(QString());
        auto *line = new QHBoxLayout;
        line->addWidget(new Label(parts.join(u" · "_s)), 1);
        line->addWidget(smallButton(tr("Keep"), "keepVersion", this, [this, version] {
            m_walkthrough.editAnswer(tr("answer"), [&](Answer &answer) { answer = version; });
        }));
        layout->addLayout(line);
    }
}

void AnswerNotices::addConsequence(const Row &row)
{
    if (row.inherited)
        addNotice("inherited", {}, tr("As for the whole study"), tr("Answer here only if this result differs."));
    const std::optional<Severity> severity = row.severity();
    if (!severity)
        return;
    if (row.meaning() == Meaning::Unknown)
        addNotice("consequence", Tone::Query, tr("%1 %2 query for the authors").arg(querySymbol(), label(*severity)),
                  row.item->ask);
    else
        addNotice("consequence", toneOf(*severity), tr("%1 %2 flag").arg(symbol(*severity), label(*severity)),
                  headline(*row.item, *row.chosen));
}

void AnswerNotices::addRule(const Row &row)
{
    if (const QString &question = m_walkthrough.workspace().reviewQuestion();
        row.item->role == ItemRole::Judgement && row.item->from.isEmpty()
        && m_walkthrough.sheet()->checklist().perResult)
        addNotice("reviewQuestion", {}, tr("The review question"),
                  question.isEmpty()
                      ? tr("None is set yet. Write it on the checklist's own page, at its name on the left.")
                      : question);
    if (row.item->from.isEmpty())
        return;
    if (!row.suggested) {
        addNotice("rule", Tone::Muted, tr("No suggestion yet"),
                  tr("The rule needs the answers that come before this one."));
        return;
    }
    const QString heading = tr("The rule suggests: %1").arg(row.suggested->label);
    if (row.departsFromRule() && row.answer.note.isEmpty())
        addNotice("rule", Tone::Major, heading, tr("You have judged otherwise. Give your reason in the note below."));
    else
        addNotice("rule", Tone::Accent, heading,
                  row.chosen ? QString() : tr("Choose it to confirm, or choose another and give your reason."));
}

void AnswerNotices::addRelated(const Row &row)
{
    const QList<RelatedAnswer> related = carryOver(m_walkthrough.sheets(), *m_walkthrough.sheet(), row).answers;
    if (related.isEmpty())
        return;
    const bool opposed = std::ranges::any_of(related, &RelatedAnswer::contradictory);
    QVBoxLayout *layout = opposed
                              ? addNotice("related", Tone::Major, tr("You gave the opposite answer to the same thing"))
                              : addNotice("related", {}, tr("Your related answers"));
    int listed = 0;
    for (const RelatedAnswer &other : related) {
        if (opposed ? !other.contradictory : ++listed > 3)
            continue;
        const QString said = describe(Ground{other.id, other.given.checklist, other.given.item, other.given.option});
        auto *line = new QHBoxLayout;
        line->addWidget(new Label(other.note.isEmpty() ? said : said + u" — "_s + other.note, TextStyle::Small), 1);
        line->addWidget(smallButton(tr("Go"), "goToRelated", this,
                                    [this, id = other.id] { m_walkthrough.goTo(id.appraisal.checklist, id.item); }),
                        0, Qt::AlignTop);
        layout->addLayout(line);
    }
}

void AnswerNotices::addEarlierAnswer(const Row &row)
{
    const Records<Answer> &answers = m_walkthrough.paper().answers;
    for (AnswerId id = row.own.id; --id.appraisal.review.round >= 1;) {
        const Answer earlier = answers.valueOr(id);
        const Option *option = row.item->option(earlier.value);
        if (!option)
            continue;
        const QString heading =
            tr("In round %1 you answered: %2").arg(QString::number(id.appraisal.review.round), option->label);
        QVBoxLayout *layout = addNotice("earlierAnswer", Tone::Muted, heading, earlier.note);
        const auto keep = [this, value = earlier.value] { m_walkthrough.choose(value); };
        if (!row.chosen)
            layout->addWidget(smallButton(tr("Answer the same"), "sameAnswer", this, keep), 0, Qt::AlignLeading);
        return;
    }
}

void AnswerNotices::addWorkedAnswer(const Row &row)
{
    AnswerId id = row.own.id;
    id.appraisal.review.reviewer = workedExample().id;
    const Answer *worked = m_walkthrough.paper().answers.find(id);
    const Option *option = worked ? row.item->option(worked->value) : nullptr;
    if (option && row.chosen)
        addNotice("workedAnswer", Tone::Accent, tr("The worked example says: %1").arg(option->label), worked->note);
    else if (option)
        m_layout->addWidget(
            new Label(tr("Answer, and the worked example's answer appears here."), TextStyle::Small, Tone::Muted));
}

} // namespace caveat
