// Makes the mistake that the environment's MISTAKE names, in a `main` with no `try`.
#include <cstdlib>
#include <mirrorlab/game.hpp>
#include <stdexcept>
#include <string>

using namespace mirrorlab;

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape)
    const char* named = std::getenv("MISTAKE");
    const std::string mistake = named != nullptr ? named : "";
    Game game(mistake == "file" ? "no-such-level.toml" : "coins-level.toml");
    if (mistake == "name") game.find("playre");
    if (mistake == "key") game.find("player").set("sise", 2);
    if (mistake == "own") throw std::logic_error("two\nlines");

    game.onUpdate([&](double /*seconds*/) {
        if (game.time() < 0.5) return;
        if (mistake == "later") throw std::out_of_range("too far");
        if (mistake == "number") throw 42;  // NOLINT(hicpp-exception-baseclass)
        if (mistake == "quit") game.quit();
    });
    return game.run(argc, argv);
}
