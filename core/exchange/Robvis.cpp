#include "core/exchange/Robvis.h"

#include "core/base/Literals.h"

namespace caveat {

RobvisTable robvisTable(const TrafficLights &lights, const TrafficLights::Group &group)
{
    static const std::map<FigureMark, QString> words{{FigureMark::Met, u"Low"_s},
                                                     {FigureMark::Partial, u"Some concerns"_s},
                                                     {FigureMark::Unknown, u"Unclear"_s},
                                                     {FigureMark::Unmet, u"High"_s},
                                                     {FigureMark::Excluded, u"Not applicable"_s}};
    RobvisTable made;
    made.table.name = u"robvis"_s;
    made.table.columns << u"Study"_s;
    for (const TrafficLights::Column &column : group.columns)
        made.table.columns << (column.isOverall ? u"Overall"_s : column.name);
    made.table.columns << u"Weight"_s;

    for (qsizetype row = 0; row < lights.rows.size(); ++row) {
        QList<FigureMark> marks;
        for (const TrafficLights::Column &column : group.columns)
            marks << column.marks.at(row);
        if (marks.contains(FigureMark::Unanswered)) {
            made.unfinished << lights.rows.at(row);
        } else if (marks.count(FigureMark::Excluded) < marks.size()) {
            QList<CsvCell> cells{lights.rows.at(row)};
            for (const FigureMark mark : std::as_const(marks))
                cells << words.at(mark);
            made.table.rows << (cells << 1.0);
        }
    }
    return made;
}

} // namespace caveat
