// Walk with Up, Left and Right, and collect the coins. The scene is in level.toml, which F6 opens in the editor.
#include <mirrorlab/game.hpp>
#include <string>

using namespace mirrorlab;

int main(int argc, char** argv) {
    Game game("level.toml");
    const Entity player = game.find("player");
    bool wasWalking = false;
    int score = 0;

    // This is called 60 times a second.
    game.onUpdate([&](double seconds) {
        const bool isWalking = game.isDown("Up");
        if (isWalking) player.move({0, 0, 1.5 * seconds});
        if (game.isDown("Left")) player.turn({0, 150 * seconds, 0});
        if (game.isDown("Right")) player.turn({0, -150 * seconds, 0});
        if (isWalking != wasWalking) player.play(isWalking ? "walk" : "stand");
        wasWalking = isWalking;

        for (const Entity coin : game.findAll("coin")) {
            if (!player.touches(coin)) continue;
            coin.remove();
            ++score;
        }
        game.showText("Coins: " + std::to_string(score) + ".   Up walks; Left and Right turn.");
    });

    game.addMenuEntry("Back to the middle", [&] { player.setPosition({0, 0, 0}); });
    return game.run(argc, argv);
}
