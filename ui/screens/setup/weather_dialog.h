#pragma once

#include "core/store/set_up.h"
#include "ui/kit/dialog.h"
#include "ui/present/rulebook.h"
#include "ui/screens/setup/choice_row.h"

namespace gavestan {

/// Chooses no weather, a shuffled week or a week of one's own, and builds that. Every tap takes effect at
/// once.
class WeatherDialog : public Dialog {
    Q_OBJECT

public:
    /// `setUp` must follow each `change`.
    WeatherDialog(const SetUp& setUp, SetUpChange change, QWidget* parent);

private:
    enum class Kind : std::uint8_t { None, Shuffled, Own };

    void addDays();
    QString note() const;
    DayRule explainedRule() const;
    void removeDay(int day);
    /// Stores the choice, and shows it.
    void apply();
    void showChoice();

    const SetUp& m_setUp;
    SetUpChange m_change;
    Kind m_kind;
    Week m_own;
    Weather m_explained = Weather::Wind;
    ChoiceRow* m_kinds = nullptr;
    QList<Button*> m_week;
    QList<Button*> m_weathers;
    CachedDrawing* m_rule = nullptr;
};

} // namespace gavestan
