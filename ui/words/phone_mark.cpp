#include "ui/words/phone_mark.h"

#include "ui/words/phrase.h"

namespace gavestan {

QString artOf(Gesture gesture) {
    constexpr std::array arts{"react-laugh", "react-gasp", "react-clap", "react-moo", "choice-phone"};
    return arts.at(static_cast<std::size_t>(gesture));
}

QString gestureInWords(Gesture gesture) {
    switch (gesture) {
    case Gesture::Laugh: return Tr::tr("Ha ha!");
    case Gesture::Gasp: return Tr::tr("Oh!");
    case Gesture::Clap: return Tr::tr("Bravo!");
    case Gesture::Arrival: return Tr::tr("Joined");
    case Gesture::Moo: break;
    }
    return Tr::tr("Moo!");
}

QString presenceInWords(Presence presence) {
    switch (presence) {
    case Presence::OnAPhone: return Tr::tr("On a phone");
    //: A player's phone is asleep, or out of reach.
    case Presence::Away: return Tr::tr("Away");
    case Presence::AtTheScreen: break;
    }
    return {};
}

} // namespace gavestan
