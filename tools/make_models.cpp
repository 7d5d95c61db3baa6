#include "tools/make_models.hpp"

#include <exception>
#include <iostream>

int main(int argc, char** argv) {
    try {
        if (argc != 2) throw std::runtime_error("usage: mirrorlab_make_models FOLDER");
        mirrorlab::makeMeshes(argv[1]);
        mirrorlab::makeFigure(argv[1]);
        mirrorlab::makeTextures(argv[1]);
        mirrorlab::makeSkies(argv[1]);
        return 0;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
