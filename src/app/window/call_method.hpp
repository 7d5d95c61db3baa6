#pragma once

namespace mirrorlab {

/// GLUT can call only plain functions. Its `...Ucall` functions also hand back a pointer, so this calls a method on it.
template <class Owner, auto Method, class... Arguments>
void callMethod(Arguments... arguments, void* self) {
    (static_cast<Owner*>(self)->*Method)(arguments...);
}

}  // namespace mirrorlab
