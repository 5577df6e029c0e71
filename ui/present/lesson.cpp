#include "ui/present/lesson.h"

#include "core/records/qt_text.h"

namespace gavestan {
namespace {

template <class Code>
std::vector<Code> codesCalled(std::span<const std::string_view> known, const QString& names) {
    std::vector<Code> codes;
    for (const QString& name : names.split(u' ')) {
        codes.push_back(named<Code>(known, name).value());
    }
    return codes;
}

} // namespace

Transcript Lesson::transcript(const GameKind& kind) const {
    Transcript whole =
        PlayedGame({&kind, kind.preset(Preset::Family, seatCount), seatCount, DealNumber{}, Seat{0}})
            .transcript();
    whole.week = week;
    whole.sides = sides;
    Deck& cards = whole.decks.front();
    auto place = cards.begin();
    for (const AnyCard card : codesCalled<AnyCard>(kind.facts().cardNames, deck)) {
        std::iter_swap(place, std::find(place, cards.end(), card));
        ++place;
    }
    for (const Beat& beat : beats) {
        std::ranges::copy(movesCalled(kind, beat.moves), std::back_inserter(whole.moves));
    }
    return whole;
}

std::vector<Answer> Lesson::answers(const GameKind& kind) const {
    std::vector<Answer> answers;
    std::size_t position = 0;
    for (const Beat& beat : beats) {
        answers.push_back({position, movesCalled(kind, beat.answer)});
        position += movesCalled(kind, beat.moves).size();
    }
    return answers;
}

const Lesson::Beat& Lesson::beatAt(std::size_t position) const {
    std::size_t end = 0;
    for (const Beat& beat : beats) {
        end += static_cast<std::size_t>(beat.moves.count(u' ')) + 1;
        if (position < end) {
            return beat;
        }
    }
    return beats.back();
}

std::vector<AnyMove> movesCalled(const GameKind& kind, const QString& names) {
    return codesCalled<AnyMove>(kind.facts().moveNames, names);
}

} // namespace gavestan
