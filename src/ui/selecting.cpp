#include "ui/selecting.hpp"

#include <algorithm>

#include "cull/ray_cast.hpp"
#include "edit/object_edits.hpp"

namespace mirrorlab {
namespace {

ObjectId wholeModelOf(const Workbench& bench, ObjectId part) {
    // A model that was opened by itself hangs under a joint, which the keys move. The editor takes the object under
    // that joint, because it has the material.
    if (bench.editor.isOpen) return ownerOf(bench.objects(), part);
    ObjectId whole = part;
    while (whole != noObject && bench.objects()[whole].partOfModel) whole = bench.objects()[whole].parent;
    return whole;
}

}  // namespace

void selectObject(Workbench& bench, ObjectId id) {
    bench.editor.pathPoint.reset();
    bench.session.selectObject(id);
    if (id == noObject)
        bench.say("Nothing is selected");
    else if (bench.editor.isOpen)
        bench.say("Drag it, or its handles");
    else if (bench.lesson() != nullptr)
        bench.say("After the lesson, the arrow keys move it");
    else
        bench.say("The arrow keys move it; with Shift they turn it. F6 opens the editor");
}

void selectLight(Workbench& bench, std::size_t index) {
    bench.session.selectLight(index);
    bench.say("Drag its handles");
}

void selectNext(Workbench& bench, int direction) {
    if (bench.refusesEditInGame()) return;
    std::vector<ObjectId> order = bench.objects().family(noObject);
    std::erase_if(order, [&](ObjectId id) { return originalOf(bench.objects(), id) != id; });
    order.push_back(noObject);
    const std::ptrdiff_t place = std::find(order.begin(), order.end(), bench.session.selectedObject()) - order.begin();
    const std::ptrdiff_t next = (place + direction + std::ssize(order)) % std::ssize(order);
    selectObject(bench, order[static_cast<std::size_t>(next)]);
}

void selectAt(Workbench& bench, Vec2 pixel) {
    if (bench.showsGame()) return;
    const std::optional<std::size_t> light = lightAt(bench.scene(), bench.lens(), pixel);
    if (light && bench.editor.isOpen) {
        selectLight(bench, *light);
        return;
    }
    const std::optional<RayHit> hit = castRay(bench.objects(), bench.lens().rayThrough(pixel));
    if (!hit) {
        selectObject(bench, noObject);
        return;
    }
    const ObjectId part = originalOf(bench.objects(), hit->object);
    const ObjectId whole = wholeModelOf(bench, part);
    selectObject(bench, whole == bench.session.selectedObject() ? part : whole);
}

}  // namespace mirrorlab
