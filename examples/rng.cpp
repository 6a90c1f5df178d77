// Dice, a shuffle, a loot table and a seven-bag, from one seed.

#include <seedmason/rng.hpp>

#include <iostream>
#include <string>

namespace sm = seedmason;

int main() {
    sm::rng rng{"daily 2027-01-02"};
    std::cout << "A die shows " << rng.between(1, 6) << '\n';
    std::cout << (rng.chance(0.25) ? "Critical hit\n" : "Plain hit\n");

    std::string deck = "A23456789TJQK";
    rng.shuffle(deck);
    std::cout << "The deck is " << deck << '\n';

    // Each chest has its own stream, so its loot does not depend on the order they are opened in.
    const auto loot = sm::weighted_table<std::string>::create({{"coins", 6}, {"potion", 3}, {"sword", 1}});
    for (int chest = 1; chest <= 3; ++chest) {
        std::cout << "Chest " << chest << " holds " << loot->pick(rng.derive("chest", chest)) << '\n';
    }

    auto pieces = sm::shuffle_bag<char>::create({'I', 'J', 'L', 'O', 'S', 'T', 'Z'});
    std::cout << "Pieces fall as ";
    for (int piece = 0; piece < 14; ++piece) {
        std::cout << pieces->next(rng);
    }
    std::cout << '\n';
}
