// mirrorlab is itself a program on its engine. To see what happens next, read run_game.cpp.
#include "mirrorlab/game.hpp"

int main(int argc, char** argv) { return mirrorlab::Game::viewer().run(argc, argv); }
