#include "ui/screens/home/start_dialogs.h"

#include "ui/kit/scroll_list.h"
#include "ui/kit/text_field.h"
#include "ui/parts/game_row.h"
#include "ui/present/game_wording.h"
#include "ui/present/value_list_model.h"
#include "ui/words/record_seats.h"

namespace gavestan {
namespace {

struct UnfinishedRow {
    UnfinishedGame game;
    Players players;

    GameRow worded() const {
        const Record& record = game.record;
        return {record.started,
                record.transcript.kind,
                players,
                record.match ? matchInWords(*record.match) : QString(),
                Tr::tr("%Ln move(s) so far", nullptr, static_cast<int>(record.transcript.moves.size())),
                false,
                !record.transcript.week.empty()};
    }
};

QString describeUnfinished(const UnfinishedRow& unfinished) {
    const GameRow row = unfinished.worded();
    //: An unfinished game: its date, its name, who plays and how far they are.
    return Tr::tr("%1. %2, played by %3. %4.")
        .arg(dateInWords(row.started), titleOf(*row.kind, std::nullopt),
             playerNames(row.players, allSeats(row.players.seatCount())), row.outcome);
}

void drawUnfinished(QPainter& painter, const QRectF& cell, const QModelIndex& index) {
    drawGameRow(painter, cell, valueAt<UnfinishedRow>(index).worded());
}

} // namespace

OpenDialog::OpenDialog(const QList<UnfinishedGame>& games, const Family& family, QWidget* parent)
    : Dialog(Tr::phrase("Open a game"), 944, parent) {
    Label* note = addLabel(
        [isEmpty = games.isEmpty()] {
            return isEmpty ? Tr::tr("No game is waiting to be finished.")
                           : Tr::tr("These games are waiting to be finished.");
        },
        {22, colour::quietInk});
    QList<UnfinishedRow> rows;
    for (const UnfinishedGame& game : games) {
        rows.append({game, playersOf(game.record, family)});
    }
    auto* model = new ValueListModel<UnfinishedRow>(describeUnfinished, this);
    model->setValues(rows);
    auto* list = new ScrollList({}, drawUnfinished, this);
    setBody([=](qreal width) {
        list->fitRows(width, gameRowHeight);
        return lay::column(
            {lay::words(note, 40),
             lay::strip(list, gameRowHeight * std::min(6.0, static_cast<qreal>(rows.size())) + 4)});
    });
    list->setObjectName("unfinished");
    list->setName(Tr::phrase("Saved games"));
    list->setModel(model);
    list->setVisible(!games.isEmpty());
    list->whenChosen([this](const QModelIndex& index) {
        const auto row = valueAt<UnfinishedRow>(index);
        emit gameChosen(row.game, [row] { return describeUnfinished(row); });
    });
    addButtonRow({{"type-deal", Tr::phrase("Deal number"), "choice-deal", [this] { emit dealWanted(); }},
                  {"open-file", Tr::phrase("Open a file…"), "choice-open", [this] { emit fileWanted(); }},
                  Dialog::cancel()})
        .first()
        ->setLook(Button::Look::Second);
}

DealDialog::DealDialog(const SetUp& setUp, const std::function<void(DealNumber)>& play, QWidget* parent)
    : Dialog(Tr::phrase("Deal number"), 740, parent) {
    auto* field = new TextField(Tr::tr("Deal number"), this);
    field->setObjectName("deal-number");
    field->setAlignment(Qt::AlignCenter);
    field->setInputMethodHints(Qt::ImhPreferNumbers);
    setFocusProxy(field);
    const auto complaint = [field] {
        return field->text().isEmpty() || readDealNumber(field->text())
                   ? QString()
                   : Tr::tr("A deal number has only digits, and nine at most.");
    };
    Label* mistake = addLabel(complaint, {21, colour::pomegranate});
    Label* table = addLabel(
        [setUp] { return tableInWords(setUp.game(), setUp.options(), setUp.seatCount(), setUp.weather()); },
        {24, colour::ink});
    Label* advice = addLabel(
        Tr::phrase(
            "To get the cards that somebody else had, first choose their game, their rules, their number of chairs and their chair as you set the table."),
        {20, colour::quietInk});
    setBody([=](qreal /*width*/) {
        return lay::column(
            {lay::box(field, {320, 56}), lay::strip(mistake, 34), lay::words(table), lay::words(advice, 80)},
            6);
    });
    Button* confirm = addButtonRow({{"play-deal", Tr::phrase("Play"), "choice-continue",
                                     [field, play] { play(*readDealNumber(field->text())); }},
                                    Dialog::cancel()})
                          .first();
    confirm->setUsable(false);
    connect(field, &QLineEdit::textChanged, this, [confirm, mistake](const QString& typed) {
        confirm->setUsable(readDealNumber(typed).has_value());
        mistake->redraw();
    });
    connect(field, &QLineEdit::returnPressed, confirm, &Button::click);
    setFirstFocus(field);
}

} // namespace gavestan
