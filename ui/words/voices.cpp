#include "ui/words/voices.h"

#include "ui/words/player_wording.h"

namespace gavestan {
namespace {

// %1 is a person. %2 is how often the animal has finished ahead of them, and %3 how often behind.
// A line must fit a small bubble, and suit both games. The Persian is spoken, and never says «تو» to anybody.

constexpr auto kakoliLines = std::to_array<VoiceLine>({
    {Cue::Deal, QT_TRANSLATE_NOOP("Voices", "Cock-a-doodle-deal!")},
    {Cue::Deal, QT_TRANSLATE_NOOP("Voices", "Careful? Never heard of it.")},
    {Cue::Deal, QT_TRANSLATE_NOOP("Voices", "Hold on to your feathers!")},
    {Cue::Deal, QT_TRANSLATE_NOOP("Voices", "I was up at dawn for this.")},
    {Cue::Bold, QT_TRANSLATE_NOOP("Voices", "Here goes everything!")},
    {Cue::Bold, QT_TRANSLATE_NOOP("Voices", "What could go wrong?")},
    {Cue::Bold, QT_TRANSLATE_NOOP("Voices", "Now watch me fly!")},
    {Cue::Triumph, QT_TRANSLATE_NOOP("Voices", "That calls for a crow!")},
    {Cue::Triumph, QT_TRANSLATE_NOOP("Voices", "Brave birds get the cow!")},
    {Cue::Triumph, QT_TRANSLATE_NOOP("Voices", "And I wasn't even scared!")},
    {Cue::Triumph, QT_TRANSLATE_NOOP("Voices", "Look how my comb shines!")},
    {Cue::Setback, QT_TRANSLATE_NOOP("Voices", "My beautiful tail!")},
    {Cue::Setback, QT_TRANSLATE_NOOP("Voices", "Worth it. Every feather.")},
    {Cue::Setback, QT_TRANSLATE_NOOP("Voices", "I'd do it all again!")},
    {Cue::Escape, QT_TRANSLATE_NOOP("Voices", "Not a feather out of place!")},
    {Cue::Tie, QT_TRANSLATE_NOOP("Voices", "A tie? How dull!")},
    {Cue::Praise, QT_TRANSLATE_NOOP("Voices", "%1 has a rooster's heart!")},
    {Cue::Praise, QT_TRANSLATE_NOOP("Voices", "Bravo, %1! My turn next.")},
    {Cue::Praise, QT_TRANSLATE_NOOP("Voices", "I'll crow for that, %1!")},
    {Cue::Sympathy, QT_TRANSLATE_NOOP("Voices", "Happens to me daily, %1.")},
    {Cue::Sympathy, QT_TRANSLATE_NOOP("Voices", "That was brave, %1!")},
    {Cue::Won, QT_TRANSLATE_NOOP("Voices", "King of the farmyard!")},
    {Cue::Won, QT_TRANSLATE_NOOP("Voices", "I'll crow about this all week!")},
    {Cue::Lost, QT_TRANSLATE_NOOP("Voices", "Again! Bigger this time!")},
    {Cue::Lost, QT_TRANSLATE_NOOP("Voices", "I lost in style.")},
    {Cue::Tap, QT_TRANSLATE_NOOP("Voices", "Mind the comb!")},
    {Cue::Tap, QT_TRANSLATE_NOOP("Voices", "I never play it safe.")},
    {Cue::Tap, QT_TRANSLATE_NOOP("Voices", "The sun waits for me, you know.")},
    {Cue::Tap, QT_TRANSLATE_NOOP("Voices", "Yes, I am this handsome.")},
    {Cue::Strangers, QT_TRANSLATE_NOOP("Voices", "A new rival! Hello, %1!")},
    {Cue::Ahead, QT_TRANSLATE_NOOP("Voices", "%2–%3 to me, %1. Crow!")},
    {Cue::Behind, QT_TRANSLATE_NOOP("Voices", "%1 leads %3–%2. For now!")},
    {Cue::Level, QT_TRANSLATE_NOOP("Voices", "All square, %1. All or nothing!")},
});

constexpr auto bozboziLines = std::to_array<VoiceLine>({
    {Cue::Deal, QT_TRANSLATE_NOOP("Voices", "Trust me. I'm a goat.")},
    {Cue::Deal, QT_TRANSLATE_NOOP("Voices", "I have a plan. Or do I?")},
    {Cue::Deal, QT_TRANSLATE_NOOP("Voices", "I never bluff. Honest.")},
    {Cue::Deal, QT_TRANSLATE_NOOP("Voices", "Who nibbled these cards?")},
    {Cue::Bold, QT_TRANSLATE_NOOP("Voices", "Is it a trick? Who knows?")},
    {Cue::Bold, QT_TRANSLATE_NOOP("Voices", "Nothing up my beard.")},
    {Cue::Bold, QT_TRANSLATE_NOOP("Voices", "Look, a butterfly!")},
    {Cue::Triumph, QT_TRANSLATE_NOOP("Voices", "Just as I planned. Baa!")},
    {Cue::Triumph, QT_TRANSLATE_NOOP("Voices", "Who, me? Pure luck.")},
    {Cue::Triumph, QT_TRANSLATE_NOOP("Voices", "A cow? For little me?")},
    {Cue::Triumph, QT_TRANSLATE_NOOP("Voices", "The beard never lies.")},
    {Cue::Setback, QT_TRANSLATE_NOOP("Voices", "I meant to do that.")},
    {Cue::Setback, QT_TRANSLATE_NOOP("Voices", "All part of the plan…")},
    {Cue::Setback, QT_TRANSLATE_NOOP("Voices", "Nobody saw that, right?")},
    {Cue::Escape, QT_TRANSLATE_NOOP("Voices", "Fooled you all!")},
    {Cue::Tie, QT_TRANSLATE_NOOP("Voices", "Somebody stole my plan!")},
    {Cue::Praise, QT_TRANSLATE_NOOP("Voices", "Sly, %1. I like it.")},
    {Cue::Praise, QT_TRANSLATE_NOOP("Voices", "I taught %1 that one.")},
    {Cue::Praise, QT_TRANSLATE_NOOP("Voices", "Lend me that trick, %1!")},
    {Cue::Sympathy, QT_TRANSLATE_NOOP("Voices", "Say it was the plan, %1.")},
    {Cue::Sympathy, QT_TRANSLATE_NOOP("Voices", "I saw nothing, %1.")},
    {Cue::Won, QT_TRANSLATE_NOOP("Voices", "And I hardly tricked anyone!")},
    {Cue::Won, QT_TRANSLATE_NOOP("Voices", "This crown looks tasty.")},
    {Cue::Lost, QT_TRANSLATE_NOOP("Voices", "I lost on purpose. Really.")},
    {Cue::Lost, QT_TRANSLATE_NOOP("Voices", "Next time, a new trick!")},
    {Cue::Tap, QT_TRANSLATE_NOOP("Voices", "Don't pull the beard!")},
    {Cue::Tap, QT_TRANSLATE_NOOP("Voices", "I always tell the truth. Baa.")},
    {Cue::Tap, QT_TRANSLATE_NOOP("Voices", "This is my honest face.")},
    {Cue::Tap, QT_TRANSLATE_NOOP("Voices", "I ate the rule book.")},
    {Cue::Strangers, QT_TRANSLATE_NOOP("Voices", "%1! I'm new at this. Honest.")},
    {Cue::Ahead, QT_TRANSLATE_NOOP("Voices", "%2–%3, %1. Just luck…")},
    {Cue::Behind, QT_TRANSLATE_NOOP("Voices", "%3–%2 to %1. All my plan.")},
    {Cue::Level, QT_TRANSLATE_NOOP("Voices", "Level with %1. Suspicious.")},
});

constexpr auto pashmakLines = std::to_array<VoiceLine>({
    {Cue::Deal, QT_TRANSLATE_NOOP("Voices", "Let's all be careful, please.")},
    {Cue::Deal, QT_TRANSLATE_NOOP("Voices", "I brought my umbrella.")},
    {Cue::Deal, QT_TRANSLATE_NOOP("Voices", "Slow and woolly does it.")},
    {Cue::Deal, QT_TRANSLATE_NOOP("Voices", "No loud noises, agreed?")},
    {Cue::Bold, QT_TRANSLATE_NOOP("Voices", "I can't look!")},
    {Cue::Bold, QT_TRANSLATE_NOOP("Voices", "Oh dear. Here I go.")},
    {Cue::Bold, QT_TRANSLATE_NOOP("Voices", "My knees are shaking.")},
    {Cue::Triumph, QT_TRANSLATE_NOOP("Voices", "Oh! Is that for me?")},
    {Cue::Triumph, QT_TRANSLATE_NOOP("Voices", "Safe and sound!")},
    {Cue::Triumph, QT_TRANSLATE_NOOP("Voices", "I'll knit this cow a scarf.")},
    {Cue::Triumph, QT_TRANSLATE_NOOP("Voices", "Gently does it. Baa!")},
    {Cue::Setback, QT_TRANSLATE_NOOP("Voices", "I knew I should have stayed in.")},
    {Cue::Setback, QT_TRANSLATE_NOOP("Voices", "My wool has gone all frizzy!")},
    {Cue::Setback, QT_TRANSLATE_NOOP("Voices", "I need a cup of tea.")},
    {Cue::Escape, QT_TRANSLATE_NOOP("Voices", "Always carry an umbrella!")},
    {Cue::Tie, QT_TRANSLATE_NOOP("Voices", "A tie! Nobody is upset.")},
    {Cue::Praise, QT_TRANSLATE_NOOP("Voices", "Oh, well done, %1!")},
    {Cue::Praise, QT_TRANSLATE_NOOP("Voices", "%1 is so brave!")},
    {Cue::Praise, QT_TRANSLATE_NOOP("Voices", "I'd never dare, %1.")},
    {Cue::Sympathy, QT_TRANSLATE_NOOP("Voices", "A woolly hug for %1.")},
    {Cue::Sympathy, QT_TRANSLATE_NOOP("Voices", "There, there, %1.")},
    {Cue::Won, QT_TRANSLATE_NOOP("Voices", "I won? Oh, my wool!")},
    {Cue::Won, QT_TRANSLATE_NOOP("Voices", "Careful sheep come first!")},
    {Cue::Lost, QT_TRANSLATE_NOOP("Voices", "At least nobody got hurt.")},
    {Cue::Lost, QT_TRANSLATE_NOOP("Voices", "That was cosy. Once more?")},
    {Cue::Tap, QT_TRANSLATE_NOOP("Voices", "Eek! That tickles.")},
    {Cue::Tap, QT_TRANSLATE_NOOP("Voices", "I like small, safe steps.")},
    {Cue::Tap, QT_TRANSLATE_NOOP("Voices", "Soft, isn't it?")},
    {Cue::Tap, QT_TRANSLATE_NOOP("Voices", "I count myself to fall asleep.")},
    {Cue::Strangers, QT_TRANSLATE_NOOP("Voices", "Hello, %1. Be gentle!")},
    {Cue::Ahead, QT_TRANSLATE_NOOP("Voices", "%2–%3 to me. Sorry, %1!")},
    {Cue::Behind, QT_TRANSLATE_NOOP("Voices", "%1 leads %3–%2. Oh my.")},
    {Cue::Level, QT_TRANSLATE_NOOP("Voices", "We're level, %1. How nice.")},
});

constexpr auto makhmalLines = std::to_array<VoiceLine>({
    {Cue::Deal, QT_TRANSLATE_NOOP("Voices", "I'm not leaving till I win.")},
    {Cue::Deal, QT_TRANSLATE_NOOP("Voices", "My mind is made up.")},
    {Cue::Deal, QT_TRANSLATE_NOOP("Voices", "Hee-haw! My way, as always.")},
    {Cue::Deal, QT_TRANSLATE_NOOP("Voices", "I packed carrots for a week.")},
    {Cue::Bold, QT_TRANSLATE_NOOP("Voices", "Stop? Me? No.")},
    {Cue::Bold, QT_TRANSLATE_NOOP("Voices", "And nobody can talk me out of it.")},
    {Cue::Bold, QT_TRANSLATE_NOOP("Voices", "Onward, hooves!")},
    {Cue::Triumph, QT_TRANSLATE_NOOP("Voices", "Told you so. Hee-haw!")},
    {Cue::Triumph, QT_TRANSLATE_NOOP("Voices", "Stubborn pays off!")},
    {Cue::Triumph, QT_TRANSLATE_NOOP("Voices", "I'm never giving this one back.")},
    {Cue::Triumph, QT_TRANSLATE_NOOP("Voices", "That earns me a carrot.")},
    {Cue::Setback, QT_TRANSLATE_NOOP("Voices", "I was still right.")},
    {Cue::Setback, QT_TRANSLATE_NOOP("Voices", "Same plan next time.")},
    {Cue::Setback, QT_TRANSLATE_NOOP("Voices", "Hmph. My ears are ringing.")},
    {Cue::Escape, QT_TRANSLATE_NOOP("Voices", "Didn't budge an inch!")},
    {Cue::Tie, QT_TRANSLATE_NOOP("Voices", "Then we go again. And again.")},
    {Cue::Praise, QT_TRANSLATE_NOOP("Voices", "Fine, %1. That was good.")},
    {Cue::Praise, QT_TRANSLATE_NOOP("Voices", "%1 won't give up either!")},
    {Cue::Praise, QT_TRANSLATE_NOOP("Voices", "One hoof up for %1.")},
    {Cue::Sympathy, QT_TRANSLATE_NOOP("Voices", "Dig your heels in, %1!")},
    {Cue::Sympathy, QT_TRANSLATE_NOOP("Voices", "I'll carry you, %1.")},
    {Cue::Won, QT_TRANSLATE_NOOP("Voices", "I said I'd win, and I did.")},
    {Cue::Won, QT_TRANSLATE_NOOP("Voices", "I'm staying up here for good.")},
    {Cue::Lost, QT_TRANSLATE_NOOP("Voices", "Again. I insist.")},
    {Cue::Lost, QT_TRANSLATE_NOOP("Voices", "I'm not done yet!")},
    {Cue::Tap, QT_TRANSLATE_NOOP("Voices", "No.")},
    {Cue::Tap, QT_TRANSLATE_NOOP("Voices", "Push all you like. I'm staying.")},
    {Cue::Tap, QT_TRANSLATE_NOOP("Voices", "I'm not stubborn. I'm right.")},
    {Cue::Tap, QT_TRANSLATE_NOOP("Voices", "Is that a carrot?")},
    {Cue::Strangers, QT_TRANSLATE_NOOP("Voices", "Hello, %1. I never quit.")},
    {Cue::Ahead, QT_TRANSLATE_NOOP("Voices", "%2–%3, %1. And it stays so.")},
    {Cue::Behind, QT_TRANSLATE_NOOP("Voices", "%3–%2 to %1. I'll keep on.")},
    {Cue::Level, QT_TRANSLATE_NOOP("Voices", "Level, %1. I won't budge.")},
});

constexpr auto noktalaLines = std::to_array<VoiceLine>({
    {Cue::Deal, QT_TRANSLATE_NOOP("Voices", "One, two, three… all here.")},
    {Cue::Deal, QT_TRANSLATE_NOOP("Voices", "My abacus is ready.")},
    {Cue::Deal, QT_TRANSLATE_NOOP("Voices", "I've polished my glasses.")},
    {Cue::Deal, QT_TRANSLATE_NOOP("Voices", "Quiet, please. I'm counting.")},
    {Cue::Bold, QT_TRANSLATE_NOOP("Voices", "The numbers say yes.")},
    {Cue::Bold, QT_TRANSLATE_NOOP("Voices", "I checked it twice.")},
    {Cue::Bold, QT_TRANSLATE_NOOP("Voices", "A calculated quack!")},
    {Cue::Triumph, QT_TRANSLATE_NOOP("Voices", "Exactly as I worked out.")},
    {Cue::Triumph, QT_TRANSLATE_NOOP("Voices", "Plus one for the duck!")},
    {Cue::Triumph, QT_TRANSLATE_NOOP("Voices", "Sums are delicious.")},
    {Cue::Triumph, QT_TRANSLATE_NOOP("Voices", "Two and two make cow.")},
    {Cue::Setback, QT_TRANSLATE_NOOP("Voices", "I forgot to carry the one!")},
    {Cue::Setback, QT_TRANSLATE_NOOP("Voices", "That was most unlikely.")},
    {Cue::Setback, QT_TRANSLATE_NOOP("Voices", "Who moved my beads?")},
    {Cue::Escape, QT_TRANSLATE_NOOP("Voices", "I had allowed for that.")},
    {Cue::Tie, QT_TRANSLATE_NOOP("Voices", "Equal! What a neat sum.")},
    {Cue::Praise, QT_TRANSLATE_NOOP("Voices", "Full marks, %1!")},
    {Cue::Praise, QT_TRANSLATE_NOOP("Voices", "I'm noting that down, %1.")},
    {Cue::Praise, QT_TRANSLATE_NOOP("Voices", "%1 can count too!")},
    {Cue::Sympathy, QT_TRANSLATE_NOOP("Voices", "Bad luck, %1. I checked.")},
    {Cue::Sympathy, QT_TRANSLATE_NOOP("Voices", "Luck evens out, %1.")},
    {Cue::Won, QT_TRANSLATE_NOOP("Voices", "It all adds up. Quack!")},
    {Cue::Won, QT_TRANSLATE_NOOP("Voices", "First place. I counted twice.")},
    {Cue::Lost, QT_TRANSLATE_NOOP("Voices", "I must check my sums.")},
    {Cue::Lost, QT_TRANSLATE_NOOP("Voices", "Fascinating. One more test?")},
    {Cue::Tap, QT_TRANSLATE_NOOP("Voices", "Oh no, I've lost count!")},
    {Cue::Tap, QT_TRANSLATE_NOOP("Voices", "I remember every card I see.")},
    {Cue::Tap, QT_TRANSLATE_NOOP("Voices", "I have 4,012 feathers.")},
    {Cue::Tap, QT_TRANSLATE_NOOP("Voices", "Mind the glasses, please.")},
    {Cue::Strangers, QT_TRANSLATE_NOOP("Voices", "%1: a new page in my notes.")},
    {Cue::Ahead, QT_TRANSLATE_NOOP("Voices", "My notes say %2–%3, %1.")},
    {Cue::Behind, QT_TRANSLATE_NOOP("Voices", "%1 leads %3–%2. I checked.")},
    {Cue::Level, QT_TRANSLATE_NOOP("Voices", "%1 and I are exactly level.")},
});

constexpr auto hapooLines = std::to_array<VoiceLine>({
    {Cue::Deal, QT_TRANSLATE_NOOP("Voices", "Woof! I'm on duty.")},
    {Cue::Deal, QT_TRANSLATE_NOOP("Voices", "No cow leaves on my watch.")},
    {Cue::Deal, QT_TRANSLATE_NOOP("Voices", "A game! A game! A game!")},
    {Cue::Deal, QT_TRANSLATE_NOOP("Voices", "I can smell cows!")},
    {Cue::Bold, QT_TRANSLATE_NOOP("Voices", "This way, cows! Woof!")},
    {Cue::Bold, QT_TRANSLATE_NOOP("Voices", "Hapoo to the rescue!")},
    {Cue::Bold, QT_TRANSLATE_NOOP("Voices", "Off I run!")},
    {Cue::Triumph, QT_TRANSLATE_NOOP("Voices", "You're safe with me, cow.")},
    {Cue::Triumph, QT_TRANSLATE_NOOP("Voices", "Who's a good dog? Me!")},
    {Cue::Triumph, QT_TRANSLATE_NOOP("Voices", "I can't stop wagging!")},
    {Cue::Triumph, QT_TRANSLATE_NOOP("Voices", "Into the barn. Woof!")},
    {Cue::Setback, QT_TRANSLATE_NOOP("Voices", "I only blinked once!")},
    {Cue::Setback, QT_TRANSLATE_NOOP("Voices", "Awoo! My poor cow!")},
    {Cue::Setback, QT_TRANSLATE_NOOP("Voices", "I was chasing my tail.")},
    {Cue::Escape, QT_TRANSLATE_NOOP("Voices", "A good guard is always ready!")},
    {Cue::Tie, QT_TRANSLATE_NOOP("Voices", "Good. Every cow stays put.")},
    {Cue::Praise, QT_TRANSLATE_NOOP("Voices", "Look after that cow, %1!")},
    {Cue::Praise, QT_TRANSLATE_NOOP("Voices", "Three woofs for %1!")},
    {Cue::Praise, QT_TRANSLATE_NOOP("Voices", "I'm watching you, %1!")},
    {Cue::Sympathy, QT_TRANSLATE_NOOP("Voices", "Have my bone, %1.")},
    {Cue::Sympathy, QT_TRANSLATE_NOOP("Voices", "I'm still your friend, %1.")},
    {Cue::Won, QT_TRANSLATE_NOOP("Voices", "All cows safe. Woof!")},
    {Cue::Won, QT_TRANSLATE_NOOP("Voices", "I'll bury this crown for later.")},
    {Cue::Lost, QT_TRANSLATE_NOOP("Voices", "That was fun! Again? Again?")},
    {Cue::Lost, QT_TRANSLATE_NOOP("Voices", "I'll guard the winner now.")},
    {Cue::Tap, QT_TRANSLATE_NOOP("Voices", "Behind the ear, please!")},
    {Cue::Tap, QT_TRANSLATE_NOOP("Voices", "Halt! Who goes there?")},
    {Cue::Tap, QT_TRANSLATE_NOOP("Voices", "I sleep with one eye open.")},
    {Cue::Tap, QT_TRANSLATE_NOOP("Voices", "No pats on duty. Well, one.")},
    {Cue::Strangers, QT_TRANSLATE_NOOP("Voices", "Sniff, sniff. Hello, %1!")},
    {Cue::Ahead, QT_TRANSLATE_NOOP("Voices", "%2–%3 to me, %1. Woof!")},
    {Cue::Behind, QT_TRANSLATE_NOOP("Voices", "%1 leads %3–%2. Good human!")},
    {Cue::Level, QT_TRANSLATE_NOOP("Voices", "Nose to nose with %1!")},
});

/// It has no place in the record book, so it never speaks of its record.
constexpr auto foxLines = std::to_array<VoiceLine>({
    {Cue::Deal, QT_TRANSLATE_NOOP("Voices", "What a lovely cow. Whose is she?")},
    {Cue::Deal, QT_TRANSLATE_NOOP("Voices", "The mask? It's for the sun.")},
    {Cue::Deal, QT_TRANSLATE_NOOP("Voices", "I only came to borrow her.")},
    {Cue::Deal, QT_TRANSLATE_NOOP("Voices", "Keep an eye on my paws.")},
    {Cue::Bold, QT_TRANSLATE_NOOP("Voices", "Softly, on tiptoe…")},
    {Cue::Bold, QT_TRANSLATE_NOOP("Voices", "A fox has a hundred tricks.")},
    {Cue::Bold, QT_TRANSLATE_NOOP("Voices", "Now you see it…")},
    {Cue::Triumph, QT_TRANSLATE_NOOP("Voices", "Into the sack you go!")},
    {Cue::Triumph, QT_TRANSLATE_NOOP("Voices", "Finders keepers!")},
    {Cue::Triumph, QT_TRANSLATE_NOOP("Voices", "Sly is as sly does.")},
    {Cue::Triumph, QT_TRANSLATE_NOOP("Voices", "My tail is my witness!")},
    {Cue::Setback, QT_TRANSLATE_NOOP("Voices", "My whiskers are ruined!")},
    {Cue::Setback, QT_TRANSLATE_NOOP("Voices", "That cow was sour anyway.")},
    {Cue::Setback, QT_TRANSLATE_NOOP("Voices", "Who put a hole in my sack?")},
    {Cue::Escape, QT_TRANSLATE_NOOP("Voices", "Every den has a back door.")},
    {Cue::Tie, QT_TRANSLATE_NOOP("Voices", "Share? Foxes don't share.")},
    {Cue::Praise, QT_TRANSLATE_NOOP("Voices", "Are you part fox, %1?")},
    {Cue::Praise, QT_TRANSLATE_NOOP("Voices", "Hats off, %1. Masks stay on.")},
    {Cue::Praise, QT_TRANSLATE_NOOP("Voices", "I'll steal that trick, %1.")},
    {Cue::Sympathy, QT_TRANSLATE_NOOP("Voices", "Even foxes slip, %1.")},
    {Cue::Sympathy, QT_TRANSLATE_NOOP("Voices", "Borrow my tail, %1.")},
    {Cue::Won, QT_TRANSLATE_NOOP("Voices", "Do come and play again!")},
    {Cue::Won, QT_TRANSLATE_NOOP("Voices", "I'll take the crown as well.")},
    {Cue::Lost, QT_TRANSLATE_NOOP("Voices", "Outfoxed, and I loved it.")},
    {Cue::Lost, QT_TRANSLATE_NOOP("Voices", "Is there tea for the loser?")},
    {Cue::Tap, QT_TRANSLATE_NOOP("Voices", "It wasn't me.")},
    {Cue::Tap, QT_TRANSLATE_NOOP("Voices", "Paws off the tail!")},
    {Cue::Tap, QT_TRANSLATE_NOOP("Voices", "Hens? I've given them up.")},
    {Cue::Tap, QT_TRANSLATE_NOOP("Voices", "It's lonely in my den.")},
});

/// A long name would crowd the rest out of the bubble.
QString callingName(const Player& person) {
    constexpr int longest = 10;
    const QString name = bareName(person);
    const QString first = shortened(name, longest) == name ? name : name.section(u' ', 0, 0);
    const QString cut = shortened(first, longest);
    return isolated(cut == first ? first : shortened(first, longest / 2) + u'…');
}

} // namespace

std::span<const VoiceLine> linesOf(Portrait portrait) {
    constexpr PerCharacter<std::span<const VoiceLine>> voices{kakoliLines,  bozboziLines, pashmakLines,
                                                              makhmalLines, noktalaLines, hapooLines};
    if (const std::optional<Character> character = characterWith(portrait)) {
        return voices.at(numberOf(*character));
    }
    return portrait == Portrait::Fox ? foxLines : std::span<const VoiceLine>();
}

Phrase spoken(const VoiceLine& line, const Player& person, const HeadToHead& record) {
    return [=] {
        // The name goes in last, since it may hold a % itself.
        return QCoreApplication::translate("Voices", line.words)
            .replace("%3", digits(record.ahead))
            .replace("%2", digits(record.behind))
            .replace("%1", callingName(person));
    };
}

} // namespace gavestan
